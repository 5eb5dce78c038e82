"""One connection to SQLite.

SQLAlchemy compiles each statement and aiosqlite runs it, with no engine between them: its layers
and its four trips to the connection's thread for each statement were most of a command's time.
Here a read is one trip, and writes travel with the next read or with the commit.
"""

import sqlite3
from collections import namedtuple
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, cast

import aiosqlite
from sqlalchemy import Insert, Table
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError

from bot.storage.engines import sqlite_pragmas, try_opening
from bot.storage.link import Row, Statement, Values

_DIALECT = sqlite.dialect(paramstyle="named")

_Step = tuple[str, Values]


class _Compiled:
    def __init__(self, statement: Statement, names: tuple[str, ...]) -> None:
        self._sql = statement.compile(dialect=_DIALECT, column_keys=list(names))
        binds = self._sql.bind_names.items()
        self._constants = {name: bind.value for bind, name in binds if not bind.required}
        self._takes_lists = any(bind.expanding for bind, _ in binds)

    def step(self, values: Values) -> _Step:
        if self._takes_lists:
            expanded = self._sql.construct_expanded_state(values)
            return expanded.statement, expanded.parameters
        return self._sql.string, {**self._constants, **values}


_compiled = lru_cache(maxsize=256)(_Compiled)


@cache
def _row_type(columns: tuple[tuple[Any, ...], ...]) -> Any:
    return namedtuple("Row", [column[0] for column in columns], rename=True)


def _run(connection: sqlite3.Connection, steps: list[_Step]) -> list[Row]:
    """On the connection's thread. Returns the rows of the last step."""
    try:
        for sql, values in steps:
            cursor = connection.execute(sql, values)
            rows = cursor.fetchall()
    except sqlite3.Error as error:
        raise DBAPIError.instance(sql, None, error, sqlite3.Error) from error
    return list(map(_row_type(cursor.description)._make, rows)) if rows else []


class SqliteLink:
    """It opens on first use."""

    locks_rows = False

    def __init__(self, path: Path, *, writer: bool) -> None:
        self._path, self._writer = path, writer
        self._connection: Any = None
        self._waiting: list[_Step] = []
        self.fault: BaseException | None = None
        """Why a trip has failed since the last rollback, leaving it unknown what has run."""

    async def rows(self, statement: Statement, values: Values) -> Sequence[Row]:
        return await self._trip(_compiled(statement, tuple(values)).step(values))

    async def write(self, statement: Statement, *each: Values) -> None:
        self._waiting += (_compiled(statement, tuple(values)).step(values) for values in each)

    def insert_if_absent(self, table: Table) -> Insert:
        return _insert_if_absent(table)

    def queue(self, *commands: str) -> None:
        self._waiting += ((command, {}) for command in commands)

    async def commit(self) -> None:
        await self._trip(("COMMIT", {}))

    async def rollback(self) -> None:
        self._waiting, self.fault = [], None
        if self._connection:  # It queues behind a trip that was cancelled but still runs.
            await self._connection.rollback()

    async def _trip(self, last: _Step) -> list[Row]:
        steps, self._waiting = [*self._waiting, last], []
        try:
            connection = self._connection or await self._open()
            return cast(list[Row], await connection._execute(_run, connection._conn, steps))
        except BaseException as error:
            self.fault = error
            raise

    async def _open(self) -> Any:
        try_opening(self._path)
        connection: Any = aiosqlite.connect(self._path, isolation_level=None)
        connection._thread.daemon = True  # So that nothing holds up an exit.
        try:
            await connection
            steps: list[_Step] = [(p, {}) for p in sqlite_pragmas(writer=self._writer)]
            await connection._execute(_run, connection._conn, steps)
        except BaseException:
            await connection.close()
            raise
        self._connection = connection
        return connection

    async def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.close()


@cache
def _insert_if_absent(table: Table) -> Insert:
    return sqlite.insert(table).on_conflict_do_nothing().returning(table)
