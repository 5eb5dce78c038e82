"""What the cards are told of weeks that have passed."""

from typing import Literal

from bot.services.reports.audience import Audience
from engine.model import Model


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
