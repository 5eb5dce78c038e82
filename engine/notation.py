"""Dice as people write them, such as `2d10+4` or `4д6kh3`, for rolls outside a battle."""

import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from engine.refusal import Refusal

MAX_DICE = 100
MAX_SIDES = 1000
MAX_NUMBER = 1_000_000
MAX_LENGTH = 100

_TERM = re.compile(
    r"(?P<sign>[+-])(?:(?P<count>[0-9]*)[dдк](?P<sides>[0-9]+|%)"
    r"(?:k(?P<end>[hl]?)(?P<keep>[0-9]*))?|(?P<number>[0-9]+))"
)
_MINUSES = str.maketrans(dict.fromkeys("−–—", "-"))


class Part(NamedTuple):
    """A plain number has no sides."""

    sign: int
    number: int
    sides: int = 0
    keep: int = 0
    lowest: bool = False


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
    text = unicodedata.normalize("NFKC", typed).casefold().translate(_MINUSES)
    # `2d6 3` is not `2d63`.
    if re.search(r"[0-9]\s+[0-9]", text):
        raise Refusal("dice-unreadable", value=typed)
    text = "".join(text.split())
    text = text if text.startswith(("+", "-")) else f"+{text}"
    matches = list(_TERM.finditer(text))
    if "".join(match[0] for match in matches) != text:
        raise Refusal("dice-unreadable", value=typed)
    parts = [_part(match) for match in matches]
    if sum(part.number for part in parts if part.sides) > MAX_DICE:
        raise _too_big()
    return parts


def _part(match: re.Match[str]) -> Part:
    sign = -1 if match["sign"] == "-" else 1
    if match["number"]:
        if int(match["number"]) > MAX_NUMBER:
            raise _too_big()
        return Part(sign, int(match["number"]))
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    keep = count if match["end"] is None else int(match["keep"] or 1)
    if not count or not 0 < sides <= MAX_SIDES:
        raise _too_big()
    if not 0 < keep <= count:
        raise Refusal("dice-keep", count=count)
    return Part(sign, count, sides, keep, match["end"] == "l")


def _too_big() -> Refusal:
    return Refusal("dice-size", dice=MAX_DICE, sides=MAX_SIDES, number=MAX_NUMBER)


def roll(parts: list[Part], below: Callable[[int], int]) -> list[Rolled]:
    """`below(n)` gives a random number from 0 to n - 1."""
    rolled = []
    for part in parts:
        faces = tuple(below(part.sides) + 1 for _ in range(part.number if part.sides else 0))
        ranked = sorted(range(len(faces)), key=faces.__getitem__, reverse=not part.lowest)
        rolled.append(Rolled(part, faces, frozenset(ranked[part.keep :])))
    return rolled
