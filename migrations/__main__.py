"""Writes the next migration, from how `bot.storage.tables` differs from the last one.

python -m migrations "Add the units' mottos"
"""

import argparse
from pathlib import Path

from alembic import command
from sqlalchemy import create_engine

from bot.storage import schema


def write_migration(message: str) -> Path:
    number = f"{int(schema.revisions()[-1]) + 1:04}"
    engine = create_engine("sqlite://")
    with engine.begin() as connection:
        schema.upgrade(connection)
        config = schema.alembic_config(connection)
        config.set_main_option("file_template", "v%%(rev)s_%%(slug)s")
        command.revision(config, message, autogenerate=True, rev_id=number)
    engine.dispose()
    return next(schema.SCRIPTS.glob(f"versions/v{number}_*.py"))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m migrations")
    parser.add_argument("message")
    write_migration(parser.parse_args().message)
