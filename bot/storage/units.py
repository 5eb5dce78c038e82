"""One server's sheets."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from sqlalchemy import (
    Row,
    Select,
    bindparam,
    delete,
    func,
    insert,
    literal_column,
    or_,
    select,
    union_all,
    update,
)

from bot.storage.records import Unit, short_key
from bot.storage.scope import GUILD, Scoped
from bot.storage.tables import battles, units
from engine.names import name_key


@dataclass(frozen=True)
class UnitFilter:
    systems: Collection[str] | None = None
    owner_id: int | None = None
    """With `ownerless`, units that match either."""
    ownerless: bool = False
    faction_key: str | None = None


EVERY_UNIT = UnitFilter()

_UNITS = select(units.c.id, units.c.data).where(units.c.guild_id == GUILD)
_BY_KEY = _UNITS.where(units.c.key == bindparam("wanted"))
_BY_IDS = _UNITS.where(units.c.id.in_(bindparam("ids", expanding=True)))
_SYSTEMS_OWNED = (
    select(units.c.system)
    .distinct()
    .where(units.c.guild_id == GUILD, units.c.owner_id == bindparam("owner"))
    .where(units.c.key.is_not(None))
)
_UPDATE = update(units).where(units.c.guild_id == GUILD, units.c.id == bindparam("unit"))


class Units(Scoped):
    async def named(self, name: str) -> Unit | None:
        return next(map(_unit, await self._rows(_BY_KEY, wanted=name_key(name))), None)

    async def by_id(self, ids: Iterable[int]) -> dict[int, Unit]:
        """Deleted units too."""
        return {row.id: _unit(row) for row in await self._rows(_BY_IDS, ids=list(ids))}

    async def by_key(self, keys: Iterable[str]) -> dict[str, Unit]:
        query = _UNITS.add_columns(units.c.key).where(units.c.key.in_(keys))
        return {row.key: _unit(row) for row in await self._rows(query)}

    async def matching(
        self, wanted: UnitFilter = EVERY_UNIT, *, offset: int = 0, limit: int | None = None
    ) -> list[Unit]:
        query = _narrow(_UNITS, *_shape(wanted)).order_by(units.c.key).offset(offset).limit(limit)
        return [_unit(row) for row in await self._rows(query, **_values(wanted))]

    async def everything(self) -> list[Unit]:
        """Deleted units too, oldest first."""
        return [_unit(row) for row in await self._rows(_UNITS.order_by(units.c.id))]

    async def count(self, wanted: UnitFilter = EVERY_UNIT) -> int:
        query = _narrow(select(func.count()).where(units.c.guild_id == GUILD), *_shape(wanted))
        return int((await self._rows(query, **_values(wanted)))[0][0])

    async def count_by_owner(self) -> Counter[int | None]:
        query = select(units.c.owner_id, func.count()).group_by(units.c.owner_id)
        rows = await self._rows(query.where(units.c.guild_id == GUILD, units.c.key.is_not(None)))
        return Counter({row[0]: row[1] for row in rows})

    async def suggest(self, typed: str, wanted: UnitFilter, limit: int) -> list[str]:
        """Names that contain `typed`; those that start with it come first."""
        key = name_key(typed).replace("/", "//").replace("%", "/%").replace("_", "/_")
        query = _suggestions(*_shape(wanted))
        rows = await self._rows(
            query, start=f"{key}%", part=f"%{key}%", limit=limit, **_values(wanted)
        )
        return list(dict.fromkeys(row.name for row in rows))[:limit]

    async def systems_owned_by(self, owner_id: int) -> list[str]:
        return sorted(row.system for row in await self._rows(_SYSTEMS_OWNED, owner=owner_id))

    async def factions(self) -> list[str]:
        one_each = (
            select(func.min(units.c.id))
            .where(units.c.guild_id == GUILD, units.c.faction_key.is_not(None))
            .group_by(units.c.faction_key)
        )
        rows = await self._rows(_UNITS.where(units.c.id.in_(one_each)))
        return sorted((_unit(row).faction or "" for row in rows), key=name_key)

    async def add(self, *new: Unit) -> None:
        """Saves new units and gives them their ids."""
        statement = insert(units).returning(units.c.id, units.c.key)
        living = {name_key(unit.name): unit for unit in new if not unit.deleted}
        # A batch comes back in no fixed order. A key tells whose id each is; the rest go singly.
        for batch in [list(living.values()), *([unit] for unit in new if unit.deleted)]:
            rows = [{"guild_id": self.guild_id, **_columns(unit)} for unit in batch]
            for row in await self._connection.execute(statement, rows) if rows else ():
                living.get(row.key, batch[0]).id = row.id

    async def save(self, *changed: Unit) -> None:
        await self._run_many(_UPDATE, [{"unit": unit.id, **_columns(unit)} for unit in changed])

    async def remove(self, unit: Unit) -> None:
        """A unit that a battle names is kept out of sight; any other is gone."""
        unit.deleted = True
        named = or_(battles.c.attacker_id == unit.id, battles.c.target_id == unit.id)
        if await self._rows(select(battles.c.id).where(named).limit(1)):
            await self.save(unit)
        else:
            await self._run(delete(units).where(units.c.guild_id == GUILD, units.c.id == unit.id))


def _unit(row: Row[Any, Any]) -> Unit:
    unit = Unit.model_validate_json(row.data)
    unit.id = row.id
    return unit


def _columns(unit: Unit) -> dict[str, Any]:
    return {
        "key": None if unit.deleted else name_key(unit.name),
        "name": unit.name,
        "system": unit.sheet.system,
        "owner_id": unit.owner_id,
        "faction_key": short_key(unit.faction) if unit.faction and not unit.deleted else None,
        "data": unit.model_dump_json(exclude={"id"}),
    }


def _shape(wanted: UnitFilter) -> tuple[tuple[str, ...] | None, bool, bool, bool]:
    systems = None if wanted.systems is None else tuple(wanted.systems)
    return systems, wanted.owner_id is not None, wanted.ownerless, wanted.faction_key is not None


def _values(wanted: UnitFilter) -> dict[str, Any]:
    return {"owner": wanted.owner_id, "faction": wanted.faction_key}


def _narrow(
    query: Select[*tuple[Any, ...]],
    systems: Sequence[str] | None,
    owned: bool,
    ownerless: bool,
    faction: bool,
) -> Select[*tuple[Any, ...]]:
    query = query.where(units.c.key.is_not(None))
    if systems is not None:
        query = query.where(or_(*(units.c.system == system for system in systems)))
    owners = [units.c.owner_id == bindparam("owner")] * owned
    if owners := owners + [units.c.owner_id.is_(None)] * ownerless:
        query = query.where(or_(*owners))
    return query.where(units.c.faction_key == bindparam("faction")) if faction else query


@cache
def _suggestions(
    systems: tuple[str, ...] | None, owned: bool, ownerless: bool, faction: bool
) -> Select[*tuple[Any, ...]]:
    """Built once for each shape of filter: autocomplete runs on every keystroke."""
    names = select(units.c.name, units.c.key).where(units.c.guild_id == GUILD)
    names = _narrow(names, systems, owned, ownerless, faction)
    tiers = (
        names.add_columns(literal_column(str(tier)).label("tier"))
        .where(units.c.key.like(bindparam(pattern), escape="/"))
        .order_by(units.c.key)
        .limit(bindparam("limit"))
        .subquery()
        for tier, pattern in enumerate(("start", "part"))
    )
    both = union_all(*(select(tier) for tier in tiers)).subquery()
    return select(both.c.name).order_by(both.c.tier, both.c.key)
