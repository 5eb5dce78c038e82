"""What is stored, as plain objects. A new field needs a default, so that old rows still open."""

import hashlib
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from engine.abilities import Uses
from engine.actions import Preparation
from engine.fight import Fight
from engine.model import Model, Pair, Side
from engine.names import name_key
from engine.system import AnySystem, Orders
from engine.systems import SYSTEMS, AnySheet
from engine.validation import Within

DEADLINE_HOURS = Within(0, 24 * 90)


class Record(BaseModel):
    model_config = ConfigDict(extra="forbid")


class CampaignSettings(Model):
    gm_role_id: int | None = None
    creators: Literal["anyone", "gm"] = "anyone"
    pvp: bool = True
    deadline: Annotated[int, DEADLINE_HOURS] = 48
    """Hours; 0 is off."""
    on_deadline: Literal["orders", "gm"] = "orders"
    threads: bool = False
    language: str | None = None


class Campaign(Record):
    settings: CampaignSettings = CampaignSettings()
    rules: dict[str, str] = {}
    week: int = 1
    battles_opened: int = 0
    gm_id: int | None = None
    """Who last acted as GM: the one to ping when no role can be."""


class Unit(Record):
    id: int = 0
    name: str
    sheet: AnySheet
    owner_id: int | None = None
    faction: str | None = None
    tags: tuple[str, ...] = ()
    abilities: dict[str, Uses] = {}
    orders: Orders = Orders()
    hidden: bool = False
    fought: bool = False
    deleted: bool = False

    @property
    def system(self) -> AnySystem:
        return SYSTEMS[self.sheet.system]

    @property
    def numbers(self) -> object:
        """All that counts in a battle, to compare."""
        return self.sheet, self.tags, self.abilities

    @property
    def is_out(self) -> bool:
        return not self.system.gauge(self.sheet).left


def short_key(name: str) -> str:
    """Stands for a name where there is little room, as in a button."""
    return hashlib.sha256(name_key(name).encode()).hexdigest()[:16]


class Seal(Record):
    secret: str | None = Field(repr=False)
    """None if the battle was imported while this seal was in use."""
    fingerprint: str
    drawn: int = 0


Status = Literal["challenged", "queued", "declared", "running", "ended"]
OPEN: tuple[Status, ...] = ("challenged", "queued", "declared", "running")

StepCause = Literal["answer", "revised", "play", "undo"]
CalledOff = Literal["rejected", "withdrawn", "declined", "lapsed", "cancelled", "voided"]


class Place(Record):
    """Where a battle's cards go. Delivery changes it, so saving a battle leaves it alone."""

    channel_id: int
    parent_id: int | None = None
    """The channel around `channel_id`, if that is a thread."""
    message_id: int | None = None
    """The latest card."""


class Battle(Record):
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
