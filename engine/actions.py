"""Everything that can be done to a battle, as the log stores it."""

from typing import Annotated, Literal

from pydantic import Field

from engine.abilities import Effect
from engine.events import Choice
from engine.fight import Contender
from engine.model import Model, Pair, Side
from engine.systems import AnyRules


class Open(Model):
    kind: Literal["open"] = "open"
    rules: AnyRules
    contenders: Pair[Contender]
    agreed: bool = False
    """A duel, in which nobody took the initiative."""


class Cast(Model):
    kind: Literal["cast"] = "cast"
    side: Side
    spell: str


class Answer(Model):
    prompt: str
    side: Side
    choice: Choice = {}


class Play(Model):
    """Answers within one round, after the spells that standing orders cast."""

    kind: Literal["play"] = "play"
    casts: tuple[Cast, ...] = ()
    answers: tuple[Answer, ...]


class SetTerrain(Model):
    kind: Literal["terrain"] = "terrain"
    sides: tuple[Side, ...]
    frontage: int | None


class NameStarter(Model):
    kind: Literal["starter"] = "starter"
    side: Side


class Modify(Model):
    kind: Literal["modify"] = "modify"
    side: Side
    name: str
    effect: Effect
    rounds: int = 1


class Correct(Model):
    kind: Literal["correct"] = "correct"
    side: Side
    contender: Contender


class Retreat(Model):
    kind: Literal["retreat"] = "retreat"
    side: Side


class End(Model):
    kind: Literal["end"] = "end"
    winner: Side | None = None


class FinishOff(Model):
    kind: Literal["finish-off"] = "finish-off"
    side: Side


class Undo(Model):
    kind: Literal["undo"] = "undo"
    to: int
    """The position of the entry whose state comes back."""


Preparation = Annotated[Cast | SetTerrain | NameStarter | Modify, Field(discriminator="kind")]
"""What may be arranged before the fighting starts."""

Deed = Cast | Play | SetTerrain | NameStarter | Modify | Correct | Retreat | End | FinishOff
"""What needs only the present state."""

Action = Annotated[Open | Deed | Undo, Field(discriminator="kind")]
