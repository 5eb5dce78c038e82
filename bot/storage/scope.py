"""Queries that can only see one server."""

from collections.abc import Iterable, Sequence

from sqlalchemy import BigInteger, bindparam

from bot.storage.link import Link, Row, Statement, Values

GUILD = bindparam("guild", type_=BigInteger)
"""The server of the transaction that runs the statement."""


class Scoped:
    def __init__(self, link: Link, guild_id: int) -> None:
        self._link = link
        self.guild_id = guild_id

    async def _rows(self, query: Statement, **values: object) -> Sequence[Row]:
        return await self._link.rows(query, {"guild": self.guild_id, **values})

    async def _run(self, statement: Statement, **values: object) -> None:
        await self._run_many(statement, [values])

    async def _run_many(self, statement: Statement, rows: Iterable[Values]) -> None:
        await self._link.write(statement, *({"guild": self.guild_id, **row} for row in rows))
