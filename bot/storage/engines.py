"""Connections, set up so that a commit is durable and no update is lost."""

from typing import Any

from sqlalchemy import URL, Connection, event, make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

_ASYNC_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
_BUSY_MILLISECONDS = 2000


def async_url(url: str) -> URL:
    """Takes the URL as hosts hand it out, without a driver."""
    parsed = make_url(url)
    return parsed.set(drivername=_ASYNC_DRIVERS.get(parsed.get_backend_name(), parsed.drivername))


def create_engines(url: str) -> tuple[AsyncEngine, AsyncEngine]:
    """One engine for writing and one for reading."""
    if async_url(url).get_backend_name() != "sqlite":
        return _engine(url, pool_pre_ping=True), _engine(url, pool_pre_ping=True, **_READ_ONLY)
    # Writers queue for the one connection, which is fair; SQLite's own lock is not.
    writer = sqlite_writer(url, foreign_keys=True)
    readers = _engine(url, pool_size=4, max_overflow=0, **_READ_ONLY)
    _on_connect(readers, "query_only = ON")
    return writer, readers


_READ_ONLY = {"isolation_level": "AUTOCOMMIT", "skip_autocommit_rollback": True}


def sqlite_writer(url: str, *, foreign_keys: bool) -> AsyncEngine:
    engine = _engine(url, pool_size=1, max_overflow=0)
    keys = "ON" if foreign_keys else "OFF"
    _on_connect(engine, "journal_mode = WAL", "synchronous = FULL", f"foreign_keys = {keys}")

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        # The driver would begin only at the first write, and lose updates made since the read.
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    return engine


def _engine(url: str, **options: Any) -> AsyncEngine:
    # Parameters hold dice secrets, and an error's text ends up in the log.
    return create_async_engine(async_url(url), hide_parameters=True, **options)


def _on_connect(engine: AsyncEngine, *pragmas: str) -> None:
    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.isolation_level = None
        cursor = connection.cursor()
        for pragma in (f"busy_timeout = {_BUSY_MILLISECONDS}", *pragmas):
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()
