"""The rules: data and pure functions, with no I/O, clock or prose."""

import sys

from engine.moved import Finder

sys.meta_path.insert(0, Finder())

# The version of each system that has not raised its own.
ENGINE_VERSION = 1
