"""Databases to test on. With WARPOST_TEST_POSTGRES set to a server's URL, they are PostgreSQL."""

import asyncio
import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import asyncpg
import pytest
from sqlalchemy import make_url, select, text

from bot.storage import schema
from bot.storage.migrate import exclusive, snapshot

POSTGRES = os.environ.get("WARPOST_TEST_POSTGRES")

postgres_only = pytest.mark.skipif(not POSTGRES, reason="needs PostgreSQL: make test-postgres")
sqlite_only = pytest.mark.skipif(bool(POSTGRES), reason="is about the SQLite file")


def wait_for(work):
    """Runs a coroutine from a plain fixture, and leaves the test's own loop alone."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


@contextmanager
def postgres_database(like=None):
    """The URL of a new database: an empty one, or a copy of the one at `like`."""
    name = f"warpost_{secrets.token_hex(6)}"
    template = make_url(like).database if like else "template1"
    wait_for(administer(f"CREATE DATABASE {name} TEMPLATE {template}"))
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
        tables = (await connection.run_sync(schema.stored_tables)).tables
        return {
            name: [
                row._asdict()
                for row in await connection.execute(select(table).order_by(*table.primary_key))
            ]
            for name, table in tables.items()
        }
