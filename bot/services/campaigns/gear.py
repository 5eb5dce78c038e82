"""The campaign's weapons, armors and shields."""

from collections.abc import Mapping, Sequence

from bot.locales import languages, words_in
from bot.services.actor import Actor, require_gm, sees_numbers
from bot.services.battles.contenders import armory_of
from bot.services.reports.pages import Page, paged
from bot.services.units.editing import NOTHING, refresh_sheets
from bot.storage.database import Database, Transaction
from bot.storage.records.base import short_key
from bot.storage.units import UnitFilter
from engine.armory import STOCK, gear_name, is_stock
from engine.gear import Armory, Gear
from engine.names import clean_name, loose_key, name_key, sort_key
from engine.refusal import Refusal
from engine.systems import GEAR_KINDS, SYSTEMS
from engine.validation import build

MAX_GEAR = 200
GEAR_ON_A_PAGE = 12


def _spelling(name: str) -> str:
    return loose_key(name.replace("-", " ").replace("_", " "))


def _by_name(armory: Armory, kind: str, name: str, spoken: Sequence[str]) -> Gear | None:
    """The piece of exactly this name, or else the stock piece so called in one of `spoken`."""
    if gear := armory.get((kind, name_key(name))):
        return gear
    for piece in (piece for piece in STOCK if piece.kind == kind):
        labels = [words_in(language).plain(f"stock-{piece.name}") for language in spoken]
        if _spelling(name) in map(_spelling, [piece.name, *labels]):
            return armory[kind, piece.key]
    return None


def meant(armory: Armory, kind: str, name: str) -> Gear | None:
    """The piece that someone asks for, in any language, with or without its accents."""
    alike = [g for g in armory.values() if g.kind == kind and loose_key(g.name) == loose_key(name)]
    return alike[0] if len(alike) == 1 else _by_name(armory, kind, name, languages())


async def spelled(db: Database, actor: Actor, kind: str, typed: str) -> str:
    """The armory's own name for what was typed, or else the text as it is."""
    async with db.shelves(actor.guild_id) as shelves:
        gear = meant(await armory_of(shelves), kind, typed)
    return gear.name if gear else typed


async def to_change(db: Database, actor: Actor, kind: str, name: str, language: str) -> Gear | None:
    """The piece that saving under `name` changes, in a campaign of `language`.

    It is stricter than `meant`, or a new piece could overwrite one that it merely resembles.
    """
    async with db.shelves(actor.guild_id) as shelves:
        return _by_name(await armory_of(shelves), kind, name, [language])


async def put(db: Database, actor: Actor, kind: str, name: str, values: Mapping[str, int]) -> Gear:
    """Adds a piece, or changes the one of that name, stock included."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        name = clean_name(name)
        old = (await armory_of(tx)).get((kind, name_key(name)))
        if old is None and len(await tx.library.gear()) >= MAX_GEAR:
            raise Refusal("too-much-gear", limit=MAX_GEAR)
        if old is None and name_key(name) == NOTHING:
            raise Refusal("gear-name-means-none")
        gear = build(GEAR_KINDS[kind], {**(dict(old) if old else {"name": name}), **values})
        if gear == old:
            raise Refusal("gear-unchanged", name=gear_name(gear.name))
        await tx.library.put(gear)
        await _refit(tx)
        return gear


async def carriers(db: Database, actor: Actor, gear: Gear) -> int:
    """How many sheets carry it. The count is for the channel, so it leaves out hidden ones."""
    async with db.read(actor.guild_id) as tx:
        armed = await tx.units.matching(UnitFilter([s.key for s in SYSTEMS.values() if s.stock]))
        seen = (unit for unit in armed if sees_numbers(tx.campaign, None, unit))
        carried = (unit.system.values(unit.sheet).get(gear.kind) for unit in seen)
        return sum(isinstance(name, str) and name_key(name) == gear.key for name in carried)


async def _own(tx: Transaction, kind: str, gear_id: str) -> Gear | None:
    own = await tx.library.gear()
    return next((g for g in own if g.kind == kind and short_key(g.name) == gear_id), None)


async def offer_delete(db: Database, actor: Actor, kind: str, name: str) -> Gear:
    async with db.read(actor.guild_id) as tx:
        require_gm(tx, actor)
        armory = await armory_of(tx)
        if gear := meant(armory, kind, name):
            if await _own(tx, kind, short_key(gear.name)):
                return gear
            raise Refusal("gear-is-stock", name=gear_name(gear.name))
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
    ordered = sorted(
        armory.values(), key=lambda gear: (kinds.index(gear.kind), sort_key(gear.name))
    )
    return paged(ordered, page, GEAR_ON_A_PAGE)


async def suggest(db: Database, actor: Actor, kind: str | None) -> list[str]:
    async with db.shelves(actor.guild_id) as shelves:
        armory = await armory_of(shelves)
    pieces = [gear for gear in armory.values() if kind in (None, gear.kind)]
    own = sorted((gear.name for gear in pieces if not is_stock(gear)), key=sort_key)
    return [*(gear.name for gear in pieces if is_stock(gear)), *own]
