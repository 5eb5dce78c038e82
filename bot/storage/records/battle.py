"""A battle, as it is stored beside its log."""

from typing import Literal

from pydantic import Field

from bot.storage.records.base import Stored
from engine.actions import Preparation
from engine.fight import Fight
from engine.model import Pair, Side


class Seal(Stored):
    secret: str | None = Field(repr=False)
    """None if the battle was imported while this seal was in use."""
    fingerprint: str
    drawn: int = 0


Status = Literal["challenged", "queued", "declared", "running", "ended"]


OPEN: tuple[Status, ...] = ("challenged", "queued", "declared", "running")


StepCause = Literal["answer", "revised", "play", "undo"]


CalledOff = Literal["rejected", "withdrawn", "declined", "lapsed", "cancelled", "voided"]


class Place(Stored):
    """Where a battle's cards go. Delivery changes it, so saving a battle leaves it alone."""

    channel_id: int
    parent_id: int | None = None
    """The channel around `channel_id`, if that is a thread."""
    message_id: int | None = None
    """The latest card."""


class Battle(Stored):
    id: int = 0
    number: int
    system: str
    status: Status
    attacker_id: int
    target_id: int | None
    """None while the one challenged has yet to pick a unit."""
    place: Place
    touched: int
    """The latest interaction. The clock's dice hash it, and lists sort by it."""
    deadline: int | None = None
    due_at: int | None = None
    """When the clock looks next: for the reminder, then for the deadline."""

    duel: bool = False
    friendly: bool = False
    players: Pair[int | None] = (None, None)
    """Who agreed to a duel. It tells two GMs apart when the units have no owner."""
    answering: Side = 1
    """Whose Accept a challenge awaits."""
    preparations: list[Preparation] = []
    seals: list[Seal]

    fight: Fight | None = None
    """The state of the log's last entry, kept here to save a query."""
    entries: int = 0
    started: int | None = None
    """The interaction that started the fighting."""
    step: int = 0
    stepped_by: StepCause = "play"

    players_roll: bool = False
    autopilot: Pair[bool] = (False, False)
    absent: Pair[bool] = (False, False)
    paused: Literal["gm", "away"] | None = None
    handed_to_gm: bool = False
    deadline_hours: int | None = None

    called_off: CalledOff | None = None
    cancelled_by: int | None = None
    """The number of the battle that left one of its units unable to fight."""
    ended_in_week: int | None = None

    @property
    def unit_ids(self) -> list[int]:
        return [self.attacker_id] if self.target_id is None else [self.attacker_id, self.target_id]
