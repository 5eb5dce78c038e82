"""What services tell the cards: plain data, already cut down to what its readers may see.

Announcements wait in the database as these, so a new field needs a default.
"""

from dataclasses import dataclass
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import Field

from bot.storage.records import CalledOff, Status
from engine.events import Move
from engine.luck import Luck
from engine.model import Model, Pair, Side
from engine.system import Gauge
from engine.systems import AnyEvent, AnySheet
from engine.view import Scene

T = TypeVar("T")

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


class Audience(Model):
    """How to address the campaign."""

    language: str | None = None
    gm_role_id: int | None = None
    gm_id: int | None = None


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


class Homecoming(Model):
    name: str
    troops: int
    spells: tuple[str, ...]
    delayed: bool


class CalendarReport(Model):
    kind: Literal["calendar"] = "calendar"
    audience: Audience
    weeks: int
    week: int
    homecomings: tuple[Homecoming, ...]
    more: int


Announcement = Annotated[BattleReport | CalendarReport, Field(discriminator="kind")]


@dataclass(frozen=True)
class Receipt:
    """What a use case leaves to be said once it is committed."""

    lanes: tuple[int, ...] = ()
    """Where announcements now wait."""
    private: BattleReport | None = None
    """The full working, for someone who may see more than the channel."""
    move: Move | None = None
    """The actor's own move, while it is still secret."""


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int
    pages: int
    total: int


def page_bounds(total: int, number: int, size: int) -> tuple[int, int]:
    """The nearest page that exists, and how many there are."""
    pages = max(-(-total // size), 1)
    return min(max(number, 1), pages), pages


def paged(items: list[T], number: int, size: int) -> Page[T]:
    number, pages = page_bounds(len(items), number, size)
    return Page(items[(number - 1) * size : number * size], number, pages, len(items))
