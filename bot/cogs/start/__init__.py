"""`/start` and practice fights."""

from bot.cogs.start.practice import PracticeCog
from bot.cogs.start.start import StartCog

COGS = (StartCog, PracticeCog)
