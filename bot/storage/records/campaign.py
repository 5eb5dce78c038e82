"""A server's campaign, as it is stored."""

from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from bot.storage.records.base import Stored
from engine.model import Model
from engine.systems import AnySheet
from engine.validation import Within

DEADLINE_HOURS = Within(0, 24 * 90)


class CampaignSettings(Model):
    gm_role_id: int | None = None
    creators: Literal["anyone", "gm"] = "anyone"
    pvp: bool = True
    deadline: Annotated[int, DEADLINE_HOURS] = 48
    """Hours; 0 is off."""
    on_deadline: Literal["orders", "gm"] = "orders"
    threads: bool = False
    language: str | None = None
    cards: Literal["full", "brief"] = "full"
    """Brief cards keep the working behind a button."""
    approval: bool = False
    """Whether players' new and edited sheets wait for a GM."""
    kinds: tuple[str, ...] = ()
    """The kinds of fight that `/start` offers a newcomer; all of them if there is none."""


class Campaign(Stored):
    settings: CampaignSettings = CampaignSettings()
    rules: dict[str, str] = {}
    week: int = 1
    battles_opened: int = 0
    gm_id: int | None = None
    """Who last acted as GM: the one to ping when no role can be."""
    lapses: dict[int, int] = {}
    """For each player, the deadlines that they have missed since their last move."""


class Measure(NamedTuple):
    """What strength is counted in. Only amounts of one measure add up."""

    system: str
    gauge: str = ""
    """The GM's own word for it, where the system has none."""

    @classmethod
    def of(cls, sheet: AnySheet) -> "Measure":
        return cls(sheet.system, getattr(sheet, "gauge", ""))


class Force(Model):
    """A faction's units of one measure, added up. The hidden ones are a force of their own."""

    faction: str | None
    system: str
    gauge: str = ""
    hidden: bool
    strength: Fraction
    recovered: Fraction = Fraction()
    """What the calendar then gave back."""

    @property
    def measure(self) -> Measure:
        return Measure(self.system, self.gauge)


class Week(Stored):
    """How the campaign stood when a week ended."""

    number: int
    until: int
    """The week to which the calendar moved from here."""
    forces: tuple[Force, ...]
