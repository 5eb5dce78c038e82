"""Commands that keep sheets."""

from bot.cogs.units.approvals import ApprovalCog
from bot.cogs.units.battalion import BattalionCog
from bot.cogs.units.character import CharacterCog
from bot.cogs.units.sheet_buttons import SheetButtonCog
from bot.cogs.units.unit import UnitCog

COGS = (BattalionCog, CharacterCog, UnitCog, SheetButtonCog, ApprovalCog)
