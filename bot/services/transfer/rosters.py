"""Importing and exporting the sheets of one family as a spreadsheet."""

import asyncio
import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from bot.locales import Words
from bot.rosters.columns import Layout, layout_of
from bot.rosters.grids import check_size
from bot.rosters.matching import Matching
from bot.rosters.vocabulary import vocabulary
from bot.rosters.writer import Format, RosterWriter
from bot.services.actor import Actor, require_gm, sees_numbers
from bot.services.reports.announcement import Receipt
from bot.services.transfer.drafts import open_draft, use_draft
from bot.services.transfer.files import Download, Upload, batches, in_turn
from bot.services.transfer.roster_changes import Change, Changes, fields_of_unit
from bot.services.transfer.roster_owners import Members, Search
from bot.services.transfer.roster_plan import Warden
from bot.services.transfer.roster_preview import (
    FILE,
    PLAN,
    HeldFile,
    Preview,
    basis_of,
    held_file,
    review,
)
from bot.services.units import approvals, editing
from bot.storage.database import Database
from bot.storage.records.unit import Unit
from engine.names import name_key
from engine.refusal import Refusal


@dataclass(frozen=True)
class Imported:
    created: int
    changed: int
    receipt: Receipt
    news: Changes = field(default_factory=Changes)
    """What everyone may know, and no battle's card tells already."""
    requests: Sequence[approvals.Pending] = ()


@dataclass(frozen=True)
class Exported:
    file: Download
    sheets: int
    withheld: int
    more: Sequence[Download] = ()


async def preview(
    db: Database,
    actor: Actor,
    family: str,
    file: Upload,
    members: Members,
    search: Search | None = None,
) -> Preview:
    check_size(file.size)
    held = HeldFile(family=family, base64=base64.b64encode(await file.read()).decode())
    return await review(db, actor, held, members, search)


async def rematch(
    db: Database,
    actor: Actor,
    file_id: int,
    change: Callable[[Matching], Matching],
    members: Members,
    search: Search,
) -> Preview:
    """The preview again, after a change to how its columns are matched."""
    held = await held_file(db, actor, file_id)
    held.matching = change(held.matching)
    return await review(db, actor, held, members, search, file_id)


async def lacking(db: Database, actor: Actor, file_id: int) -> tuple[Layout, HeldFile]:
    held = await held_file(db, actor, file_id)
    return layout_of(held.family), held


async def confirm(db: Database, actor: Actor, draft_id: int) -> Imported:
    """Saves exactly what the preview showed, if all of it still holds and is still allowed."""
    async with db.shelves(actor.guild_id) as shelves:
        basis, packed = (await open_draft(shelves, actor, PLAN, draft_id)).split("\n", 1)
    changes = Changes.unpack(packed)
    async with db.write(actor.guild_id) as tx:
        await use_draft(tx, actor, PLAN, draft_id)
        await tx.drafts.discard(actor.person.id, FILE)
        if basis != await basis_of(tx):
            raise Refusal("draft-rules-changed")
        saving = _Saving(await Warden.of(tx, actor))
        if saving.warden.is_gm:
            require_gm(tx, actor)  # Notes whom to ping.
        await asyncio.to_thread(saving.warden.make_way, changes.edits)
        for batch in batches(zip(changes, changes.lines, strict=True)):
            await saving.add(batch)
        requests = await approvals.submit(tx, actor, saving.asked) if saving.asked else ()
        receipt = Receipt(tuple(tx.outbox.lanes))
        return Imported(saving.created, saving.changed, receipt, saving.news, requests)


class _Saving:
    def __init__(self, warden: Warden) -> None:
        self.warden = warden
        self.created = self.changed = 0
        self.news = Changes()
        self.asked: list[tuple[Unit | None, Unit]] = []

    async def add(self, batch: list[tuple[Change, bytes]]) -> None:
        warden, tx = self.warden, self.warden.tx
        keys = [name_key(change.after.name) for change, _ in batch]
        present = await tx.units.by_key(keys)
        new, idle = [], []
        for key, (change, line) in zip(keys, batch, strict=True):
            before, after = change.before, change.after
            if present.get(key) != before:
                raise Refusal("draft-unit-changed", name=after.name)
            for _, refusal in warden.objections(change):
                raise refusal
            if warden.why_it_waits(change):
                self.asked.append((before, after))
                continue
            if before is None:
                new.append(after)
            elif before.id in warden.battles:
                await editing.commit(
                    tx, warden.actor, before, warden.rights.with_spares(before, after)
                )
            else:
                idle.append(warden.rights.with_spares(before, after))
            self.changed += before is not None
            self._tell(change, line)
        self.created += len(new)
        await tx.units.add(*new)
        await tx.units.save(*idle)

    def _tell(self, change: Change, line: bytes) -> None:
        before, public = change.before, change.in_public
        in_battle = before and any(
            b.fight and b.shows(before.id) for b in self.warden.claims(before)
        )
        if before and in_battle and before.numbers != change.after.numbers:
            return
        if public is change and not change.asks_gm:
            self.news.lines.append(line)
        elif public:
            self.news.append(Change(before=public.before, after=public.after))


async def export(
    db: Database, actor: Actor, family: str, file_format: Format, say: Words, owner_id: int | None
) -> Exported:
    layout = layout_of(family)
    async with db.read(actor.guild_id) as tx:
        units = await tx.wholesale.sheets()

    def write() -> Exported:
        wanted = (unit for unit in units.values() if unit.sheet.system in layout.sheets)
        records, withheld = [], 0
        for unit in (unit for unit in wanted if owner_id in (None, unit.owner_id)):
            if sees_numbers(tx.campaign, actor.person, unit):
                records.append(fields_of_unit(unit))
            else:
                withheld += 1
        parts = RosterWriter(layout, say, vocabulary()).write_parts(records, file_format)
        numbers = [f"-{n}" for n in range(1, len(parts) + 1)] if len(parts) > 1 else [""]
        first, *more = (
            Download(f"{family}s{number}.{file_format}", data)
            for number, data in zip(numbers, parts, strict=True)
        )
        return Exported(first, len(records), withheld, more)

    return await in_turn(write, actor.guild_id)
