"""An aiosqlite connection that takes one trip to its thread for each statement.

The stock cursor takes four: to open, execute, fetch and close. Those trips, not SQLite, were most
of the time that a command took. It fetches each result whole, so it is not for streaming.
"""

import sqlite3
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

_CHUNK_SIZE = 64


class _Cursor:
    """As much of a cursor as SQLAlchemy's adapter uses."""

    def __init__(self, connection: Any) -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._connection._execute(self._run, sqlite3.Connection.execute, sql, parameters)

    async def executemany(self, sql: str, rows: Any) -> None:
        await self._connection._execute(self._run, sqlite3.Connection.executemany, sql, rows)

    def _run(self, method: Callable[..., sqlite3.Cursor], sql: str, parameters: Any) -> None:
        cursor = method(self._connection._conn, sql, parameters)
        self._rows = cursor.fetchall()
        self.description = cursor.description
        self.rowcount, self.lastrowid = cursor.rowcount, cursor.lastrowid

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []


class _Connection(aiosqlite.Connection):
    def cursor(self) -> Any:
        return _Cursor(self)


def try_opening(path: Path) -> None:
    """If aiosqlite fails at this itself, its thread outlives the loop and prints a traceback."""
    sqlite3.connect(path).close()


async def connect(path: Path) -> aiosqlite.Connection:
    try_opening(path)
    connection = _Connection(partial(sqlite3.connect, path, check_same_thread=False), _CHUNK_SIZE)
    connection._thread.daemon = True  # As SQLAlchemy sets it, so that nothing holds up an exit.
    return await connection
