"""A plain sum of dice and numbers as a list of parts: the interface of release 1.0.

`rolls.py` reads everything else, and is what `/roll` uses.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from engine.notation.nodes import Chain, Constant, Dice, Node, Unary
from engine.notation.parser import Unreadable, parse_formula
from engine.notation.pools import Keep, Pool, too_big
from engine.refusal import Refusal

MAX_DICE = 100
MAX_NUMBER = 1_000_000
MAX_LENGTH = 100


class Part(NamedTuple):
    """A plain number has no sides."""

    sign: int
    number: int
    sides: int = 0
    keep: int = 0
    lowest: bool = False

    @property
    def pool(self) -> Pool:
        keep = Keep("kl" if self.lowest else "kh", self.keep)
        return Pool(self.number, self.sides, keep=keep if self.keep < self.number else None)


class Rolled(NamedTuple):
    part: Part
    faces: tuple[int, ...]
    dropped: frozenset[int]
    """Positions in `faces`."""

    @property
    def value(self) -> int:
        kept = sum(face for n, face in enumerate(self.faces) if n not in self.dropped)
        return self.part.sign * (kept if self.part.sides else self.part.number)


def parse(typed: str) -> list[Part]:
    if len(typed) > MAX_LENGTH:
        raise Refusal("dice-too-long", limit=MAX_LENGTH)
    try:
        parts = list(_parts(parse_formula(typed), 1, typed))
    except Unreadable:
        raise Unreadable(typed, 0) from None
    dice = sum(part.number for part in parts if part.sides)
    if dice > MAX_DICE or any(part.number > MAX_NUMBER for part in parts):
        raise too_big()
    return parts


def _parts(node: Node, sign: int, typed: str) -> Iterator[Part]:
    match node:
        case Chain(operands, signs) if signs[0] in ("+", "-"):
            for before, operand in zip(("+", *signs), operands, strict=True):
                yield from _parts(operand, sign if before == "+" else -sign, typed)
        case Unary("+" | "-" as before, operand):
            yield from _parts(operand, sign if before == "+" else -sign, typed)
        case Constant(int(number)):
            yield Part(sign, number)
        case Dice(pool, None, None) if pool._replace(keep=None) == Pool(
            pool.number, abs(pool.sides)
        ):
            kept, highest = pool.keep.among(pool.number) if pool.keep else (pool.number, True)
            yield Part(sign, pool.number, pool.sides, kept, not highest)
        case _:
            raise Unreadable(typed, 0)


def roll(parts: list[Part], below: Callable[[int], int]) -> list[Rolled]:
    """`below(n)` gives a random number from 0 to n - 1."""
    return [_rolled(part, below) if part.sides else Rolled(part, (), frozenset()) for part in parts]


def _rolled(part: Part, below: Callable[[int], int]) -> Rolled:
    faces = part.pool.faces
    dice = part.pool.dice(iter(lambda: faces[below(len(faces))], None))
    dropped = frozenset(n for n, die in enumerate(dice) if not die.kept)
    return Rolled(part, tuple(die.face for die in dice), dropped)
