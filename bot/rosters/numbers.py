"""Numbers as people and spreadsheets write them."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache

from engine.refusal import Refusal
from engine.validation import Within

_LONGEST = 40
_SIGNS = str.maketrans({**dict.fromkeys("−–—‒‐‑", "-"), "⁄": "/", "’": "'"})
_FRACTION = re.compile(r"([+-]?)(?:(\d+) )?(\d+)/([1-9]\d*)")
_NOTATIONS = {
    mark: re.compile(
        r"(?P<sign>[+-]?)"
        rf"(?P<whole>\d*|[1-9]\d{{0,2}}(?P<group>[ '{group}])\d{{3}}((?P=group)\d{{3}})*)"
        rf"(?:[{mark}](?P<part>\d*))?(?P<power>[eE][+-]?\d{{1,2}})?"
    )
    for mark, group in (".,", ",.")
}


@lru_cache(maxsize=1024)
def readings(typed: str) -> dict[str, Fraction]:
    """What `typed` means under a decimal point and under a decimal comma, where it is a number."""
    if len(typed) > _LONGEST:
        return {}
    spaced = re.sub("(?=[¼-¾⅐-⅞])", " ", typed)  # Or 1½ would unfold to 11/2.
    text = " ".join(unicodedata.normalize("NFKC", spaced).translate(_SIGNS).split())
    text = re.sub(r"^'|(?<=^[+-]) ", "", text)
    if fraction := _FRACTION.fullmatch(text):
        sign, whole, above, below = fraction.groups()
        if not whole or int(above) < int(below):
            value = int(whole or 0) + Fraction(int(above), int(below))
            return dict.fromkeys(_NOTATIONS, -value if sign == "-" else value)
    found = {}
    for mark, notation in _NOTATIONS.items():
        if (match := notation.fullmatch(text)) and (match["whole"] or match["part"]):
            digits = re.sub(r"\D", "", match["whole"]) or "0"
            part, power = match["part"] or "0", match["power"] or ""
            found[mark] = Fraction(f"{match['sign']}{digits}.{part}{power}")
    return found


def decimal_marks(texts: Iterable[str]) -> frozenset[str]:
    """The decimal marks that these numbers prove: `1,5` and `1.000.000` both prove the comma."""
    marked = (readings(text) for text in texts if "." in text or "," in text)
    return frozenset(mark for found in marked if len(found) == 1 for mark in found)


def read_number(cell: str | int | float, within: Within, marks: frozenset[str]) -> Fraction:
    """`marks` are the file's `decimal_marks`, which may settle what `1.000` means."""
    if isinstance(cell, int) or (isinstance(cell, str) and cell.isdecimal() and len(cell) < 16):
        return Fraction(int(cell))
    # A spreadsheet shows 15 digits; those beyond are the noise of binary fractions.
    typed = cell if isinstance(cell, str) else f"{cell:.15g}"
    found = readings(typed)
    if not found:
        raise Refusal("cell-not-a-number", value=typed)
    values = set(found.values())
    if len(values) == 1:
        return values.pop()
    if not isinstance(cell, str):
        return found["."]

    mark = "." if "." in typed else ","
    decimal, grouped = sorted(values, key=abs)
    if within.step == 1:
        if decimal.denominator != 1 or (mark not in marks and grouped in within):
            return grouped
    elif len(marks) == 1:
        return decimal if mark in marks else grouped
    elif grouped not in within:
        return decimal
    raise Refusal("cell-ambiguous", value=typed, small=decimal, large=str(grouped))
