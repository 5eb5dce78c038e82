"""What a new version of a rulebook does to the units that play by it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage.records.base import short_key
from bot.storage.records.unit import Unit
from engine.notation.formulas import Result, key_of
from engine.rulebook.figures import refitted
from engine.rulebook.sheet import Figure, Rulebook
from engine.table import Gauge


@dataclass(frozen=True)
class Altered:
    """A unit's value that the new version does not allow, or its gauge."""

    unit: str
    field: str
    before: Result | Gauge
    after: Result | Gauge


@dataclass(frozen=True)
class Impact:
    units: int
    added: list[tuple[str, Result]]
    removed: list[str]
    altered: list[Altered]
    kept: list[str]
    """The values whose default changes. Units that exist keep theirs."""

    @property
    def digest(self) -> str:
        """Changes with anything that the GM is asked to agree to."""
        return short_key(repr((self.added, self.removed, self.altered)))


def impact_of(old: Rulebook, new: Rulebook, units: Sequence[Unit]) -> Impact:
    before, after = ({key_of(n): f for n, f in each.book.sheet.items()} for each in (old, new))
    if not units:
        return Impact(0, [], [], [], [])
    altered = []
    for unit in units:
        sheet = unit.sheet
        assert isinstance(sheet, Figure)
        refit = refitted(new.book, sheet)
        had = {key_of(name): value for name, value in sheet.values}
        altered += [
            Altered(unit.name, name, had[key_of(name)], value)
            for name, value in refit.values
            if had.get(key_of(name), value) != value and name != refit.gauge
        ]
        was, now = unit.system.gauge(sheet), unit.system.gauge(refit)
        if was != now:
            altered.append(Altered(unit.name, refit.gauge, was, now))
    return Impact(
        units=len(units),
        added=[(field.name, field.default) for key, field in after.items() if key not in before],
        removed=[field.name for key, field in before.items() if key not in after],
        altered=altered,
        kept=[f.name for key, f in after.items() if before.get(key, f).default != f.default],
    )
