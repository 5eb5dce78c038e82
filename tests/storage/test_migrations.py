import asyncio
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Column, MetaData, Text

from bot.storage import migrate as migrating
from bot.storage import schema, tables
from bot.storage.engines import StorageFault, sqlite_path, sqlite_url
from bot.storage.migrate import migrate, revision_at, snapshot
from engine.refusal import Refusal
from migrations.__main__ import write_migration
from tests.support.databases import dump, execute, last_ids, postgres_only, sqlite_only, wait_for

REBUILD = [
    "for name in ('campaigns', 'units', 'battles'):",
    "    counts = {'sqlite_autoincrement': name != 'campaigns'}",
    "    how = 'always' if op.get_bind().dialect.name == 'sqlite' else 'auto'",
    "    with op.batch_alter_table(name, recreate=how, table_kwargs=counts) as batch:",
    "        batch.add_column(sa.Column('motto', sa.Text()))",
]


async def differences(url, metadata):
    def compare(connection):
        options = {"version_table": schema.VERSION_TABLE, "compare_server_default": True}
        return compare_metadata(MigrationContext.configure(connection, opts=options), metadata)

    async with snapshot(url) as connection:
        return await connection.run_sync(compare)


def layout(connection):
    """What Alembic does not compare."""
    return {
        table.name: (
            [column.name for column in table.primary_key],
            {column.name: getattr(column.type, "collation", None) for column in table.columns},
        )
        for table in schema.stored_tables(connection).sorted_tables
        if table.name != schema.VERSION_TABLE
    }, set(schema.last_ids(connection))


async def test_the_migrations_build_what_the_tables_describe(database_url, blank_url):
    assert await differences(database_url, tables.metadata) == []
    async with snapshot(database_url) as migrated, migrating.exclusive(blank_url) as described:
        await described.run_sync(tables.metadata.create_all)
        assert await migrated.run_sync(layout) == await described.run_sync(layout), (
            'a rebuilt table needs table_kwargs={"sqlite_autoincrement": True} to keep its counter'
        )


def test_the_files_names_give_the_revisions_in_order():
    chain = ScriptDirectory(schema.SCRIPTS).walk_revisions()
    assert [script.revision for script in chain] == schema.revisions()[::-1]


def test_a_usual_start_does_not_import_alembic(database_url):
    start = (
        "import asyncio, sys, bot.storage.migrate as m;"
        "asyncio.run(m.migrate(sys.argv[1])); print('alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", start, database_url]).strip() == b"False"


async def test_rebuilding_tables_keeps_their_rows_children_and_counters(
    campaign_url, add_migration
):
    before, counters = await dump(campaign_url), await last_ids(campaign_url)
    assert counters["units"] > max(row["id"] for row in before["units"])
    revision = add_migration(*REBUILD)
    await migrate(campaign_url)

    for name in ("campaigns", "units", "battles"):
        before[name] = [row | {"motto": None} for row in before[name]]
    assert await dump(campaign_url) == before | {schema.VERSION_TABLE: [{"version_num": revision}]}
    assert await last_ids(campaign_url) == counters


@sqlite_only
async def test_a_copy_is_kept_before_each_upgrade_and_at_no_other_start(
    campaign_url, add_migration
):
    folder = sqlite_path(campaign_url).parent
    had = set(folder.iterdir())
    for table in ("drafts", "announcements"):
        before, revision = await dump(campaign_url), await revision_at(campaign_url)
        add_migration(f"op.execute('DELETE FROM {table}')")
        await migrate(campaign_url)
        await migrate(campaign_url)

        copy = folder / f"warpost.schema-{revision}.db"
        had.add(copy)
        assert set(folder.iterdir()) == had
        assert await dump(sqlite_url(copy)) == before
        assert (await dump(campaign_url))[table] == []


@sqlite_only
async def test_without_its_copy_no_upgrade_happens(campaign_url, add_migration, monkeypatch):
    def full_disk(_descriptor):
        raise OSError("No space left on device")

    before = await dump(campaign_url)
    add_migration(*REBUILD)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(StorageFault, match="No space"):
        await migrate(campaign_url)
    assert await dump(campaign_url) == before


@pytest.mark.parametrize("mistake", ["DELETE FROM nowhere", "DELETE FROM units"])
async def test_an_upgrade_that_fails_or_leaves_orphans_changes_nothing(
    campaign_url, add_migration, mistake
):
    before = await dump(campaign_url)
    add_migration("op.add_column('units', sa.Column('motto', sa.Text()))")
    add_migration("op.drop_table('drafts')", f"op.execute({mistake!r})")
    with pytest.raises(StorageFault):
        await migrate(campaign_url)
    assert await dump(campaign_url) == before


async def test_of_many_starts_at_once_one_migrates(blank_url, add_migration):
    def start_four():
        starts = asyncio.gather(*(migrate(blank_url) for _ in range(4)), return_exceptions=True)
        return asyncio.wait_for(starts, 30)

    assert await start_four() == [None] * 4
    add_migration("op.execute('INSERT INTO pulses SELECT count(*), 0, 0 FROM pulses')")
    assert await start_four() == [None] * 4
    assert len((await dump(blank_url))["pulses"]) == 1


@sqlite_only
async def test_a_start_outwaits_a_long_migration(blank_url, monkeypatch):
    monkeypatch.setattr("bot.storage.engines._BUSY_MILLISECONDS", 1)
    async with migrating.exclusive(blank_url) as other:
        await other.run_sync(schema.upgrade)
        start = asyncio.create_task(migrate(blank_url))
        await asyncio.sleep(0.2)
        assert not start.done()
    await start


@pytest.mark.parametrize(
    ("statements", "code"),
    [
        (["CREATE TABLE units (name TEXT)"], "host-database-foreign"),
        (
            ["CREATE TABLE alembic_version AS SELECT '0001' AS version_num"],
            "host-database-foreign",
        ),
        (["CREATE TABLE warpost_version AS SELECT '9999' AS version_num"], "host-database-newer"),
    ],
)
def test_a_newer_or_foreign_database_is_refused_untouched(blank_url, statements, code):
    if path := sqlite_path(blank_url):
        path.parent.mkdir()
        with closing(sqlite3.connect(path)) as plain:  # Not in our journal mode.
            plain.executescript(";".join(statements))
    else:
        wait_for(execute(blank_url, *statements))

    def state():
        files = {file: file.read_bytes() for file in path.parent.iterdir()} if path else None
        return files, wait_for(dump(blank_url))

    before = state()
    with pytest.raises(Refusal) as refused:
        wait_for(migrate(blank_url))
    assert refused.value.code == code
    assert state() == before


async def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("The orcs come at dawn.\n" * 50)
    with pytest.raises(StorageFault, match="not a database"):
        await migrate(sqlite_url(notes))
    assert notes.read_text() == "The orcs come at dawn.\n" * 50


@sqlite_only
async def test_a_read_only_file_is_noticed_at_the_start(database_url, monkeypatch):
    monkeypatch.setattr(os, "access", lambda _path, _mode: False)  # Root may write any file.
    with pytest.raises(StorageFault, match="Permission denied"):
        await migrate(database_url)


@postgres_only
async def test_an_address_is_taken_as_hosts_hand_it_out(blank_url):
    await migrate(blank_url.replace("postgresql://", "postgres://") + "?sslmode=disable")
    assert await revision_at(blank_url.replace("://", "+asyncpg://")) == schema.revisions()[-1]
    with pytest.raises(StorageFault, match="SSL"):
        await migrate(f"{blank_url}?sslmode=require")


async def test_a_change_to_the_tables_becomes_a_migration(campaign_url, scripts, monkeypatch):
    changed = MetaData(naming_convention=tables.metadata.naming_convention)
    for table in tables.metadata.sorted_tables:
        table.to_metadata(changed)
    changed.tables["units"].append_column(Column("motto", Text))
    monkeypatch.setattr(tables, "metadata", changed)
    following = f"{int(schema.revisions()[-1]) + 1:04}"

    assert write_migration("Add mottos").name == f"v{following}_add_mottos.py"
    await migrate(campaign_url)
    assert await revision_at(campaign_url) == following
    assert await differences(campaign_url, changed) == []
