"""What a change does to a unit: the values that differ, and whether it falls or rises unasked."""

from typing import NamedTuple

from bot.storage.records.unit import Unit
from engine.model import Value
from engine.refusal import Term
from engine.rulebook.reader import LOST
from engine.system import AnySystem
from engine.validation import field_term


class Difference(NamedTuple):
    label: Term | str
    before: Value
    after: Value
    is_gear: bool = False


def label_of(system: AnySystem, field: str) -> Term | str:
    """A value that the system does not list is named in the GM's own words."""
    return field_term(field) if field in (*system.required, *system.optional, LOST) else field


def changed_values(before: Unit, after: Unit) -> dict[str, tuple[Value, Value]]:
    was, now = before.system.values(before.sheet), after.system.values(after.sheet)
    return {field: (was.get(field), now[field]) for field in now if now[field] != was.get(field)}


def differences(before: Unit, after: Unit) -> list[Difference]:
    system, values = after.system, changed_values(before, after).items()
    gear = {piece.kind for piece in system.stock}
    details = [
        Difference(Term("detail-name"), before.name, after.name),
        Difference(Term("detail-faction"), before.faction, after.faction),
        Difference(field_term("tags"), ", ".join(before.tags), ", ".join(after.tags)),
    ]
    return [
        *(Difference(label_of(system, key), *pair, key in gear) for key, pair in values),
        *(detail for detail in details if detail.before != detail.after),
    ]


def spare_differences(before: Unit, after: Unit) -> list[Difference]:
    """One for each piece that is taken away or given."""
    had, has = ([gear.name for gear in unit.spares] for unit in (before, after))
    label = Term("detail-spares")
    return [
        *(Difference(label, name, None, is_gear=True) for name in had if name not in has),
        *(Difference(label, None, name, is_gear=True) for name in has if name not in had),
    ]


def surprises(before: Unit, after: Unit) -> bool:
    """Whether a new maximum, rather than harm or healing, fells a unit or touches a fallen one."""
    was, now = before.system.gauge(before.sheet), after.system.gauge(after.sheet)
    lost = was.full - was.left
    same_harm = lost > 0 and now.full - now.left == min(lost, now.full)
    return was.full != now.full and same_harm and (before.is_out or after.is_out)
