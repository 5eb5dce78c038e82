"""One server's campaign in bulk: logs as stored text, and erasing it all."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, delete, insert, select

from bot.storage.records.battle import Battle
from bot.storage.scope import GUILD, Scoped
from bot.storage.tables import (
    announcements,
    battles,
    campaigns,
    drafts,
    entries,
    library,
    requests,
    units,
    weeks,
)

_LOG = (
    select(entries)
    .join(battles)
    .where(battles.c.guild_id == GUILD, entries.c.battle_id.in_(bindparam("ids", expanding=True)))
    .order_by(entries.c.battle_id, entries.c.position)
)
_ADD_LOGS = insert(entries)
_EMPTY = [
    delete(table).where(table.c.guild_id == GUILD)
    for table in (announcements, drafts, requests, weeks, battles, units, library)
]
_ERASE = delete(campaigns).where(campaigns.c.guild_id == GUILD)


class LogRow(NamedTuple):
    battle_id: int
    position: int
    actor_id: int | None
    at: int
    data: str


class Bulk(Scoped):
    async def logs(self, of: Sequence[Battle]) -> list[LogRow]:
        """As far as the battles know them, should play have gone on since they were read."""
        length = {battle.id: battle.entries for battle in of}
        rows = await self._rows(_LOG, ids=list(length))
        return [LogRow(*row) for row in rows if row.position < length[row.battle_id]]

    async def add_logs(self, rows: Sequence[LogRow]) -> None:
        await self._run_many(_ADD_LOGS, (row._asdict() for row in rows))

    async def empty(self) -> None:
        """Leaves only the campaign's own row. Logs and engagements go with their battles."""
        for statement in _EMPTY:
            await self._run(statement)

    async def erase(self) -> None:
        await self.empty()
        await self._run(_ERASE)
