from fractions import Fraction
from typing import Annotated, Literal

from pydantic import AfterValidator

from engine.model import Model
from engine.refusal import Refusal
from engine.validation import Within


def _check_share(share: Fraction) -> Fraction:
    if not 0 <= share <= 1 or share.denominator > 10_000:
        raise Refusal("share-unreadable")
    return share


class BattalionRules(Model):
    system: Literal["battalion"] = "battalion"
    hit: Literal["above", "at-least"] = "above"
    damage: Literal["plus-one", "plain"] = "plus-one"
    negatives: Literal["literal", "smooth"] = "literal"
    rounding: Literal["carry", "down", "up"] = "carry"
    retreat: Literal["parting-blow", "free"] = "parting-blow"
    recovery: Annotated[Fraction, AfterValidator(_check_share)] = Fraction(1, 3)
    rest: Annotated[int, Within(0, 520)] = 4
    flank: Annotated[int, Within(0, 99)] = 0
    """Added to ATK against a battalion that is striking someone else."""
