"""What the cards are told of a battle."""

from typing import Literal

from bot.services.reports.audience import Audience
from bot.storage.records.battle import CalledOff, Status
from engine.luck import Luck
from engine.model import Model, Pair, Side
from engine.system import Gauge
from engine.systems import AnyEvent, AnySheet
from engine.view import Scene

News = Literal[
    "opened",
    "promoted",
    "countered",
    "revised",
    "accepted",
    "let-roll",
    "played",
    "ready",
    "changed",
    "shown",
    "called-off",
    "paused",
    "resumed",
    "reminder",
    "lapsed",
    "handed-to-gm",
    "deadline-set",
    "autopilot",
    "new-owner",
    "revealed",
    "moved",
    "imported",
]


class Party(Model):
    name: str
    player_id: int | None
    """Whom to ping; None for the GM."""
    autopilot: bool = False
    sheet: AnySheet | None = None
    """Only on a challenge that has no opponent's unit yet, and so no scene."""


class Chapter(Model):
    """One log entry, as it may be seen."""

    events: tuple[AnyEvent, ...]
    gauges: Pair[Gauge | None]
    taken_back: bool = False


class Course(Model):
    """How a finished battle went for one side."""

    side: Side
    strength: tuple[float, ...]
    """At the start, then after each round."""
    full: float
    luck: Luck | None


class Heading(Model):
    """What names a battle and says where it stands."""

    id: int
    number: int
    step: int
    status: Status
    duel: bool
    friendly: bool
    parties: tuple[Party, ...]
    waits_for: tuple[int | None, ...]
    """Players' ids; None for the GM."""
    answering: Side
    players_roll: bool
    handed_to_gm: bool
    paused: Literal["gm", "away"] | None
    called_off: CalledOff | None
    deadline: int | None
    round: int


class BattleReport(Model):
    kind: Literal["battle"] = "battle"
    audience: Audience
    news: News
    heading: Heading
    system: str
    scene: Scene | None
    by: int | None = None
    side: Side | None = None
    """Whom the news is about."""
    chapters: tuple[Chapter, ...] = ()
    rounds: tuple[int, int] | None = None
    """The first and last round played, of which `chapters` may hold only the latest."""
    before: Pair[Gauge | None] = (None, None)
    halt: str | None = None
    behind: tuple[int, ...] = ()
    """The numbers of the battles that a queued attack waits for."""
    fingerprint: str | None = None
    secret: str | None = None
    wants_thread: bool = False
    courses: tuple[Course, ...] = ()

    @property
    def has_hidden_unit(self) -> bool:
        return self.scene.is_veiled if self.scene else self.heading.parties[0].sheet is None
