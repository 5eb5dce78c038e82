"""The strength of each faction, added up from its units."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from bot.storage.records.campaign import Force, Measure
from bot.storage.records.unit import Unit
from engine.names import name_key


def faction_key(faction: str | None) -> str:
    """Empty for the units that have no faction."""
    return name_key(faction or "")


def forces_of(units: Iterable[Unit], recovered: Mapping[int, Fraction] = {}) -> tuple[Force, ...]:
    """`recovered` is by unit."""
    groups: dict[tuple[str, Measure, bool], list[Unit]] = {}
    for unit in units:
        key = faction_key(unit.faction), Measure.of(unit.sheet), unit.hidden
        groups.setdefault(key, []).append(unit)
    return tuple(
        Force(
            faction=group[0].faction,
            system=measure.system,
            gauge=measure.gauge,
            hidden=hidden,
            strength=sum((unit.system.gauge(unit.sheet).left for unit in group), Fraction()),
            recovered=sum((recovered[u.id] for u in group if u.id in recovered), Fraction()),
        )
        for (_, measure, hidden), group in groups.items()
    )
