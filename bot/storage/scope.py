"""Queries that can only see one server."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import BigInteger, Executable, Row, bindparam
from sqlalchemy.ext.asyncio import AsyncConnection

GUILD = bindparam("guild", type_=BigInteger)
"""The server of the transaction that runs the statement."""


class Scoped:
    def __init__(self, connection: AsyncConnection, guild_id: int) -> None:
        self._connection = connection
        self.guild_id = guild_id

    async def _rows(self, query: Executable, **values: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return (await self._connection.execute(query, {"guild": self.guild_id, **values})).all()

    async def _run(self, statement: Executable, **values: object) -> int:
        """Returns how many rows it changed."""
        result = await self._connection.execute(statement, {"guild": self.guild_id, **values})
        return result.rowcount

    async def _run_many(self, statement: Executable, rows: Sequence[dict[str, Any]]) -> None:
        if rows:
            scoped = [{"guild": self.guild_id, **row} for row in rows]
            await self._connection.execute(statement, scoped)
