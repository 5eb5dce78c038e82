"""Commands and buttons that open, play and referee battles."""

from bot.cogs.battles.battle import BattleCog
from bot.cogs.battles.combat import CombatCog
from bot.cogs.battles.moves import MovesCog
from bot.cogs.battles.odds import OddsCog
from bot.cogs.battles.orders import OrdersCog
from bot.cogs.battles.pvp import PvpCog

COGS = (MovesCog, CombatCog, PvpCog, BattleCog, OddsCog, OrdersCog)
