"""What waits in the outbox, and what a use case leaves to be said."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from bot.services.reports.battle import BattleReport
from bot.services.reports.calendar import CalendarReport
from engine.events import Move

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
