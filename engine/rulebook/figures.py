"""Making and changing a unit's sheet."""

from collections.abc import Mapping
from fractions import Fraction

from engine.model import Value
from engine.notation.formulas import Result, key_of, unknown_name
from engine.refusal import Refusal
from engine.rulebook import runs
from engine.rulebook.book import Book
from engine.rulebook.fields import Field
from engine.rulebook.reader import LOST
from engine.rulebook.runs import Run
from engine.rulebook.sheet import Figure, fitted


def revised(book: Book, sheet: Figure | None, changes: Mapping[str, Value]) -> Figure:
    """With no sheet, a new one. What is not named stays as it is, the gauge's loss included."""
    values = fitted(book, dict(sheet.values) if sheet else {})
    fields = {key_of(name): field for name, field in book.sheet.items()}
    named = set()
    for name, typed in changes.items():
        if field := fields.get(key_of(name)):
            value = field.read(typed)
            if field.name == book.gauge and value != values[field.name]:
                _check_gauge(field.name, value)
            values[field.name] = value
            named.add(field.name)
        elif key_of(name) in map(key_of, book.derived):
            raise Refusal("rulebook-read-only", name=name)
        elif key_of(name) != LOST:
            raise unknown_name(name, [*book.sheet, LOST])

    derived = _derived(book, values)
    full = (values | derived).get(book.gauge, 0)
    if isinstance(full, str) or full <= 0:
        raise Refusal("rulebook-gauge", name=book.gauge)
    left = _left(sheet, Fraction(full), asked=bool(changes))
    for lost in (typed for name, typed in changes.items() if key_of(name) == LOST):
        left = Fraction(full) - Fraction(Field(LOST, "number", 0, 0, full).read(lost))
    changed = (pair for pair in (sheet.changed if sheet else ()) if pair[0] in book.changeable)
    return Figure(
        book=book.name,
        gauge=book.gauge,
        full=Fraction(full),
        left=left,
        values=tuple(values.items()),
        derived=tuple(pair for pair in derived.items() if pair[0] != book.gauge),
        changed=tuple(pair for pair in changed if pair[0] not in named),
    )


def _check_gauge(name: str, full: Result) -> None:
    """Less than 1 is most likely `20/25`, copied from a card and read as a fraction."""
    if not isinstance(full, str) and full < 1:
        raise Refusal("rulebook-value-gauge", name=name)


def refitted(book: Book, sheet: Figure) -> Figure:
    """The sheet under another version of its rulebook. Its gauge stays if there is no new one."""
    try:
        return revised(book, sheet, {})
    except Refusal:
        return sheet.but(book=book.name, values=tuple(fitted(book, dict(sheet.values)).items()))


def after_battle(book: Book, sheet: Figure) -> Figure:
    """Values that last keep what the battle made of them, and the others are whole again."""
    lasting = {name: value for name, value in sheet.changed if name in book.sheet}
    lasting = {name: value for name, value in lasting.items() if book.sheet[name].lasts}
    gauge = book.sheet.get(book.gauge)
    left = sheet.left if gauge is None or gauge.lasts else sheet.full
    rested = sheet.but(values=tuple((dict(sheet.values) | lasting).items()), changed=(), left=left)
    return refitted(book, rested) if lasting else rested


def _left(sheet: Figure | None, full: Fraction, *, asked: bool) -> Fraction:
    """A new size keeps the loss. Unless an edit `asked` for it, it neither fells nor raises."""
    if sheet is None:
        return full
    kept = full - (sheet.full - sheet.left)
    if asked:
        return max(kept, Fraction())
    return kept if sheet.left and kept > 0 else sheet.left and min(sheet.left, full, Fraction(1))


def _derived(book: Book, values: Mapping[str, Result]) -> dict[str, Result]:
    """One that fails, as by dividing by zero, is left out: it may never be needed."""
    own = {**values, **{runs.FULL + name: value for name, value in values.items()}}
    derived: dict[str, Result] = {}
    # The others may name the gauge.
    for name in sorted(book.derived, key=lambda name: name != book.gauge):
        try:
            own[name] = derived[name] = book.derived[name].work(Run(own, own))
        except Refusal:
            continue
    return derived
