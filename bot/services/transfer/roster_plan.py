"""What a roster would do to a campaign, row by row, under the rules of the sheet commands."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import cast

from bot.rosters.columns import (
    FACTION,
    HIDDEN,
    NAME,
    OWNER,
    SYSTEM,
    TAGS,
    sheet_columns,
    systems_of,
    title_of,
)
from bot.rosters.reader import Row
from bot.rosters.vocabulary import Vocabulary, word_key
from bot.rosters.writer import Fields
from bot.services.actor import Actor, require_command, sees_numbers
from bot.services.units.editing import MAX_SHEETS, MAX_SHEETS_EACH, revised
from bot.services.units.permissions import require_free_hand
from bot.storage.database import Transaction
from bot.storage.records.base import Stored
from bot.storage.records.battle import Battle
from bot.storage.records.unit import Unit
from engine.armory import gear_name
from engine.gear import Armory
from engine.model import Value
from engine.names import name_key
from engine.refusal import Refusal
from engine.system import Orders
from engine.systems import SYSTEMS, AnyRules, AnySheet

_NO_ORDERS = Orders()
"""Shared, where the default would be copied for each of thousands of units."""


class Change(Stored):
    before: Unit | None
    after: Unit

    @property
    def differing(self) -> list[str]:
        was = fields_of_unit(self.before) if self.before else {}
        return [field for field, now in fields_of_unit(self.after).items() if now != was.get(field)]

    @property
    def new_owner(self) -> int | None:
        kept = self.before and self.before.owner_id == self.after.owner_id
        return None if kept else self.after.owner_id


def fields_of_unit(unit: Unit) -> Fields:
    return {
        NAME: unit.name,
        SYSTEM: unit.sheet.system,
        **unit.system.values(unit.sheet),
        OWNER: unit.owner_id,
        FACTION: unit.faction,
        TAGS: unit.tags,
        HIDDEN: unit.hidden,
    }


Objection = tuple[str | None, Refusal]
"""With the field that it is about."""


class Warden:
    """Says whether each change is allowed, after those before it. It makes no query."""

    def __init__(
        self, tx: Transaction, actor: Actor, battles: Iterable[Battle], owned: Counter[int | None]
    ) -> None:
        """`battles` are the open ones; `owned` is how many sheets each owner has."""
        self.tx, self.actor = tx, actor
        self.is_gm = actor.person.is_gm(tx.campaign)
        self.battles: dict[int, list[Battle]] = {}
        for battle in battles:
            for unit_id in battle.unit_ids:
                self.battles.setdefault(unit_id, []).append(battle)
        self._owned, self._total = owned, owned.total()

    def claims(self, unit: Unit) -> list[Battle]:
        return [battle for battle in self.battles.get(unit.id, []) if not battle.friendly]

    def make_way(self, changes: Iterable[Change]) -> None:
        """Those who lose a unit have room for another, wherever its row is."""
        for change in changes:
            if change.before and change.before.owner_id != change.after.owner_id:
                self._owned[change.before.owner_id] -= 1

    def objections(self, change: Change) -> Iterable[Objection]:
        before, after = change.before, change.after
        if before is None:
            if not self.is_gm and self.tx.campaign.settings.creators == "gm":
                yield NAME, Refusal("gm-creates")
            self._total += 1
            if self._total > MAX_SHEETS:
                yield NAME, Refusal("too-many-sheets", limit=MAX_SHEETS)
        else:
            try:
                require_command(self.tx, self.actor, before)
                if (before.sheet, before.tags) != (after.sheet, after.tags):
                    require_free_hand(self.tx, self.actor, before, self.claims(before))
            except Refusal as refusal:
                yield NAME, refusal
                return
        if not self.is_gm and after.owner_id != self.actor.person.id:
            yield OWNER, Refusal("gm-names-owner")
        if not self.is_gm and after.hidden != bool(before and before.hidden):
            yield HIDDEN, Refusal("gm-only")
        if owner_id := change.new_owner:
            self._owned[owner_id] += 1
            if self._owned[owner_id] > MAX_SHEETS_EACH:
                yield OWNER, Refusal("too-many-sheets-each", limit=MAX_SHEETS_EACH)


@dataclass(frozen=True)
class Planner:
    warden: Warden
    family: str
    units: Mapping[str, Unit]
    """By name key."""
    rules: Mapping[str, AnyRules]
    armory: Armory
    words: Vocabulary

    def plan(self, rows: Iterable[Row]) -> list[tuple[Row, Change]]:
        """The rows that change something. What stands in the way becomes their faults."""
        planned = [(row, change) for row in rows if row.name and (change := self._change(row))]
        self.warden.make_way([change for _, change in planned])
        for row, change in planned:
            for field, refusal in self.warden.objections(change):
                row.refuse(field, refusal)
        return planned

    def _change(self, row: Row) -> Change | None:
        before, sheet = self.units.get(row.key), None
        with row.checking(NAME):
            if before:
                self._require_match(row, before)
            sheet = self._sheet(row, before)
        if sheet is None:
            return None
        details = {key: value for key, value in row.details.items() if key != OWNER}
        # In a GM's file no owner means the GM. A player cannot give a unit away.
        if row.details.get(OWNER) or (OWNER in row.details and self.warden.is_gm):
            details["owner_id"] = row.details[OWNER]
        if before:
            after = before.model_copy(update={**details, "sheet": sheet})
        else:
            creator_id = None if self.warden.is_gm else self.warden.actor.person.id
            new = {"name": row.name, "sheet": sheet, "owner_id": creator_id, "orders": _NO_ORDERS}
            after = Unit.model_validate(new | details)
        return None if before and after == before else Change(before=before, after=after)

    def _require_match(self, row: Row, unit: Unit) -> None:
        tx, actor = self.warden.tx, self.warden.actor
        if unit.system.family != self.family:
            raise Refusal("other-family", name=unit.name, family=unit.system.family)
        if not sees_numbers(tx.campaign, actor.person, unit):
            # Even if the row is right, or `unchanged` would confirm a guess at hidden numbers.
            require_command(tx, actor, unit)
        if row.system not in (None, unit.sheet.system):
            raise Refusal("row-changes-system", name=unit.name, system=unit.sheet.system)

    def _sheet(self, row: Row, before: Unit | None) -> AnySheet | None:
        if row.system is None:
            if before is None and not row.faults:
                options = [system.key for system in systems_of(self.family)]
                row.refuse(
                    SYSTEM, Refusal("row-system-unclear", field=title_of(SYSTEM), options=options)
                )
            return before.sheet if before else None
        system = SYSTEMS[row.system]
        was = system.values(before.sheet) if before else {}
        values = self._with_gear(row, row.system, was)
        if before is None:
            if missing := [field for field in system.required if field not in row.columns]:
                raise Refusal("row-lacks-columns", fields=[title_of(field) for field in missing])
            # A stand-in for each faulty cell lets the rest of the row be checked too.
            faulty = [field for field in system.required if field not in values]
            values |= {field: self._stand_in(system.key, field) for field in faulty}
            sheet = system.create(values, self.rules[system.key], self.armory)
        elif any(value != was[field] for field, value in values.items()):
            claims = self.warden.claims(before)
            sheet = revised(before, values, claims, self.rules[system.key], self.armory)
        else:
            return before.sheet
        if not row.faults:
            for field, kept in system.values(sheet).items():
                if not isinstance(kept, str) and values.get(field, kept) != kept:
                    row.refuse(field, Refusal("cell-too-high", limit=kept))
        return cast(AnySheet, sheet)

    def _stand_in(self, system: str, field: str) -> Value:
        within = sheet_columns(system)[field].within
        return within.low if within else self._gear_names(field)[0]

    def _gear_names(self, kind: str) -> list[str]:
        """The stock comes first."""
        return [gear.name for gear in self.armory.values() if gear.kind == kind]

    def _with_gear(self, row: Row, system: str, was: Mapping[str, Value]) -> dict[str, Value]:
        """The row's values, with gear by its name in the armory."""
        values = dict(row.values)
        for kind, typed in row.values.items():
            if isinstance(typed, str):
                del values[kind]
                # Gear that a sheet already has stays, even if the armory has lost it.
                if was.get(kind) is None or name_key(typed) != name_key(str(was[kind])):
                    with row.checking(kind):
                        values[kind] = self._gear(kind, typed, sheet_columns(system)[kind].required)
        return values

    def _gear(self, kind: str, typed: str, required: bool) -> str | None:
        for name in (typed, self.words.gear.get(word_key(typed), typed)):
            if gear := self.armory.get((kind, name_key(name))):
                return gear.name
        known = self._gear_names(kind)
        if not required and (carried := self.words.flags.get(word_key(typed))) is not None:
            return known[0] if carried else None
        raise Refusal("gear-unknown", kind=kind, name=typed, known=list(map(gear_name, known[:8])))
