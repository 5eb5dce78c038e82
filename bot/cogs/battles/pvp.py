from discord import app_commands
from discord.ext import commands

from bot.cards.battles import panels
from bot.cards.card import Card
from bot.services.battles import duels, moves
from bot.services.lookup import Press
from bot.ui import people
from bot.ui.boundary import button, handled
from bot.ui.options import User
from bot.ui.suggestions import units as suggest_units
from bot.ui.visit import Visit
from engine.model import Side


class PvpCog(commands.GroupCog, group_name="pvp"):
    """Challenges, and every button with which players fight."""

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
    ) -> None:
        receipt = await duels.challenge(
            visit.db, visit.actor, people.person(opponent), unit, target, friendly=friendly
        )
        await visit.announce(receipt)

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

    @button("choose")
    async def choose(self, visit: Visit, battle_id: int, step: int) -> None:
        panel = await moves.open_panel(visit.db, visit.actor, Press(battle_id, step))
        await visit.whisper(panels.choice_panel(visit.words, panel))

    @button("move")
    async def move(
        self, visit: Visit, battle_id: int, step: int, side: Side | None, answer: str | None
    ) -> None:
        chosen = answer.split(".") if answer else ()
        await visit.announce(
            await moves.move(visit.db, visit.actor, Press(battle_id, step), side, chosen)
        )

    @button("spells")
    async def spells(self, visit: Visit, battle_id: int, step: int) -> None:
        book = await moves.spellbook(visit.db, visit.actor, Press(battle_id, step))
        await visit.whisper(panels.spellbook(visit.words, book))

    @button("cast")
    async def cast(self, visit: Visit, battle_id: int, step: int, side: Side, spell: str) -> None:
        grant = await moves.cast(visit.db, visit.actor, Press(battle_id, step), side, spell)
        await visit.whisper(Card(visit.words("cast", name=grant.ability.name, left=grant.left - 1)))

    @button("fight-on")
    async def fight_on(self, visit: Visit, battle_id: int) -> None:
        await visit.announce(
            await moves.set_autopilot(visit.db, visit.actor, Press(battle_id), on=True)
        )

    @button("take-over")
    async def take_over(self, visit: Visit, battle_id: int) -> None:
        await visit.announce(
            await moves.set_autopilot(visit.db, visit.actor, Press(battle_id), on=False)
        )
