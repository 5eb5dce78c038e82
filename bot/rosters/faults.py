"""What is wrong with a roster, and where."""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Place:
    """A row, or one cell of it, as a spreadsheet program numbers them."""

    row: int
    column: int | None = None
    tab: str | None = None
    """The worksheet, where more than one was read."""

    @property
    def letter(self) -> str:
        letters, left = "", self.column or 0
        while left:
            left, digit = divmod(left - 1, 26)
            letters = chr(ord("A") + digit) + letters
        return letters


@dataclass(frozen=True, slots=True)
class Fault:
    place: Place
    field: str | None
    refusal: Refusal


def in_order(faults: Iterable[Fault]) -> list[Fault]:
    return sorted(faults, key=lambda f: (f.place.tab or "", f.place.row, f.place.column or 0))
