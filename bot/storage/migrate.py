"""Brings a database up to this version's schema."""

from importlib.resources import files
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection
from sqlalchemy.exc import ArgumentError, DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from bot.storage.database import StorageFault
from bot.storage.engines import async_url, sqlite_writer


async def migrate(url: str) -> None:
    try:
        await _migrate(url)
    except DBAPIError as error:
        raise StorageFault(str(error.orig)) from error
    except (OSError, ArgumentError, ImportError) as error:
        raise StorageFault(str(error)) from error


async def _migrate(url: str) -> None:
    parsed = async_url(url)
    if parsed.get_backend_name() == "sqlite":
        if parsed.database in (None, "", ":memory:"):
            raise StorageFault("a SQLite DATABASE_URL must name a file")
        Path(str(parsed.database)).parent.mkdir(parents=True, exist_ok=True)
        # With foreign keys on, rebuilding a table would delete the rows that refer to it.
        engine = sqlite_writer(url, foreign_keys=False)
    else:
        engine = create_async_engine(parsed)
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(files("migrations")).replace("%", "%%"))
    command.upgrade(config, "head")
