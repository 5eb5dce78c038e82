"""One server's battles, their logs, and the units that they hold."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Row, bindparam, delete, func, insert, or_, select, update

from bot.storage.records import OPEN, Battle, Place, Status
from bot.storage.scope import GUILD, Scoped
from bot.storage.tables import battles, engagements, entries, units
from engine.log import Entry


class Logged(NamedTuple):
    entry: Entry
    actor_id: int | None
    at: int


_MOVING = ("status", "attacker_id", "target_id", "deadline", "due_at", "touched")
_COLUMNS = ("id", "number", *_MOVING)

_OURS = battles.c.guild_id == GUILD
_BATTLES = select(battles).where(_OURS)
_BY_ID = _BATTLES.where(battles.c.id == bindparam("battle"))
_BY_NUMBER = _BATTLES.where(battles.c.number == bindparam("wanted"))
_IS_OPEN = or_(*(battles.c.status == status for status in OPEN))
_HERE = or_(battles.c.channel_id == bindparam("here"), battles.c.parent_id == bindparam("here"))
_OPEN_HERE = _BATTLES.where(_IS_OPEN, _HERE).order_by(battles.c.id)
_UPDATE = update(battles).where(_OURS, battles.c.id == bindparam("battle"))
_NOTE_CARD = _UPDATE.where(battles.c.channel_id == bindparam("was"))
_APPEND = insert(entries)


class Battles(Scoped):
    async def by_id(self, battle_id: int) -> Battle | None:
        return next(map(_battle, await self._rows(_BY_ID, battle=battle_id)), None)

    async def numbered(self, number: int) -> Battle | None:
        return next(map(_battle, await self._rows(_BY_NUMBER, wanted=number)), None)

    async def open_in(self, channel_id: int) -> list[Battle]:
        """Those in the channel or in one of its threads."""
        return [_battle(row) for row in await self._rows(_OPEN_HERE, here=channel_id)]

    async def latest(
        self,
        statuses: Collection[Status],
        *,
        channel_id: int | None = None,
        faction_key: str | None = None,
        offset: int = 0,
        limit: int | None = None,
    ) -> list[Battle]:
        """The most recently played first."""
        query = _BATTLES.where(*_among(statuses, faction_key))
        query = query if channel_id is None else query.where(_HERE)
        query = query.order_by(battles.c.touched.desc(), battles.c.id.desc())
        rows = await self._rows(query.offset(offset).limit(limit), here=channel_id)
        return [_battle(row) for row in rows]

    async def everything(self) -> Iterator[Battle]:
        """Oldest first. Each is unpacked only when it is taken, which may be on another thread."""
        return map(_battle, await self._rows(_BATTLES.order_by(battles.c.id)))

    async def count(self, statuses: Collection[Status], faction_key: str | None = None) -> int:
        query = select(func.count()).where(_OURS, *_among(statuses, faction_key))
        return int((await self._rows(query))[0][0])

    async def involving(
        self, unit_ids: Collection[int], statuses: Collection[Status] = OPEN
    ) -> list[Battle]:
        """Oldest first."""
        either = or_(battles.c.attacker_id.in_(unit_ids), battles.c.target_id.in_(unit_ids))
        query = _BATTLES.where(either, battles.c.status.in_(statuses)).order_by(battles.c.id)
        return [_battle(row) for row in await self._rows(query)]

    async def holding(self, unit_ids: Collection[int]) -> list[Battle]:
        held = select(engagements.c.battle_id).where(engagements.c.unit_id.in_(unit_ids))
        query = _BATTLES.where(battles.c.id.in_(held)).order_by(battles.c.id)
        return [_battle(row) for row in await self._rows(query)]

    async def add(self, battle: Battle) -> None:
        """Saves a new battle and gives it its id."""
        row = {"guild_id": self.guild_id, "number": battle.number, **dict(battle.place)}
        statement = insert(battles).returning(battles.c.id)
        battle.id = (await self._connection.execute(statement, row | _columns(battle))).one().id

    async def save(self, battle: Battle) -> None:
        await self._run(_UPDATE, battle=battle.id, **_columns(battle))

    async def move(self, battle_id: int, place: Place) -> None:
        await self._run(_UPDATE, battle=battle_id, **dict(place))

    async def note_card(self, battle_id: int, was: Place, place: Place) -> None:
        """Remembers the latest card, unless the GM has moved the battle meanwhile."""
        await self._run(_NOTE_CARD, battle=battle_id, was=was.channel_id, **dict(place))

    async def engage(self, battle: Battle) -> None:
        rows = [{"unit_id": unit_id, "battle_id": battle.id} for unit_id in battle.unit_ids]
        await self._connection.execute(insert(engagements), rows)

    async def release(self, battle: Battle) -> None:
        await self._run(delete(engagements).where(engagements.c.battle_id == battle.id))

    async def append(self, battle: Battle, new: Sequence[Logged]) -> None:
        """Adds to the log, and moves the battle's own state along with it."""
        rows = [
            {
                "battle_id": battle.id,
                "position": battle.entries + offset,
                "actor_id": logged.actor_id,
                "at": logged.at,
                "data": logged.entry.model_dump_json(),
            }
            for offset, logged in enumerate(new)
        ]
        if rows:
            await self._connection.execute(_APPEND, rows)
            battle.entries += len(new)
            battle.fight = new[-1].entry.fight

    async def log(self, battle: Battle) -> list[Logged]:
        """As far as `battle` knows it, should play have gone on since it was read."""
        query = select(entries).where(
            entries.c.battle_id == battle.id, entries.c.position < battle.entries
        )
        rows = await self._rows(query.order_by(entries.c.position))
        return [Logged(Entry.model_validate_json(row.data), row.actor_id, row.at) for row in rows]


def _among(statuses: Collection[Status], faction_key: str | None) -> list[ColumnElement[bool]]:
    conditions: list[ColumnElement[bool]] = [battles.c.status.in_(statuses)]
    if faction_key:
        theirs = select(units.c.id).where(
            units.c.guild_id == GUILD, units.c.faction_key == faction_key
        )
        conditions.append(or_(battles.c.attacker_id.in_(theirs), battles.c.target_id.in_(theirs)))
    return conditions


def _battle(row: Row[*tuple[Any, ...]]) -> Battle:
    columns = {name: getattr(row, name) for name in _COLUMNS}
    place = {name: getattr(row, name) for name in Place.model_fields}
    return Battle.model_validate({**json.loads(row.data), **columns, "place": place})


def _columns(battle: Battle) -> dict[str, Any]:
    data = battle.model_dump_json(exclude={*_COLUMNS, "place"})
    return {**{name: getattr(battle, name) for name in _MOVING}, "data": data}
