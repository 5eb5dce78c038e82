"""Commands for dice and for a table's own rules."""

from bot.cogs.rulebooks.roll import RollCog
from bot.cogs.rulebooks.rulebook import RulebookCog

COGS = (RollCog, RulebookCog)
