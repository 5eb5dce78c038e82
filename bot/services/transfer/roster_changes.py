"""What an import does to one unit, and all of its changes in the form in which they wait."""

from collections.abc import Iterable, Iterator

from bot.rosters.columns import FACTION, HIDDEN, NAME, OWN, OWNER, SYSTEM, TAGS
from bot.rosters.writer import Fields
from bot.services.transfer import drafts
from bot.storage.records.base import Stored
from bot.storage.records.unit import Unit
from engine.model import Value
from engine.rulebook.reader import LOST
from engine.systems import BUILT_IN, SYSTEMS, AnySheet

_NEW = b'{"before":null'
_DEFAULTS = {
    name: about.default
    for name, about in Unit.model_fields.items()
    if not about.is_required() and name not in ("orders", "abilities")
}
"""Left out of a line. Not those two, whose defaults take longer to copy than to read."""


class Change(Stored):
    before: Unit | None
    after: Unit
    asks_gm: bool = False
    """Whether its preview said that it would wait for a GM's approval."""

    @property
    def differing(self) -> list[str]:
        was = fields_of_unit(self.before) if self.before else {}
        return [field for field, now in fields_of_unit(self.after).items() if now != was.get(field)]

    @property
    def new_owner(self) -> int | None:
        kept = self.before and self.before.owner_id == self.after.owner_id
        return None if kept else self.after.owner_id

    @property
    def in_public(self) -> "Change | None":
        """Nothing of a hidden unit, and not the old numbers of one that it reveals."""
        if self.after.hidden:
            return None
        if self.before and self.before.hidden:
            return Change(before=self.after.model_copy(update={"hidden": True}), after=self.after)
        return self


def sheet_fields(sheet: AnySheet) -> dict[str, Value]:
    values = SYSTEMS[sheet.system].values(sheet)
    if sheet.system in BUILT_IN:
        return values
    return {name if name == LOST else OWN + name: value for name, value in values.items()}


def fields_of_unit(unit: Unit) -> Fields:
    return {
        NAME: unit.name,
        SYSTEM: unit.sheet.system,
        **sheet_fields(unit.sheet),
        OWNER: unit.owner_id,
        FACTION: unit.faction,
        TAGS: unit.tags,
        HIDDEN: unit.hidden,
    }


class Changes:
    """Kept as lines of JSON, which take a tenth of the memory, and unpacked one at a time."""

    def __init__(self, lines: Iterable[bytes] = ()) -> None:
        self.lines = list(lines)

    def append(self, change: Change) -> None:
        usual = {name for name, value in _DEFAULTS.items() if getattr(change.after, name) == value}
        self.lines.append(change.model_dump_json(exclude={"after": usual}).encode())

    def packed(self) -> str:
        return drafts.packed(b"\n".join(self.lines))

    @classmethod
    def unpack(cls, text: str) -> "Changes":
        """The drafts of release 1.0.0 hold the lines as they are."""
        data = text.encode() if text.startswith("{") else drafts.unpacked(text)
        return cls(data.split(b"\n"))

    def __len__(self) -> int:
        return len(self.lines)

    def __iter__(self) -> Iterator[Change]:
        return map(Change.model_validate_json, self.lines)

    def __getitem__(self, index: int) -> Change:
        return Change.model_validate_json(self.lines[index])

    @property
    def new(self) -> "Changes":
        return Changes(line for line in self.lines if line.startswith(_NEW))

    @property
    def edits(self) -> "Changes":
        return Changes(line for line in self.lines if not line.startswith(_NEW))
