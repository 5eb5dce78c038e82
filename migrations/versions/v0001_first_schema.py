"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

ROW_ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
KEY = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def upgrade() -> None:
    op.create_table(
        "campaigns",
        sa.Column("guild_id", sa.BigInteger(), autoincrement=False, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("guild_id", name=op.f("pk_campaigns")),
    )
    op.create_table(
        "pulses",
        sa.Column("shard_count", sa.Integer(), nullable=False),
        sa.Column("shard_id", sa.Integer(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("shard_count", "shard_id", name=op.f("pk_pulses")),
    )
    op.create_table(
        "announcements",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("lane", ROW_ID, nullable=False),
        sa.Column("channel_id", sa.BigInteger(), nullable=True),
        sa.Column("worker", sa.Text(), nullable=False),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("problem", sa.Text(), nullable=True),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"],
            ["campaigns.guild_id"],
            name=op.f("fk_announcements_guild_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_announcements")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_announcements_due_at"), "announcements", ["due_at"])
    op.create_index(op.f("ix_announcements_guild_id_lane"), "announcements", ["guild_id", "lane"])
    op.create_table(
        "drafts",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("user_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"],
            ["campaigns.guild_id"],
            name=op.f("fk_drafts_guild_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_drafts")),
        sa.UniqueConstraint(
            "guild_id", "user_id", "kind", name=op.f("uq_drafts_guild_id_user_id_kind")
        ),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "library",
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("key", KEY, nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"],
            ["campaigns.guild_id"],
            name=op.f("fk_library_guild_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("guild_id", "kind", "key", name=op.f("pk_library")),
    )
    op.create_table(
        "units",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("key", KEY, nullable=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("system", sa.Text(), nullable=False),
        sa.Column("owner_id", sa.BigInteger(), nullable=True),
        sa.Column("faction_key", sa.Text(), nullable=True),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guild_id"], ["campaigns.guild_id"], name=op.f("fk_units_guild_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_units")),
        sa.UniqueConstraint("guild_id", "key", name=op.f("uq_units_guild_id_key")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_units_guild_id_owner_id"), "units", ["guild_id", "owner_id"])
    op.create_index(
        "ix_units_suggestions", "units", ["guild_id", "key", "system", "owner_id", "name"]
    )
    op.create_table(
        "battles",
        sa.Column("id", ROW_ID, nullable=False),
        sa.Column("guild_id", sa.BigInteger(), nullable=False),
        sa.Column("number", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attacker_id", ROW_ID, nullable=False),
        sa.Column("target_id", ROW_ID, nullable=True),
        sa.Column("channel_id", sa.BigInteger(), nullable=False),
        sa.Column("parent_id", sa.BigInteger(), nullable=True),
        sa.Column("message_id", sa.BigInteger(), nullable=True),
        sa.Column("deadline", sa.BigInteger(), nullable=True),
        sa.Column("due_at", sa.BigInteger(), nullable=True),
        sa.Column("touched", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["attacker_id"], ["units.id"], name=op.f("fk_battles_attacker_id")),
        sa.ForeignKeyConstraint(
            ["guild_id"],
            ["campaigns.guild_id"],
            name=op.f("fk_battles_guild_id"),
            ondelete="CASCADE",
        ),
        sa.ForeignKeyConstraint(["target_id"], ["units.id"], name=op.f("fk_battles_target_id")),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_battles")),
        sa.UniqueConstraint("guild_id", "number", name=op.f("uq_battles_guild_id_number")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_battles_attacker_id"), "battles", ["attacker_id"])
    op.create_index(op.f("ix_battles_due_at"), "battles", ["due_at"])
    op.create_index(
        op.f("ix_battles_guild_id_status_touched"), "battles", ["guild_id", "status", "touched"]
    )
    op.create_index(op.f("ix_battles_target_id"), "battles", ["target_id"])
    op.create_table(
        "engagements",
        sa.Column("unit_id", ROW_ID, nullable=False),
        sa.Column("battle_id", ROW_ID, nullable=False),
        sa.ForeignKeyConstraint(
            ["battle_id"], ["battles.id"], name=op.f("fk_engagements_battle_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["unit_id"], ["units.id"], name=op.f("fk_engagements_unit_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("unit_id", name=op.f("pk_engagements")),
    )
    op.create_index(op.f("ix_engagements_battle_id"), "engagements", ["battle_id"])
    op.create_table(
        "entries",
        sa.Column("battle_id", ROW_ID, nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("actor_id", sa.BigInteger(), nullable=True),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(
            ["battle_id"], ["battles.id"], name=op.f("fk_entries_battle_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("battle_id", "position", name=op.f("pk_entries")),
    )
