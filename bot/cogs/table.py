from discord import app_commands
from discord.ext import commands

from bot.cards.battles.lists import todo_list
from bot.cards.card import Card
from bot.cards.help import HELP_TOPICS, help_card
from bot.cogs.units.approvals import with_requests
from bot.services.battles import queries
from bot.ui.boundary import button, handled
from bot.ui.descriptions import choices
from bot.ui.visit import Visit


class TableCog(commands.Cog):
    """What anyone at the table may want at any time."""

    @app_commands.command(name="help")
    @app_commands.choices(topic=choices("topic", HELP_TOPICS))
    @handled
    async def help_(self, visit: Visit, topic: str = HELP_TOPICS[0]) -> None:
        await self.turn_help(visit, topic)

    @button("help")
    async def turn_help(self, visit: Visit, topic: str) -> None:
        await visit.settle(help_card(visit.words, topic))

    @button("read")
    async def open_help(self, visit: Visit, topic: str) -> None:
        """From another card, which stays as it is."""
        await visit.whisper(help_card(visit.words, topic))

    @app_commands.command()
    @handled
    async def todo(self, visit: Visit) -> None:
        await self.turn_todo(visit, 1)

    @button("todo")
    async def turn_todo(self, visit: Visit, page: int) -> None:
        found = await queries.todo(visit.db, visit.actor, page)
        card = todo_list(visit.words, found, visit.actor.guild_id)
        await visit.settle(await with_requests(visit, card, empty=not found.total))

    @button("cancel")
    async def cancel(self, visit: Visit) -> None:
        await visit.settle(Card(visit.words("cancelled")))
