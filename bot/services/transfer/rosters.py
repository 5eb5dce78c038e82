"""Importing and exporting the sheets of one family as a spreadsheet."""

import hashlib
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass

from bot.locales import Words
from bot.rosters.columns import OWNER
from bot.rosters.grids import check_size
from bot.rosters.reader import Roster, Row, read_roster
from bot.rosters.vocabulary import vocabulary
from bot.rosters.writer import Format, RosterWriter
from bot.services.actor import Actor, Person, require_gm, require_player, sees_numbers
from bot.services.battles import contenders
from bot.services.lookup import systems_of
from bot.services.reports.announcement import Receipt
from bot.services.transfer.drafts import open_draft, use_draft
from bot.services.transfer.files import Download, Upload, batches, in_turn
from bot.services.transfer.roster_plan import Change, Planner, Warden, fields_of_unit
from bot.services.units import editing
from bot.storage.database import Database, Transaction
from bot.storage.records.battle import OPEN
from bot.storage.units import UnitFilter
from engine import house_rules
from engine.names import name_key
from engine.refusal import Refusal

Members = Callable[[Collection[int]], Awaitable[Mapping[int, Person]]]
"""Those of some users who are on the server."""


@dataclass(frozen=True)
class Preview:
    family: str
    roster: Roster
    changes: list[Change]
    draft_id: int | None
    """None if there is a fault, or nothing to save."""


@dataclass(frozen=True)
class Imported:
    created: int
    changed: int
    receipt: Receipt


@dataclass(frozen=True)
class Exported:
    file: Download
    sheets: int
    withheld: int


async def preview(
    db: Database, actor: Actor, family: str, file: Upload, members: Members
) -> Preview:
    check_size(file.size)
    data = await file.read()
    roster = await in_turn(lambda: read_roster(data, family, vocabulary(), editing.MAX_SHEETS))
    async with db.read(actor.guild_id) as tx:
        units, armory = await tx.units.matching(), await contenders.armory_of(tx)
        warden, basis = await _warden(tx, actor), await _basis(tx)
    rules = {key: house_rules.rules_for(key, tx.campaign.rules) for key in systems_of(family)}

    def plan() -> list[tuple[Row, Change]]:
        by_key = {name_key(unit.name): unit for unit in units}
        return Planner(warden, family, by_key, rules, armory, vocabulary()).plan(roster.rows)

    planned = await in_turn(plan)
    if warden.is_gm:
        await _check_owners(planned, members)
    changes = [change for _, change in planned]
    if roster.faults or not changes:
        return Preview(family, roster, changes, None)
    draft = await in_turn(lambda: "\n".join([basis, *(c.model_dump_json() for c in changes)]))
    async with db.write(actor.guild_id) as tx:
        return Preview(
            family, roster, changes, await tx.drafts.put(actor.person.id, "roster", draft)
        )


async def _check_owners(planned: list[tuple[Row, Change]], members: Members) -> None:
    named = [(row, owner_id) for row, change in planned if (owner_id := change.new_owner)]
    found = await members({owner_id for _, owner_id in named})
    for row, owner_id in named:
        with row.checking(OWNER):
            require_player(found.get(owner_id) or Person(owner_id, is_member=False))


async def _warden(tx: Transaction, actor: Actor) -> Warden:
    return Warden(tx, actor, await tx.battles.latest(OPEN), await tx.units.count_by_owner())


async def _basis(tx: Transaction) -> str:
    """Stands for the house rules and the gear that the planned sheets were made with."""
    gear = [piece.model_dump_json() for piece in await tx.library.gear()]
    return hashlib.sha256(repr((sorted(tx.campaign.rules.items()), gear)).encode()).hexdigest()


async def confirm(db: Database, actor: Actor, draft_id: int) -> Imported:
    """Saves exactly what the preview showed, if all of it still holds and is still allowed."""
    async with db.shelves(actor.guild_id) as shelves:
        basis, *lines = (await open_draft(shelves, actor, "roster", draft_id)).split("\n")
    changes = await in_turn(lambda: [Change.model_validate_json(line) for line in lines])
    async with db.write(actor.guild_id) as tx:
        await use_draft(tx, actor, "roster", draft_id)
        if basis != await _basis(tx):
            raise Refusal("draft-rules-changed")
        warden = await _warden(tx, actor)
        if warden.is_gm:
            require_gm(tx, actor)  # Notes whom to ping.
        warden.make_way(changes)
        for batch in batches(changes):
            await _save(warden, batch)
        created = sum(change.before is None for change in changes)
        return Imported(created, len(changes) - created, Receipt(tuple(tx.outbox.lanes)))


async def _save(warden: Warden, changes: list[Change]) -> None:
    tx, keys = warden.tx, [name_key(change.after.name) for change in changes]
    present = await tx.units.by_key(keys)
    new, idle = [], []
    for key, change in zip(keys, changes, strict=True):
        if present.get(key) != change.before:
            raise Refusal("draft-unit-changed", name=change.after.name)
        for _, refusal in warden.objections(change):
            raise refusal
        if change.before is None:
            new.append(change.after)
        elif change.before.id in warden.battles:
            await editing.commit(tx, warden.actor, change.before, change.after)
        else:
            idle.append(change.after)
    await tx.units.add(*new)
    await tx.units.save(*idle)


async def export(
    db: Database, actor: Actor, family: str, file_format: Format, say: Words, owner_id: int | None
) -> Exported:
    async with db.read(actor.guild_id) as tx:
        units = await tx.units.matching(UnitFilter(systems_of(family), owner_id=owner_id))
    seen = [unit for unit in units if sees_numbers(tx.campaign, actor.person, unit)]
    records = map(fields_of_unit, seen)
    data = await in_turn(
        lambda: RosterWriter(family, say, vocabulary()).write(records, file_format)
    )
    return Exported(Download(f"{family}s.{file_format}", data), len(seen), len(units) - len(seen))
