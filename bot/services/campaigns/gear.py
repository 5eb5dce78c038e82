"""The campaign's weapons, armors and shields."""

from collections.abc import Mapping

from bot.services.actor import Actor, require_gm
from bot.services.battles.contenders import armory_of
from bot.services.reports.pages import Page, paged
from bot.services.units.editing import refresh_sheets
from bot.storage.database import Database, Transaction
from bot.storage.records.base import short_key
from engine.armory import gear_name
from engine.gear import Gear
from engine.names import clean_name, name_key
from engine.refusal import Refusal
from engine.systems import GEAR_KINDS, SYSTEMS
from engine.validation import build

MAX_GEAR = 200
GEAR_ON_A_PAGE = 12


async def put(db: Database, actor: Actor, kind: str, name: str, values: Mapping[str, int]) -> Gear:
    """Adds a piece, or changes the one of that name, stock included."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        name = clean_name(name)
        old = (await armory_of(tx)).get((kind, name_key(name)))
        if old is None and len(await tx.library.gear()) >= MAX_GEAR:
            raise Refusal("too-much-gear", limit=MAX_GEAR)
        gear = build(GEAR_KINDS[kind], {**(dict(old) if old else {"name": name}), **values})
        await tx.library.put(gear)
        await _refit(tx)
        return gear


async def _own(tx: Transaction, kind: str, gear_id: str) -> Gear | None:
    own = await tx.library.gear()
    return next((g for g in own if g.kind == kind and short_key(g.name) == gear_id), None)


async def offer_delete(db: Database, actor: Actor, kind: str, name: str) -> Gear:
    async with db.read(actor.guild_id) as tx:
        require_gm(tx, actor)
        if gear := await _own(tx, kind, short_key(name)):
            return gear
        armory = await armory_of(tx)
        if (kind, name_key(name)) in armory:
            raise Refusal("gear-is-stock", name=gear_name(name))
        known = [gear_name(gear.name) for gear in armory.values() if gear.kind == kind]
        raise Refusal("gear-unknown", kind=kind, name=name, known=known[:8])


async def delete(db: Database, actor: Actor, kind: str, gear_id: str) -> Gear:
    """Sheets keep what they carry. Changed stock goes back to its printed numbers."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        gear = await _own(tx, kind, gear_id)
        if gear is None:
            raise Refusal("already-deleted")
        await tx.library.remove(gear)
        await _refit(tx)
        return gear


async def _refit(tx: Transaction) -> None:
    for system in SYSTEMS.values():
        if system.stock:
            await refresh_sheets(tx, system.key)


async def list_gear(db: Database, actor: Actor, page: int = 1) -> Page[Gear]:
    async with db.shelves(actor.guild_id) as shelves:
        armory = await armory_of(shelves)
    kinds = list(GEAR_KINDS)
    ordered = sorted(armory.values(), key=lambda gear: (kinds.index(gear.kind), gear.key))
    return paged(ordered, page, GEAR_ON_A_PAGE)


async def suggest(db: Database, actor: Actor, kind: str | None) -> list[str]:
    async with db.shelves(actor.guild_id) as shelves:
        armory = await armory_of(shelves)
    return [gear.name for gear in armory.values() if kind in (None, gear.kind)]
