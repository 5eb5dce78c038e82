"""What the cards need to know about one rule system."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic

from bot.locales import Words
from bot.locales.markup import Markup
from engine.events import Event
from engine.model import Pair, Side
from engine.system import RulesT, SheetT, StanceT

WorkingLine = tuple[Side | None, Markup]
"""A line of working under one side's name or, with None, above both."""


class Style(ABC, Generic[SheetT, StanceT, RulesT]):
    @abstractmethod
    def summary(self, words: Words, sheet: SheetT) -> Markup:
        """The stats, in a line or two."""

    def details(self, words: Words, sheet: SheetT) -> list[Markup]:
        """What only the unit's own sheet shows."""
        return []

    def losses(self, words: Words, sheet: SheetT) -> Markup | None:
        """What earlier battles cost, in a line, where the gauge alone would hide it."""
        return None

    def stance(self, words: Words, stance: StanceT) -> Markup | None:
        return None

    def assumption(self, words: Words, rules: RulesT) -> Markup | None:
        """What the odds have to take for granted under these rules."""
        return None

    @abstractmethod
    def working(
        self, words: Words, event: Event, names: Pair[str], rules: RulesT
    ) -> Iterator[WorkingLine]:
        """How one of the system's own events came about."""
