"""Connections, set up so that a commit is durable and no update is lost."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Insert, Table, event, make_url
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.storage import one_trip
from engine.refusal import Refusal

_BUSY_MILLISECONDS = 2000
_CONNECT_SECONDS = 10
_POSTGRES_SETTINGS = {
    "application_name": "warpost",
    # Longer than SQLite's, since another process may be importing a whole campaign.
    "lock_timeout": "10s",
    # A machine that vanishes in mid-transaction would otherwise hold its locks for hours.
    "idle_in_transaction_session_timeout": "5min",
}
_READ_ONLY: dict[str, Any] = {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}


class StorageFault(Exception):
    """The database is full, locked or out of reach. The transaction was rolled back."""


@contextmanager
def faults(
    *, ours: tuple[type[Exception], ...] = (IntegrityError, ProgrammingError)
) -> Iterator[None]:
    """What is `ours` is our own mistake, not the database's state, and passes as it is."""
    try:
        yield
    except ours:
        raise
    except DBAPIError as error:
        raise StorageFault(str(error.orig)) from error
    except (PoolTimeout, OSError) as error:
        raise StorageFault(str(error) or type(error).__name__) from error


def insert_if_absent(connection: AsyncConnection, table: Table) -> Insert:
    if connection.dialect.name == "sqlite":
        return sqlite.insert(table).on_conflict_do_nothing()
    from sqlalchemy.dialects import postgresql  # Megabytes that a host on SQLite never needs.

    return postgresql.insert(table).on_conflict_do_nothing()


def sqlite_path(url: str) -> Path | None:
    """The file that `url` names, or None for PostgreSQL."""
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        raise Refusal("host-database-url") from None  # The cause may quote the password.
    if parsed.get_backend_name() in ("postgres", "postgresql") and "@" not in (parsed.host or ""):
        return None
    file = parsed.database if parsed.get_backend_name() == "sqlite" and not parsed.host else None
    if not file or file == ":memory:":
        raise Refusal("host-database-url")
    return Path(file).expanduser()


def sqlite_url(path: Path) -> str:
    return URL.create("sqlite", database=str(path)).render_as_string()


def create_engines(url: str) -> tuple[AsyncEngine, AsyncEngine]:
    """One engine for writing and one for reading."""
    path = sqlite_path(url)
    if path is None:
        return postgres_engine(url), postgres_engine(url, **_READ_ONLY)
    readers = _sqlite_engine(path, "query_only = ON", pool_size=4, **_READ_ONLY)
    return sqlite_writer(path, foreign_keys=True), readers


def sqlite_writer(path: Path, *, foreign_keys: bool) -> AsyncEngine:
    """Writers queue for the one connection, which is fair; SQLite's own lock is not."""
    keys = "ON" if foreign_keys else "OFF"
    pragmas = ("journal_mode = WAL", "synchronous = FULL", f"foreign_keys = {keys}")
    # The driver would begin only at the first write, and lose updates made since the read.
    return _beginning("BEGIN IMMEDIATE", _sqlite_engine(path, *pragmas, pool_size=1))


def sqlite_snapshots(path: Path) -> AsyncEngine:
    """Changes nothing in the file. Each transaction sees it as it was at one moment."""
    return _beginning("BEGIN", _sqlite_engine(path, "query_only = ON", streams=True, pool_size=1))


def postgres_engine(url: str, **options: Any) -> AsyncEngine:
    if find_spec("asyncpg") is None:
        raise Refusal("host-no-postgres")
    # The driver reads the address itself: it knows `sslmode` and the rest, as hosts hand them out.
    dsn = make_url(url).set(drivername="postgresql").render_as_string(hide_password=False)
    arguments = {"dsn": dsn, "timeout": _CONNECT_SECONDS, "server_settings": _POSTGRES_SETTINGS}
    # With no overflow, a busy minute opens no connections only to close them again.
    pool = {"pool_size": 8, "pool_pre_ping": True}
    return _engine(URL.create("postgresql+asyncpg"), connect_args=arguments, **pool, **options)


def _sqlite_engine(path: Path, *pragmas: str, streams: bool = False, **options: Any) -> AsyncEngine:
    if not streams:
        options["async_creator"] = partial(one_trip.connect, path)
    engine = _engine(URL.create("sqlite+aiosqlite", database=str(path)), **options)
    event.listen(engine.sync_engine, "do_connect", lambda *_: one_trip.try_opening(path))

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in (f"busy_timeout = {_BUSY_MILLISECONDS}", *pragmas):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    return engine


def _beginning(statement: str, engine: AsyncEngine) -> AsyncEngine:
    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(statement)

    return engine


def _engine(url: URL, **options: Any) -> AsyncEngine:
    # Parameters hold dice secrets, and an error's text ends up in the log.
    return create_async_engine(url, hide_parameters=True, max_overflow=0, **options)
