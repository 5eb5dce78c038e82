"""What every rule system offers. Nothing outside a system's folder knows more about it.

A round is a series of prompts. The system says which are open, given the moves made so far; when
none is left, it plays the round. That fits simultaneous rolls, alternating turns, secret choices
and a GM's ruling alike.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from engine.abilities import Boosts, Trigger
from engine.dice import Dice, Roller, Slot, Throw
from engine.events import Choice, Event, Move, Toll
from engine.gear import Armory, Gear
from engine.model import Model, Pair, Side, Value
from engine.refusal import Refusal
from engine.validation import Within

SheetT = TypeVar("SheetT", bound=Model)
StanceT = TypeVar("StanceT", bound=Model)
RulesT = TypeVar("RulesT", bound=Model)


class Gauge(NamedTuple):
    """Troops, health or stamina. At 0 a side is out."""

    left: Fraction
    full: Fraction


class Corner(NamedTuple, Generic[SheetT, StanceT]):
    """One side: what outlasts the battle, what does not, and this round's bonuses."""

    sheet: SheetT
    stance: StanceT
    boosts: Boosts = Boosts()


@dataclass(frozen=True, slots=True)
class Table(Generic[SheetT, StanceT, RulesT]):
    """Everything that a system may look at in a round."""

    rules: RulesT
    corners: Pair[Corner[SheetT, StanceT]]
    moves: tuple[Move, ...] = ()

    def move(self, prompt: str, side: Side) -> Move | None:
        return next((m for m in self.moves if m.prompt == prompt and m.side == side), None)

    def throw(self, prompt: str, side: Side) -> Throw | None:
        move = self.move(prompt, side)
        return move.throw if move else None


class Prompt(Model):
    """Something that the round waits for."""

    key: str
    side: Side
    options: dict[str, dict[str, int | None]] = {}
    """For each thing to choose, its options and the figure that goes with each."""
    usual: Choice | None = None
    """The answer that takes one press."""
    throws: bool = True
    """Whether answering throws the dice."""
    automatic: bool = False
    """Nobody is asked: the dice are thrown as soon as the round gets here."""
    secret: bool = False
    for_gm: bool = False


class Orders(Model):
    """What a unit does when its player has not chosen."""

    choice: Choice = {}
    breathe_after: Annotated[int, Within(1, 99)] | None = None
    spells: dict[str, Trigger] = {}


class System(ABC, Generic[SheetT, StanceT, RulesT]):
    key: ClassVar[str]
    family: ClassVar[str]
    """The command that keeps its sheets."""
    dice: ClassVar[Dice]
    effects: ClassVar[Mapping[str, Within | None]]
    """The kinds of effect that it knows, with their legal amounts. None takes no amount."""
    triggers: ClassVar[tuple[Trigger, ...]] = (
        "always",
        "first-round",
        "attacking",
        "defending",
        "below-half",
        "against",
    )
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What standing orders can choose, with the options of each."""
    presets: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    alternates: ClassVar[bool] = False
    """Whether the sides trade stances after every round."""
    retreat_costs: ClassVar[bool] = False
    """Whether giving up has a price, which a side may not dodge by first seeing its dice."""
    stock: ClassVar[tuple[Gear, ...]] = ()
    """The gear that every campaign has."""
    required: ClassVar[tuple[str, ...]]
    """The values that `create` cannot do without."""
    optional: ClassVar[tuple[str, ...]]
    """The rest of `values`."""
    sheet_type: type[SheetT]
    rules_type: type[RulesT]

    # Sheets

    @abstractmethod
    def create(self, values: Mapping[str, Value], rules: RulesT, armory: Armory) -> SheetT:
        """A new sheet from typed values."""

    @abstractmethod
    def revise(
        self, sheet: SheetT, changes: Mapping[str, Value], rules: RulesT, armory: Armory
    ) -> SheetT:
        """The sheet with some of its values changed."""

    def correct(
        self, sheet: SheetT, changes: Mapping[str, Value], rules: RulesT, armory: Armory
    ) -> SheetT:
        """Like `revise`, for a sheet in mid-battle."""
        return self.revise(sheet, changes, rules, armory)

    @abstractmethod
    def values(self, sheet: SheetT) -> dict[str, Value]:
        """What `create` needs to make this sheet again."""

    @abstractmethod
    def gauge(self, sheet: SheetT) -> Gauge: ...

    def refresh(self, sheet: SheetT, rules: RulesT, armory: Armory) -> SheetT:
        """The sheet after a change to the house rules or the gear that it draws on."""
        return sheet

    def check_orders(self, sheet: SheetT, orders: Orders) -> None:
        """Refuses orders that this sheet cannot follow."""
        if orders.choice or orders.breathe_after:
            raise Refusal("orders-not-here", system=self.key)

    # A round

    @abstractmethod
    def open(
        self, sheets: Pair[SheetT], *, agreed: bool, roller: Roller | None
    ) -> tuple[Pair[StanceT], list[Event]]:
        """How the sides stand before round 1. A preview has no roller."""

    @abstractmethod
    def prompts(self, table: Table[SheetT, StanceT, RulesT]) -> list[Prompt]:
        """What the round still waits for; nothing once it can be played."""

    @abstractmethod
    def roll_order(self, table: Table[SheetT, StanceT, RulesT]) -> tuple[Slot, ...]:
        """The order in which a GM types this round's totals."""

    def choose(
        self, table: Table[SheetT, StanceT, RulesT], prompt: Prompt, orders: Orders
    ) -> Choice:
        """The answer for a player who gave none. It never looks at the enemy's secret move."""
        return {**(prompt.usual or {}), **orders.choice}

    @abstractmethod
    def play(
        self, table: Table[SheetT, StanceT, RulesT]
    ) -> tuple[Pair[Corner[SheetT, StanceT]], list[Event]]:
        """Plays a round whose prompts are all answered."""

    def interim(self, table: Table[SheetT, StanceT, RulesT]) -> list[Event]:
        """What everyone may already know of an unfinished round."""
        return []

    def discreet(self, stance: StanceT) -> StanceT:
        """The stance without what would tell of a hidden enemy's numbers."""
        return stance

    def attacker(self, table: Table[SheetT, StanceT, RulesT]) -> Side:
        """Who counts as attacking in this round."""
        return 0

    @abstractmethod
    def can_hurt(self, table: Table[SheetT, StanceT, RulesT], side: Side) -> bool:
        """Whether any dice would let `side` wear its enemy down."""

    @abstractmethod
    def touch(
        self, corner: Corner[SheetT, StanceT], change: Fraction, source: Boosts
    ) -> Corner[SheetT, StanceT]:
        """Moves the gauge by direct harm or healing, as far as it will go."""

    # Around the rounds

    def set_frontage(self, stance: StanceT, frontage: int | None) -> StanceT:
        raise Refusal("no-frontage", system=self.key)

    def set_starter(self, stance: StanceT, *, starts: bool) -> StanceT:
        raise Refusal("no-starter", system=self.key)

    def retreat(
        self, table: Table[SheetT, StanceT, RulesT], side: Side, roller: Roller
    ) -> tuple[Pair[Corner[SheetT, StanceT]], list[Event]]:
        """What it costs `side` to give up."""
        return table.corners, []

    # After the battle

    def toll(self, table: Table[SheetT, StanceT, RulesT], side: Side) -> Toll | None:
        return None

    def aftermath(self, table: Table[SheetT, StanceT, RulesT], side: Side, week: int) -> SheetT:
        """The sheet that a battle which ended in `week` leaves behind."""
        return table.corners[side].sheet

    def finish_off(self, sheet: SheetT, toll: Toll, week: int) -> SheetT:
        """The sheet without those who would have recovered from the battle of `week`."""
        return sheet

    def in_week(self, sheet: SheetT, week: int) -> SheetT:
        """The sheet once the calendar has reached `week`."""
        return sheet


AnySystem = System[Any, Any, Any]
