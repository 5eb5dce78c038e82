from discord import app_commands
from discord.ext import commands

from bot.cards.battles.odds import odds_card, spread_picture
from bot.services.battles import odds
from bot.services.lookup import Press
from bot.ui.boundary import button, handled
from bot.ui.pictures import illustrated
from bot.ui.suggestions.odds import unit_or_side
from bot.ui.visit import Visit
from engine.odds.figures import Odds


class OddsCog(commands.Cog):
    @app_commands.command(name="odds")
    @app_commands.autocomplete(attacker=unit_or_side, target=unit_or_side)
    @handled
    async def of_pair(
        self, visit: Visit, attacker: str, target: str, frontage: int | None = None
    ) -> None:
        await _tell(visit, *await odds.of_pair(visit.db, visit.actor, attacker, target, frontage))

    @button("odds")
    async def of_battle(self, visit: Visit, battle_id: int) -> None:
        await _tell(visit, *await odds.of_battle(visit.db, visit.actor, Press(battle_id)))


async def _tell(visit: Visit, question: odds.Question, answer: Odds) -> None:
    card = odds_card(visit.words, question, answer)
    if visit.interaction.app_permissions.attach_files:
        card = await illustrated(card, lambda: spread_picture(visit.words, question, answer))
    await visit.whisper(card)
