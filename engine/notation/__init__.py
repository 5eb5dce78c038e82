"""Dice and formulas as people write them. `/roll` and rulebooks share this one grammar."""

from engine.notation.pools import MAX_SIDES
from engine.notation.sums import MAX_DICE, MAX_LENGTH, MAX_NUMBER, Part, Rolled, parse, roll

__all__ = ["MAX_DICE", "MAX_LENGTH", "MAX_NUMBER", "MAX_SIDES", "Part", "Rolled", "parse", "roll"]
