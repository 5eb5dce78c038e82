"""`/start` and practice fights."""

COGS = ()
