"""The state of a battle: all that a round needs, and all that undo restores."""

from engine.abilities import Effect, Grant
from engine.events import Move, Outcome
from engine.model import Model, Pair, Side, put
from engine.system import AnySystem, Gauge
from engine.systems import SYSTEMS, AnyRules, AnySheet, AnyStance


class Contender(Model):
    """What a unit brings to a battle."""

    sheet: AnySheet
    tags: tuple[str, ...] = ()
    grants: tuple[Grant, ...] = ()


class Fighter(Contender):
    stance: AnyStance
    casting: tuple[str, ...] = ()
    """The keys of the spells declared for the coming round, which pays for them."""


class Lasting(Model):
    """A spell or a GM's modifier that is in force up to and including round `until`."""

    side: Side
    name: str
    effects: tuple[Effect, ...]
    until: int
    from_gm: bool = False


class Fight(Model):
    rules: AnyRules
    fighters: Pair[Fighter]
    played: int = 0
    moves: tuple[Move, ...] = ()
    """What has been answered in the coming round."""
    lasting: tuple[Lasting, ...] = ()
    outcome: Outcome | None = None

    @property
    def system(self) -> AnySystem:
        return SYSTEMS[self.rules.system]

    @property
    def round(self) -> int:
        """The number of the coming round."""
        return self.played + 1

    @property
    def untouched(self) -> bool:
        """Nobody has rolled or chosen yet."""
        return not self.played and not self.moves

    def gauge(self, side: Side) -> Gauge:
        return self.system.gauge(self.fighters[side].sheet)

    def with_fighter(self, side: Side, **changes: object) -> "Fight":
        return self.but(fighters=put(self.fighters, side, self.fighters[side].but(**changes)))
