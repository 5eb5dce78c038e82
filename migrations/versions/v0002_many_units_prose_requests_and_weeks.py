"""Battles of many units, prose, requests for approval, past weeks, and looser search."""

import json

import sqlalchemy as sa
from alembic import op

from engine.names import loose_key, sort_key

revision = "0002"
down_revision = "0001"

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    _participants()
    _passages()
    _requests_and_weeks()
    _unit_keys()
    op.add_column("campaigns", sa.Column("left_at", sa.BigInteger()))
    _index("campaigns", "left_at")
    op.add_column("announcements", sa.Column("posted_after", sa.BigInteger()))


def _participants() -> None:
    op.create_table(
        "participants",
        sa.Column("unit_id", ROW_ID, nullable=False),
        sa.Column("battle_id", ROW_ID, nullable=False),
        sa.ForeignKeyConstraint(["unit_id"], ["units.id"], name="fk_participants_unit_id"),
        _of_battle("participants"),
        sa.PrimaryKeyConstraint("unit_id", "battle_id", name="pk_participants"),
    )
    _index("participants", "battle_id")
    op.execute(
        "INSERT INTO participants (unit_id, battle_id) SELECT attacker_id, id FROM battles"
        " UNION SELECT target_id, id FROM battles WHERE target_id IS NOT NULL"
    )


def _passages() -> None:
    op.create_table(
        "passages",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("battle_id", ROW_ID, nullable=False),
        sa.Column("round", sa.Integer(), nullable=False),
        sa.Column("author_id", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        _of_battle("passages"),
        _of_campaign("passages"),
        sa.PrimaryKeyConstraint("id", name="pk_passages"),
        sqlite_autoincrement=True,
    )
    for column in ("author_id", "battle_id", "guild_id"):
        _index("passages", column)


def _requests_and_weeks() -> None:
    op.create_table(
        "requests",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        _of_campaign("requests"),
        sa.PrimaryKeyConstraint("id", name="pk_requests"),
        sqlite_autoincrement=True,
    )
    _index("requests", "guild_id", "user_id")
    op.create_table(
        "weeks",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("week", sa.Integer(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        _of_campaign("weeks"),
        sa.PrimaryKeyConstraint("guild_id", "week", name="pk_weeks"),
    )


def _unit_keys() -> None:
    op.add_column("units", sa.Column("loose_key", KEY))
    op.add_column("units", sa.Column("sort_key", KEY))
    op.add_column("units", sa.Column("hidden", sa.Boolean()))
    connection = op.get_bind()
    fill = "UPDATE units SET loose_key = :loose, sort_key = :sort, hidden = :hidden WHERE id = :id"
    rows = [
        {
            "id": unit_id,
            "loose": loose_key(name),
            "sort": sort_key(name),
            "hidden": json.loads(data).get("hidden", False),
        }
        for unit_id, name, data in connection.execute(sa.text("SELECT id, name, data FROM units"))
    ]
    if rows:
        connection.execute(sa.text(fill), rows)
    op.drop_index("ix_units_suggestions", "units")
    searched = ["guild_id", "sort_key", "loose_key", "key", "system", "owner_id", "name"]
    op.create_index("ix_units_suggestions", "units", searched)


def _index(table: str, *columns: str) -> None:
    op.create_index("_".join(("ix", table, *columns)), table, columns)


def _of_battle(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_battle_id"
    return sa.ForeignKeyConstraint(["battle_id"], ["battles.id"], name=name, ondelete="CASCADE")


def _of_campaign(table: str) -> sa.ForeignKeyConstraint:
    name = f"fk_{table}_guild_id"
    return sa.ForeignKeyConstraint(
        ["guild_id"], ["campaigns.guild_id"], name=name, ondelete="CASCADE"
    )
