"""Alembic's entry point. `bot.storage.migrate` hands it an open transaction."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], render_as_batch=True)
with context.begin_transaction():
    context.run_migrations()
