"""The `/battle` commands by which a unit joins, takes its place, leaves or finishes a fight."""

from discord import app_commands
from discord.ext import commands

from bot.cards.battles import panels
from bot.cards.battles.options import unpacked
from bot.cards.card import Card
from bot.cogs.battles.moves import show_plan
from bot.cogs.battles.suggested import fighting_unit, open_battle
from bot.services.battles import (
    finish_off,
    joining,
    planning,
    retreating,
)
from bot.services.lookup import Press
from bot.ui.boundary import button, handled
from bot.ui.descriptions import choices
from bot.ui.suggestions import battles as suggest_battles
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit
from engine.model import Seat


class Fighting(commands.Cog):
    @app_commands.command()
    @open_battle()
    @app_commands.autocomplete(unit=suggest_units.commanded_unit, side=suggest_battles.side_to_join)
    @handled
    async def join(
        self,
        visit: Visit,
        unit: str,
        side: str | None = None,
        battle: str | None = None,
        reserve: bool = False,
        round: int | None = None,
    ) -> None:
        joined = await joining.join(
            visit.db, visit.actor, battle, unit, side, reserve=reserve, round_number=round
        )
        await _tell_joined(visit, joined)

    @button("join-in")
    async def join_instead(self, visit: Visit, battle_id: int) -> None:
        await _tell_joined(
            visit, await joining.join_instead(visit.db, visit.actor, Press(battle_id))
        )

    @button("join-requests")
    async def requests(self, visit: Visit, battle_id: int) -> None:
        waiting = await joining.requests(visit.db, visit.actor, Press(battle_id))
        await visit.whisper(panels.requests_card(visit.words, waiting))

    @button("admit")
    async def admit(self, visit: Visit, battle_id: int, key: str, admit: bool) -> None:
        joined = await joining.decide(visit.db, visit.actor, Press(battle_id), key, admit=admit)
        if isinstance(joined, joining.Requests):
            await visit.settle(panels.requests_card(visit.words, joined, changed=True))
        elif admit:
            await _tell_joined(visit, joined)
        elif joined.round:
            await visit.settle(Card(visit.words("turned-away", name=joined.name)))
        else:
            await visit.say(lambda words: Card(words("turned-away", name=joined.name)))

    @app_commands.command()
    @open_battle()
    @fighting_unit()
    @app_commands.autocomplete(target=suggest_battles.enemy)
    @handled
    async def target(self, visit: Visit, unit: str, target: str, battle: str | None = None) -> None:
        await show_plan(visit, await planning.aim(visit.db, visit.actor, battle, unit, target))

    @app_commands.command()
    @open_battle()
    @fighting_unit()
    @app_commands.choices(post=choices("post", ("line", "reserve")))
    @handled
    async def deploy(self, visit: Visit, unit: str, post: str, battle: str | None = None) -> None:
        change: planning.Post = "line" if post == "line" else "reserve"
        await show_plan(visit, await planning.deploy(visit.db, visit.actor, battle, unit, change))

    @app_commands.command()
    @open_battle()
    @fighting_unit()
    @handled
    async def retreat(
        self, visit: Visit, battle: str | None = None, unit: str | None = None
    ) -> None:
        offer = await retreating.offer_retreat(visit.db, visit.actor, battle, unit)
        await visit.whisper(panels.retreat_question(visit.words, offer))

    @button("retreat")
    async def confirm_retreat(self, visit: Visit, battle_id: int, step: int, side: Seat) -> None:
        await visit.announce(
            await retreating.retreat(visit.db, visit.actor, Press(battle_id, step), side)
        )

    @button("finish-off")
    async def finish_off(self, visit: Visit, battle_id: int, step: int) -> None:
        await self.finish_some(visit, battle_id, step)

    @button("finish-some")
    async def finish_some(self, visit: Visit, battle_id: int, step: int, *picked: int) -> None:
        head, losers = await finish_off.losers(visit.db, visit.actor, Press(battle_id, step))
        await visit.settle(panels.finish_off_question(visit.words, head, losers, picked))

    @button("no-quarter")
    async def confirm_finish_off(
        self, visit: Visit, battle_id: int, step: int, seats: int = 0
    ) -> None:
        await visit.announce(
            await finish_off.finish_off(
                visit.db, visit.actor, Press(battle_id, step), unpacked(seats)
            )
        )


async def _tell_joined(visit: Visit, joined: joining.Joined) -> None:
    panel = panels.joined_card(visit.words, joined)
    await visit.announce(joined, panel=panel, secret=joined.round is not None)
