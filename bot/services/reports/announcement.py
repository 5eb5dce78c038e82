"""What waits in the outbox, and what a use case leaves to be said."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from bot.services.reports.battle import BattleReport
from bot.services.reports.calendar import CalendarReport
from engine.events import Move

Announcement = Annotated[BattleReport | CalendarReport, Field(discriminator="kind")]

_READER: TypeAdapter[Announcement] = TypeAdapter(Announcement)
_MOST_REMEMBERED = 100
_just_written: dict[str, Announcement] = {}


def to_text(report: Announcement) -> str:
    """For the outbox. Most are read back within milliseconds, so the latest are kept at hand."""
    text = report.model_dump_json()
    _just_written[text] = report
    if len(_just_written) > _MOST_REMEMBERED:
        del _just_written[next(iter(_just_written))]
    return text


def from_text(text: str) -> Announcement:
    return _just_written.pop(text, None) or _READER.validate_json(text)


@dataclass(frozen=True)
class Receipt:
    """What a use case leaves to be said once it is committed."""

    lanes: tuple[int, ...] = ()
    """Where announcements now wait."""
    private: BattleReport | None = None
    """The full working, for someone who may see more than the channel."""
    move: Move | None = None
    """The actor's own move, while it is still secret."""
