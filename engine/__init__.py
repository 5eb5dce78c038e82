"""The rules: data and pure functions, with no I/O, clock or prose."""

import sys

from engine.moved import Finder

sys.meta_path.insert(0, Finder())

# Raise this with any change to what a round does. Entries carry it, so a fix rewrites no history.
ENGINE_VERSION = 1
