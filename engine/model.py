"""The vocabulary that every other module shares."""

from fractions import Fraction
from typing import Any, Literal, Self, TypeVar

from pydantic import BaseModel, ConfigDict

T = TypeVar("T")

Side = Literal[0, 1]
"""0 opened the battle; 1 is its target."""

SIDES: tuple[Side, Side] = (0, 1)

Pair = tuple[T, T]

Value = int | Fraction | str | bool | None
"""One field of a sheet or one house rule, as a person would type it."""


class Model(BaseModel):
    """An immutable value that survives JSON."""

    model_config = ConfigDict(frozen=True, extra="forbid", validate_by_name=True)

    def but(self, **changes: Any) -> Self:
        """A changed copy, unchecked. What a person typed goes through `validation.build`."""
        return self.model_copy(update=changes)


def other(side: Side) -> Side:
    return 1 if side == 0 else 0


def put(pair: Pair[T], side: Side, value: T) -> Pair[T]:
    return (value, pair[1]) if side == 0 else (pair[0], value)
