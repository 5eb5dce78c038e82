from discord import app_commands
from discord.ext import commands

from bot.cards.battles import panels
from bot.cogs.campaigns.standings import show_standings
from bot.cogs.start.practice import practise, sparring_partner
from bot.cogs.story.safeguard import handing_back
from bot.services.battles import duels
from bot.services.lookup import Press
from bot.ui import people
from bot.ui.boundary import button, handled
from bot.ui.options import User
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit


class PvpCog(commands.GroupCog, group_name="pvp"):
    """Challenges between players."""

    @app_commands.command()
    @app_commands.autocomplete(unit=suggest_units.own_duelist, target=suggest_units.their_duelist)
    @handled
    async def duel(
        self,
        visit: Visit,
        opponent: User,
        unit: str | None = None,
        target: str | None = None,
        friendly: bool = False,
        full_health: bool = False,
        say: str | None = None,
    ) -> None:
        async with handing_back(visit, say):
            receipt = await duels.challenge(
                visit.db,
                visit.actor,
                people.person(opponent),
                unit,
                target,
                friendly=friendly,
                full_health=full_health,
                say=say,
            )
            await visit.announce(receipt)

    @app_commands.command()
    @app_commands.autocomplete(unit=suggest_units.commanded_unit, target=sparring_partner)
    @handled
    async def practice(
        self, visit: Visit, unit: str | None = None, target: str | None = None
    ) -> None:
        await practise(visit, unit, target)

    @app_commands.command()
    @handled
    async def standings(self, visit: Visit, public: bool = False) -> None:
        await show_standings(visit, public=public)

    @button("accept")
    async def accept(self, visit: Visit, battle_id: int, step: int) -> None:
        answer = await duels.accept(visit.db, visit.actor, Press(battle_id, step))
        if isinstance(answer, duels.UnitChoice):
            await visit.whisper(panels.unit_choice(visit.words, answer))
        else:
            await visit.announce(answer)

    @button("pick")
    async def pick(self, visit: Visit, battle_id: int, step: int, _menu: int, unit_id: int) -> None:
        await visit.announce(
            await duels.pick(visit.db, visit.actor, Press(battle_id, step), unit_id)
        )

    @button("decline")
    async def decline(self, visit: Visit, battle_id: int, step: int) -> None:
        await visit.announce(await duels.decline(visit.db, visit.actor, Press(battle_id, step)))
