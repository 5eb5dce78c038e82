"""The Discord bot around the engine."""

import engine  # noqa: F401  It keeps the import paths of earlier releases working.
