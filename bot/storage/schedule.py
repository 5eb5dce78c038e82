"""The only queries that span servers: what is due on a shard."""

from typing import NamedTuple

from sqlalchemy import BigInteger, ColumnElement, func, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.storage.engines import insert_if_absent
from bot.storage.tables import announcements, battles, campaigns, pulses

_BATCH = 100


class Shard(NamedTuple):
    id: int
    of: int

    def holds(self, guild_id: ColumnElement[int]) -> ColumnElement[bool]:
        # Discord's own formula: (guild_id >> 22) % shard_count.
        return guild_id.cast(BigInteger) // (1 << 22) % self.of == self.id


class Schedule:
    def __init__(self, connection: AsyncConnection, shard: Shard) -> None:
        self._connection = connection
        self._shard = shard

    async def due_lanes(self, now: int) -> list[tuple[int, int]]:
        """As (server, lane)."""
        table = announcements.c
        query = select(table.guild_id, table.lane).distinct().limit(_BATCH)
        due = query.where(table.due_at <= now, self._shard.holds(table.guild_id))
        return [(row.guild_id, row.lane) for row in await self._connection.execute(due)]

    async def stuck_servers(self) -> list[int]:
        """Those with an announcement that is no longer retried."""
        table = announcements.c
        stuck = table.due_at.is_(None) & self._shard.holds(table.guild_id)
        return list(await self._connection.scalars(select(table.guild_id).distinct().where(stuck)))

    async def due_battles(self, now: int) -> list[tuple[int, int]]:
        """As (server, battle), the most overdue first."""
        query = select(battles.c.guild_id, battles.c.id).order_by(battles.c.due_at).limit(_BATCH)
        due = query.where(battles.c.due_at <= now, self._shard.holds(battles.c.guild_id))
        return [(row.guild_id, row.id) for row in await self._connection.execute(due)]

    async def pulse(self, now: int) -> int | None:
        """Notes that the shard is listening, and returns when its servers were last heard."""
        ours = (pulses.c.shard_count == self._shard.of) & (pulses.c.shard_id == self._shard.id)
        # The lock makes a second process on this shard wait, so downtime is made up for once.
        own = await self._connection.scalar(select(pulses.c.at).where(ours).with_for_update())
        # Under another shard count, these servers may have been heard since.
        other_layouts = pulses.c.shard_count != self._shard.of
        other = await self._connection.scalar(select(func.max(pulses.c.at)).where(other_layouts))
        if own is not None:
            await self._connection.execute(update(pulses).where(ours).values(at=max(now, own)))
            return int(max(own, other or 0))
        row = {"shard_count": self._shard.of, "shard_id": self._shard.id, "at": now}
        first = await self._connection.execute(insert_if_absent(self._connection, pulses), row)
        return other if first.rowcount else None

    async def delay_deadlines(self, seconds: int) -> None:
        waiting = battles.c.due_at.is_not(None) & self._shard.holds(battles.c.guild_id)
        # A use case that has already read its battle would save the old deadline over the new.
        servers = campaigns.c.guild_id.in_(select(battles.c.guild_id).where(waiting))
        lock = select(campaigns.c.guild_id).where(servers).order_by(campaigns.c.guild_id)
        await self._connection.execute(lock.with_for_update(key_share=True))
        later = {"due_at": battles.c.due_at + seconds, "deadline": battles.c.deadline + seconds}
        await self._connection.execute(update(battles).where(waiting).values(later))
