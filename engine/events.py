"""What can happen in a battle of any system. Events are data; cards turn them into words."""

from fractions import Fraction
from typing import Literal

from engine.abilities import Effect
from engine.dice import Throw
from engine.model import Model, Side

Choice = dict[str, str]


class Event(Model):
    pass


class Blow(Event):
    """One side's try at hurting the other. Each system adds its working."""

    side: Side
    landed: bool
    harm: Fraction


class Glimpse(Event):
    """All that is left of a blow when a unit is hidden. `harm` is None if its victim is."""

    kind: Literal["glimpse"] = "glimpse"
    side: Side
    landed: bool
    harm: Fraction | None


class Move(Model):
    """One answer to one prompt."""

    prompt: str
    side: Side
    choice: Choice = {}
    throw: Throw | None = None


class RoundPlayed(Event):
    kind: Literal["round"] = "round"
    number: int
    moves: tuple[Move, ...]


class Applied(Event):
    """An ability or a GM's modifier was in force. `side` is whose it is."""

    kind: Literal["applied"] = "applied"
    side: Side
    name: str
    source: Literal["skill", "spell", "gm"]
    effects: tuple[Effect, ...]


class SpellCast(Event):
    kind: Literal["cast"] = "cast"
    side: Side
    name: str
    left: int


class Touched(Event):
    """Direct harm or healing reached `side`. `name` is None if it comes from a hidden unit."""

    kind: Literal["touched"] = "touched"
    side: Side
    by: Side
    name: str | None
    healed: bool
    amount: Fraction


class TerrainSet(Event):
    kind: Literal["terrain"] = "terrain"
    side: Side
    frontage: int | None


class StarterNamed(Event):
    kind: Literal["starter"] = "starter"
    side: Side


class ModifierSet(Event):
    kind: Literal["modifier"] = "modifier"
    side: Side
    name: str
    effect: Effect | None
    rounds: int


class Change(Model):
    field: str
    before: int | bool | str | None
    after: int | bool | str | None


class Corrected(Event):
    kind: Literal["corrected"] = "corrected"
    side: Side
    changes: tuple[Change, ...]


class Outcome(Model):
    how: Literal["fell", "retreat", "gm"]
    winner: Side | None
    finished_off: bool = False


class Ended(Event):
    kind: Literal["ended"] = "ended"
    outcome: Outcome


class Toll(Event):
    """What a battle has cost a side whose fallen can recover."""

    kind: Literal["toll"] = "toll"
    side: Side
    standing: int
    recovering: int
    dead: int
    weeks: int


class FinishedOff(Event):
    kind: Literal["finished-off"] = "finished-off"
    side: Side


class Undone(Event):
    kind: Literal["undone"] = "undone"
    what: Literal["round", "moves", "end"]
    round: int
    reopened: bool
    corrections: int
    """How many of the GM's later changes went back with it."""
