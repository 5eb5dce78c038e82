"""The gear that a character has been given but does not wear, and may swap to between battles."""

from collections.abc import Iterable

from bot.storage.records.unit import Unit
from engine.gear import Armory, Gear

MAX_SPARES = 20


def worn(unit: Unit) -> list[Gear]:
    """A sheet holds each piece in the field that is named for its kind."""
    return [value for _, value in unit.sheet if isinstance(value, Gear)]


def as_armory(pieces: Iterable[Gear]) -> Armory:
    return {(gear.kind, gear.key): gear for gear in pieces}


def is_swap(before: Unit, after: Unit) -> bool:
    """Whether the sheets differ only by gear that was taken off, or put on from the spares."""
    had, has = worn(before), worn(after)
    kinds = {gear.kind for gear in had + has}
    return (
        bool(kinds)
        and as_armory(has).keys() <= as_armory([*had, *before.spares]).keys()
        and before.sheet.model_dump(exclude=kinds) == after.sheet.model_dump(exclude=kinds)
    )


def stowed(before: Unit, after: Unit, *, only_swapped: bool = False) -> Unit:
    """`after`, with what it took off among its spares, and what it put on no longer there."""
    had, has = worn(before), as_armory(worn(after))
    if as_armory(had).keys() == has.keys():
        return after
    if only_swapped:
        swapped = {kind for kind, _ in has.keys() & as_armory(before.spares).keys()}
        had = [gear for gear in had if gear.kind in swapped]
    kept = [gear for place, gear in as_armory([*after.spares, *had]).items() if place not in has]
    return after.model_copy(update={"spares": tuple(kept[-MAX_SPARES:])})
