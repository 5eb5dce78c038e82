"""Commands for dice and for a table's own rules."""

from bot.cogs.rulebooks.roll import RollCog

COGS = (RollCog,)
