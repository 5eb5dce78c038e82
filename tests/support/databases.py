"""Databases to test on. With WARPOST_TEST_POSTGRES set to a server's URL, they are PostgreSQL."""

import asyncio
import os
import secrets
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import asyncpg
import pytest
from sqlalchemy import inspect, make_url, text

from bot.storage import schema
from bot.storage.backups import restore
from bot.storage.engines import sqlite_path
from bot.storage.migrate import exclusive, migrate, snapshot

POSTGRES = os.environ.get("WARPOST_TEST_POSTGRES")

postgres_only = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL: make test-postgres")
sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="is about the SQLite file")


def wait_for(work):
    """Runs a coroutine from a plain fixture, and leaves the test's own loop alone."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@contextmanager
def postgres_database(options=""):
    """The URL of a new database, made with these options of CREATE DATABASE."""
    name = f"warpost_{secrets.token_hex(6)}"
    wait_for(administer(f"CREATE DATABASE {name} {options}"))
    try:
        yield make_url(POSTGRES).set(database=name).render_as_string(hide_password=False)
    finally:
        wait_for(administer(f"DROP DATABASE {name} WITH (FORCE)"))


async def administer(statement):
    connection = await asyncpg.connect(POSTGRES)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


async def execute(url, *statements):
    async with exclusive(url) as connection:
        for statement in statements:
            await connection.execute(text(statement))


async def dump(url):
    """Every row of every table, by the table's name."""
    async with snapshot(url) as connection:
        tables = {}
        for name in await connection.run_sync(lambda plain: inspect(plain).get_table_names()):
            rows = await connection.execute(text(f"SELECT * FROM {name}"))
            tables[name] = [row._asdict() for row in sorted(rows, key=repr)]
        return tables


async def load_campaign(file, url):
    """Puts a stored database at `url`, as a host would, and starts on it."""
    if path := sqlite_path(url):
        path.parent.mkdir(exist_ok=True)
        shutil.copy(file, path)
    else:
        await restore(file, url)
    await migrate(url)


async def last_ids(url):
    async with snapshot(url) as connection:
        return await connection.run_sync(schema.last_ids)
