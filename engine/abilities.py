"""Skills and spells as data. `effects.py` decides which of them apply in a round."""

from fractions import Fraction
from typing import Annotated, Literal

from engine.model import Model
from engine.names import name_key
from engine.validation import Within

MAX_EFFECTS = 4
MAX_GRANTS = 6
DURATION = Within(1, 200)

Trigger = Literal[
    "always", "first-round", "attacking", "defending", "outnumbered", "below-half", "against"
]
Reach = Literal["self", "enemy", "ally", "allies", "enemies"]
"""`enemy` is the target, `ally` is chosen with the spell, and the plurals are all in the line."""
Refresh = Literal["battle", "calendar", "gm"]

# Every system has these two. They act after the blows; any other kind is a bonus to the blows.
HARM = "harm"
HEAL = "heal"


class Effect(Model):
    kind: str
    amount: Fraction
    on: Reach = "self"


class Spell(Model):
    uses: Annotated[int, Within(1, 99)]
    rounds: Annotated[int, DURATION] = 1
    refresh: Refresh = "battle"
    weeks: Annotated[int, Within(1, 520)] = 1
    """Under `calendar`, how long after the battle the uses come back."""


class Ability(Model):
    """A skill, or with `spell` a spell."""

    name: str
    system: str
    effects: tuple[Effect, ...]
    when: Trigger = "always"
    tag: str | None = None
    spell: Spell | None = None
    starter: bool = False

    @property
    def key(self) -> str:
        return name_key(self.name)


class Uses(Model):
    """How much of an ability a unit has spent, and the week that gives it back."""

    spent: int = 0
    back_in_week: int | None = None

    def in_week(self, week: int) -> "Uses":
        return Uses() if self.back_in_week is not None and self.back_in_week <= week else self


class Grant(Model):
    """An ability in a unit's hands."""

    ability: Ability
    uses: Uses = Uses()

    @property
    def left(self) -> int:
        spell = self.ability.spell
        return max(spell.uses - self.uses.spent, 0) if spell else 0

    def after_battle(self, week: int) -> Uses:
        spell = self.ability.spell
        if spell is None or spell.refresh == "battle" or not self.uses.spent:
            return Uses()
        if spell.refresh == "calendar" and self.uses.back_in_week is None:
            return self.uses.but(back_in_week=week + spell.weeks)
        return self.uses.in_week(week)


class Boosts(tuple[tuple[str, Fraction], ...]):
    """The bonuses on one side in one round. Those of a kind add up."""

    __slots__ = ()

    def exact(self, kind: str) -> Fraction:
        return sum((amount for boosted, amount in self if boosted == kind), Fraction())

    def whole(self, kind: str) -> int:
        return sum(int(amount) for boosted, amount in self if boosted == kind) if self else 0
