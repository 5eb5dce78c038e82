"""Commands that keep sheets."""

from bot.cogs.units.battalion import BattalionCog
from bot.cogs.units.character import CharacterCog
from bot.cogs.units.unit import UnitCog

COGS = (BattalionCog, CharacterCog, UnitCog)
