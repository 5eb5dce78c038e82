"""The house rules of the time between battles, which hold for every system."""

import math
from fractions import Fraction
from typing import Annotated, Any, Literal

from pydantic import AfterValidator

from engine.abilities import HEAL, Boosts
from engine.model import Model
from engine.refusal import Refusal
from engine.system import AnySystem, Corner


def _check_share(share: Fraction) -> Fraction:
    if not 0 <= share <= 1 or share.denominator > 10_000:
        raise Refusal("share-unreadable")
    return share


Share = Annotated[Fraction, AfterValidator(_check_share)]


class CampaignRules(Model):
    healing: Share = Fraction()
    """Of a unit's full gauge, in each week."""
    defeated: Literal["heal", "stay-down"] = "heal"

    @property
    def moot(self) -> dict[str, str]:
        return {} if self.healing else {"defeated": "healing"}


def healed(rules: CampaignRules, system: AnySystem, sheet: Any, weeks: int) -> Any:
    """The sheet after `weeks` out of battle. A week's healing is rounded up to the gauge's step."""
    left, full = system.gauge(sheet)
    if left == full or not rules.healing or (not left and rules.defeated == "stay-down"):
        return sheet
    amounts = system.effects.get(HEAL)
    step = amounts.step if amounts else 1
    weekly = math.ceil(full * rules.healing / step) * step
    amount = min(Fraction(weekly * weeks), full - left)
    return system.touch(Corner[Any, Any](sheet, None), amount, Boosts()).sheet
