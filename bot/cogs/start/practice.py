"""The buttons of a practice fight, and of the choices that lead to one."""

from discord.ext import commands

from bot.cards.start.choices import kinds_card, next_steps_card, ready_made_card, which_unit_card
from bot.cards.start.practice import practice_card
from bot.cogs.units import sheet_replies
from bot.services.start import kinds, pairing, practice
from bot.services.start.bouts import Practice
from bot.services.start.pairing import UnitRef, WhichUnit
from bot.services.units import queries
from bot.ui.boundary import Suggestions, button, suggesting
from bot.ui.pictures import with_strength_chart
from bot.ui.suggestions.typing import filled
from bot.ui.visit import Visit


async def _show(visit: Visit, fight: Practice) -> None:
    card, report = practice_card(visit.words, fight), fight.bout.report
    await visit.settle(await with_strength_chart(card, visit.words, report) if report else card)


async def _offer_kinds(visit: Visit) -> None:
    await visit.settle(kinds_card(visit.words, await kinds.on_offer(visit.db, visit.actor)))


async def practise(visit: Visit, unit: UnitRef, target: UnitRef) -> None:
    """`/pvp practice`. Someone who has no unit is offered the ready-made ones."""

    def double(name: str) -> str:
        return visit.words.plain("practice-double", name=name)

    found = await pairing.of_units(visit.db, visit.actor, unit, target, double)
    if not isinstance(found, WhichUnit):
        await _show(visit, await practice.begin(visit.db, visit.actor, found))
    elif found.names:
        await visit.settle(which_unit_card(visit.words, found))
    else:
        await _offer_kinds(visit)


@suggesting
async def sparring_partner(visit: Visit, typed: str) -> Suggestions:
    return await queries.suggest_units(visit.db, visit.actor, typed, against=filled(visit, "unit"))


class PracticeCog(commands.Cog):
    @button("start-kinds")
    async def kinds(self, visit: Visit) -> None:
        await _offer_kinds(visit)

    @button("start-kind")
    async def pick_kind(self, visit: Visit, kind_id: str) -> None:
        ready = await kinds.ready_made(visit.db, visit.actor, kind_id)
        if ready.kind.rulebook:  # Its units are alike, so there is nothing to pick.
            await self.with_ready_made(visit, kind_id, next(iter(ready.sheets)))
        else:
            await visit.settle(ready_made_card(visit.words, ready))

    @button("practice-ready")
    async def with_ready_made(self, visit: Visit, kind_id: str, key: str) -> None:
        def name_of(key: str) -> str:
            return visit.words.plain(f"ready-made-{key}")

        found = await pairing.of_ready_made(visit.db, visit.actor, kind_id, key, name_of)
        await _show(visit, await practice.begin(visit.db, visit.actor, found))

    @button("practice")
    async def with_units(self, visit: Visit, target_id: int | None, unit_id: int | None) -> None:
        await practise(visit, unit_id, target_id)

    @button("practice-move")
    async def move(self, visit: Visit, practice_id: int, step: int, answer: str) -> None:
        chosen = answer.split(".") if answer else ()
        await _show(visit, await practice.move(visit.db, visit.actor, practice_id, step, chosen))

    @button("practice-finish")
    async def finish(self, visit: Visit, practice_id: int, step: int) -> None:
        await _show(visit, await practice.move(visit.db, visit.actor, practice_id, step, None))

    @button("practice-cast")
    async def cast(self, visit: Visit, practice_id: int, step: int, spell: str) -> None:
        await _show(visit, await practice.cast(visit.db, visit.actor, practice_id, step, spell))

    @button("practice-keep")
    async def keep(self, visit: Visit, practice_id: int) -> None:
        async with practice.keeping(visit.db, visit.actor, practice_id) as (kind, key, name):
            await sheet_replies.keep(visit, kind.name, kind.ready_made[key], name)
        await visit.whisper(next_steps_card(visit.words))
