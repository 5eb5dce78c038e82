"""`/roll`."""

import secrets

from discord import app_commands
from discord.ext import commands

from bot.cards.dice import roll_card
from bot.ui.boundary import handled
from bot.ui.visit import Visit
from engine import notation
from engine.refusal import Refusal

MAX_LABEL = 100


class RollCog(commands.Cog):
    @app_commands.command()
    @handled
    async def roll(
        self, visit: Visit, dice: str, label: str | None = None, private: bool = False
    ) -> None:
        if label and len(label) > MAX_LABEL:
            raise Refusal("label-too-long", limit=MAX_LABEL)
        rolled = notation.roll(notation.parse(dice), secrets.randbelow)
        if private:
            await visit.whisper(roll_card(visit.words, rolled, label))
        else:
            await visit.say(lambda words: roll_card(words, rolled, label))
