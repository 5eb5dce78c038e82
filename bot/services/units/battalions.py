"""A GM's tools for many battalions: reinforce, copy, split and merge."""

from bot.services.actor import Actor, require_gm
from bot.services.lookup import find_unit, unit_by_id
from bot.services.units import editing, permissions
from bot.services.units.queries import SheetView, view_of
from bot.storage.database import Database, Transaction
from bot.storage.records.unit import Unit
from engine.abilities import Uses
from engine.battalion import raising
from engine.battalion.sheet import Battalion
from engine.names import MAX_NAME, clean_name
from engine.refusal import Refusal
from engine.validation import Within

COPIES = Within(1, 25)


def _battalion(unit: Unit) -> Battalion:
    assert isinstance(unit.sheet, Battalion)
    return unit.sheet


async def _idle(tx: Transaction, unit: Unit) -> Battalion:
    if claims := await permissions.claims_on(tx, unit):
        raise Refusal("in-a-battle", name=unit.name, number=claims[0].number)
    return _battalion(unit)


async def reinforce(db: Database, actor: Actor, name: str, troops: int) -> editing.Changed:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        unit = await find_unit(tx, name, "battalion")
        stronger = unit.model_copy(update={"sheet": raising.reinforce(_battalion(unit), troops)})
        return await editing.commit(tx, actor, unit, stronger)


async def copy(
    db: Database, actor: Actor, name: str, count: int, new_name: str | None
) -> list[SheetView]:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        COPIES.check("count", count)
        unit = await find_unit(tx, name, "battalion")
        if unit.is_out:
            raise Refusal("nobody-to-raise")
        await editing.require_room(tx, unit.owner_id, count)
        if new_name and count == 1:
            names = [await editing.free_name(tx, new_name)]
        else:
            names = await _numbered(tx, clean_name(new_name or unit.name), count)
        fresh = {
            "sheet": raising.fresh_copy(_battalion(unit)),
            "abilities": dict.fromkeys(unit.abilities, Uses()),
            "fought": False,
        }
        copies = [unit.model_copy(update={**fresh, "name": name}) for name in names]
        await tx.units.add(*copies)
        return [await view_of(tx, made, None) for made in copies]


async def _numbered(tx: Transaction, stem: str, count: int) -> list[str]:
    """The first free names of `Warband 1`, `Warband 2` and so on."""
    names: list[str] = []
    number = 1 if await tx.units.named(stem) is None else 2
    while len(names) < count:
        suffix = f" {number}"
        name = stem[: MAX_NAME - len(suffix)].rstrip() + suffix
        if await tx.units.named(name) is None:
            names.append(name)
        number += 1
    return names


async def split(
    db: Database, actor: Actor, name: str, troops: int, new_name: str
) -> list[SheetView]:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        unit = await find_unit(tx, name, "battalion")
        unit.sheet, leaving = raising.split(await _idle(tx, unit), troops)
        await editing.require_room(tx, unit.owner_id)
        part = unit.model_copy(
            update={"name": await editing.free_name(tx, new_name), "sheet": leaving}
        )
        await tx.units.save(unit)
        await tx.units.add(part)
        return [await view_of(tx, unit, None), await view_of(tx, part, None)]


async def _merged(tx: Transaction, joining: Unit, into: Unit) -> Unit:
    if joining.id == into.id:
        raise Refusal("merge-itself")
    sheet = raising.merge(await _idle(tx, into), await _idle(tx, joining))
    # Spent spells stay spent, or splitting and merging would refill them.
    abilities = {
        key: max(uses, joining.abilities.get(key, uses), key=lambda uses: uses.spent)
        for key, uses in into.abilities.items()
    }
    flags = {"fought": into.fought or joining.fought, "hidden": into.hidden or joining.hidden}
    return into.model_copy(update={"sheet": sheet, "abilities": abilities, **flags})


async def offer_merge(db: Database, actor: Actor, name: str, into_name: str) -> dict[int, str]:
    """The two battalions' names by id, the one that will cease to exist first."""
    async with db.read(actor.guild_id) as tx:
        require_gm(tx, actor)
        pair = await find_unit(tx, name, "battalion"), await find_unit(tx, into_name, "battalion")
        await _merged(tx, *pair)
        return {unit.id: unit.name for unit in pair}


async def merge(db: Database, actor: Actor, joining_id: int, into_id: int) -> SheetView:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        joining = await unit_by_id(tx, joining_id)
        merged = await _merged(tx, joining, await unit_by_id(tx, into_id))
        await tx.units.save(merged)
        await tx.units.remove(joining)
        return await view_of(tx, merged, None)
