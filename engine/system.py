"""What every rule system offers. Nothing outside a system's folder knows more about it.

A round is a series of prompts. The system says which are open, given the moves made so far; when
none is left, it plays the round. That fits simultaneous rolls, alternating turns, secret choices
and a GM's ruling alike.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from pydantic import Field

from engine import ENGINE_VERSION
from engine.abilities import Boosts, Trigger
from engine.dice import Dice, EnteredRoller, Roller, Slot, Throw
from engine.events import Choice, Event, Move, Toll
from engine.gear import Armory, Gear
from engine.lineup import DUEL, Lineup
from engine.model import Model, Pair, Seat, Side, Value
from engine.refusal import Refusal
from engine.validation import Within

SheetT = TypeVar("SheetT", bound=Model)
StanceT = TypeVar("StanceT", bound=Model)
RulesT = TypeVar("RulesT", bound=Model)


class Gauge(NamedTuple):
    """Troops, health or stamina. At 0 a unit is out."""

    left: Fraction
    full: Fraction


Vigor = Literal["unhurt", "hurt", "battered", "out"]


def vigor(gauge: Gauge) -> Vigor:
    """A state in words: coarse, so that no number follows from it."""
    if not gauge.left:
        return "out"
    if gauge.left == gauge.full:
        return "unhurt"
    return "hurt" if gauge.left * 2 >= gauge.full else "battered"


class Corner(NamedTuple, Generic[SheetT, StanceT]):
    """One unit: what outlasts the battle, what does not, and this round's bonuses."""

    sheet: SheetT
    stance: StanceT
    boosts: Boosts = Boosts()


@dataclass(frozen=True, slots=True)
class Table(Generic[SheetT, StanceT, RulesT]):
    """Everything that a system may look at in a round."""

    rules: RulesT
    corners: tuple[Corner[SheetT, StanceT], ...]
    """By seat."""
    moves: tuple[Move, ...] = ()
    lineup: Lineup = DUEL
    round: int = 1
    _made: dict[tuple[str, Seat, Seat | None], Move] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        made = {(move.prompt, move.side, move.against): move for move in self.moves}
        object.__setattr__(self, "_made", made)

    def move(self, prompt: str, side: Seat, against: Seat | None = None) -> Move | None:
        return self._made.get((prompt, side, against))

    def throw(self, prompt: str, side: Seat, against: Seat | None = None) -> Throw | None:
        move = self.move(prompt, side, against)
        return move.throw if move else None

    def pair(self, ours: Seat, theirs: Seat) -> "Table[SheetT, StanceT, RulesT]":
        """Two of the units by themselves, as a duel in which nobody has moved."""
        return Table(self.rules, (self.corners[ours], self.corners[theirs]), round=self.round)


class Prompt(Model):
    """Something that the round waits for."""

    key: str
    side: Seat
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
    against: Seat | None = None
    """Whose blow it meets, as `unless_duel` gives it. One press answers all of a unit's."""
    budget: int | None = None
    """If the figures are prices: what is left to pay them with. To spend it all is to fall."""
    question: str | None = None
    """The GM's own words for it, in place of a catalog's."""
    labels: dict[str, str] = {}
    """The GM's own words for its options."""
    closed: dict[str, int | None] = {}
    """Options that cannot be taken now, each with the round in which it returns, if known."""

    def figure(self, choice: Choice) -> int | None:
        """The sum of an answer's figures, if it has them all."""
        figures = [self.options[field].get(option) for field, option in choice.items()]
        return None if None in figures or not figures else sum(filter(None, figures))

    def price(self, choice: Choice) -> int | None:
        return None if self.budget is None else self.figure(choice)

    def is_fatal(self, choice: Choice) -> bool:
        return self.budget is not None and (self.figure(choice) or 0) >= self.budget

    def offers(self, choice: Choice) -> bool:
        return choice.keys() == self.options.keys() and all(
            option in self.options[field] for field, option in choice.items()
        )


Preference = Literal["weakest", "strongest", "attacker", "named"]


class Sight(NamedTuple):
    """What a unit's orders mean in one battle."""

    foe: Seat | None = None
    hidden: frozenset[Seat] = frozenset()
    """Those whose numbers must not show in whom it picks."""


class Orders(Model):
    """What a unit does when its player has not chosen."""

    choice: Choice = {}
    breathe_after: Annotated[int, Within(1, 99)] | None = None
    spells: dict[str, Trigger] = {}
    strike: Preference | None = None
    foe: str | None = None
    """The name of the unit to strike."""
    fall_back: Annotated[int, Within(1, 99)] | None = None
    """It goes into reserve on dropping below so many per cent of its strength."""
    sight: Sight = Field(default=Sight(), exclude=True)


class System(ABC, Generic[SheetT, StanceT, RulesT]):
    key: ClassVar[str]
    family: ClassVar[str]
    """The command that keeps its sheets."""
    version: ClassVar[int] = ENGINE_VERSION
    """Raise it with any change to what the system's round does. Log entries carry it."""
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
    one_sided: ClassVar[Mapping[str, Trigger]] = {}
    """The bonuses that count only while their unit is `attacking`, or `defending`."""
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """What standing orders can choose, with the options of each."""
    presets: ClassVar[Mapping[str, Mapping[str, str]]] = {}
    alternates: ClassVar[bool] = False
    """Whether the sides take turns to attack. `set_starter` then says whose turn it is."""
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

    def kind(self, sheet: SheetT) -> str:
        """Two units can fight only if this is the same for both."""
        return self.key

    def rested(self, sheet: SheetT, rules: RulesT) -> SheetT:
        """The sheet at full health."""
        corner = Corner(sheet, self.fresh(sheet, rules))
        return self.touch(corner, self.gauge(sheet).full, Boosts()).sheet

    def can_use(self, sheet: SheetT, kind: str) -> bool:
        """Whether a bonus of this kind could ever do anything for this sheet."""
        return True

    def refresh(self, sheet: SheetT, rules: RulesT, armory: Armory) -> SheetT:
        """The sheet after a change to the house rules or the gear that it draws on."""
        return sheet

    def check_orders(self, sheet: SheetT, orders: Orders) -> None:
        """Refuses orders that this sheet cannot follow."""
        if orders.choice or orders.breathe_after:
            raise Refusal("orders-not-here", system=self.key)

    def fit_orders(self, rules: RulesT, orders: Orders) -> Orders:
        """The orders in the rules' own spelling. Refuses what the rules do not have."""
        return orders

    # A round

    @abstractmethod
    def open(
        self, sheets: Pair[SheetT], *, agreed: bool, roller: Roller | None
    ) -> tuple[Pair[StanceT], list[Event]]:
        """How the two of a duel stand before round 1. A preview has no roller."""

    def fresh(self, sheet: SheetT, rules: RulesT) -> StanceT:
        """How a unit stands when it enters a battle of many, apart from whose turn it is."""
        return self.open((sheet, sheet), agreed=False, roller=None)[0][1]

    def begin(
        self,
        rules: RulesT,
        sheets: Sequence[SheetT],
        teams: Sequence[Side],
        *,
        agreed: bool,
        roller: Roller | None,
    ) -> tuple[tuple[StanceT, ...], list[Event]]:
        """How any number of units stand before round 1. The first named side starts."""
        if len(sheets) == 2:
            return self.open((sheets[0], sheets[1]), agreed=agreed, roller=roller)
        stances = [self.fresh(sheet, rules) for sheet in sheets]
        if self.takes_turns(rules):
            pairs = zip(stances, teams, strict=True)
            stances = [self.set_starter(stance, starts=team == 0) for stance, team in pairs]
        return tuple(stances), []

    @abstractmethod
    def prompts(self, table: Table[SheetT, StanceT, RulesT]) -> list[Prompt]:
        """What the round still waits for; nothing once it can be played."""

    @abstractmethod
    def roll_order(self, table: Table[SheetT, StanceT, RulesT]) -> tuple[Slot, ...]:
        """The order in which a GM types this round's totals."""

    def entered(
        self, table: Table[SheetT, StanceT, RulesT], totals: Sequence[int | None]
    ) -> Roller:
        """A roller that hands out the totals which a GM typed for this round."""
        return EnteredRoller(self.dice, self.roll_order(table), totals, self.key)

    def roll(
        self, table: Table[SheetT, StanceT, RulesT], prompt: Prompt, roller: Roller
    ) -> list[Move]:
        """The moves with which an automatic prompt answers itself."""
        slot = Slot(prompt.side, prompt.key, prompt.against)
        throw = roller.throw(self.dice, slot) if prompt.throws else None
        return [Move(prompt=prompt.key, side=prompt.side, throw=throw, against=prompt.against)]

    def choose(
        self, table: Table[SheetT, StanceT, RulesT], prompt: Prompt, orders: Orders
    ) -> Choice:
        """The answer for a player who gave none. It never looks at the enemy's secret move."""
        return {**(prompt.usual or {}), **orders.choice}

    @abstractmethod
    def play(
        self, table: Table[SheetT, StanceT, RulesT]
    ) -> tuple[tuple[Corner[SheetT, StanceT], ...], list[Event]]:
        """Plays a round whose prompts are all answered. The turn passes on by itself."""

    def interim(self, table: Table[SheetT, StanceT, RulesT]) -> list[Event]:
        """What everyone may already know of an unfinished round."""
        return []

    def discreet(self, stance: StanceT) -> StanceT:
        """The stance without what would tell of a hidden enemy's numbers."""
        return stance

    def attacker(self, table: Table[SheetT, StanceT, RulesT]) -> Side:
        """The side that counts as attacking in this round."""
        return 0

    def takes_turns(self, rules: RulesT) -> bool:
        return self.alternates

    def effort(self, events: Sequence[Event]) -> float:
        """The share of what may be played in one go that a round took, besides its dice."""
        return 0

    def is_out(self, sheet: SheetT, stance: StanceT) -> bool:
        """Whether a unit can fight no more. One that is out with strength left has routed."""
        return not self.gauge(sheet).left

    @abstractmethod
    def can_hurt(self, table: Table[SheetT, StanceT, RulesT], side: Seat) -> bool:
        """Whether any dice would let `side` wear its enemy down. The table is a duel's."""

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
        self, table: Table[SheetT, StanceT, RulesT], side: Seat, roller: Roller
    ) -> tuple[tuple[Corner[SheetT, StanceT], ...], list[Event]]:
        """What it costs `side` to give up."""
        return table.corners, []

    # After the battle

    def toll(self, table: Table[SheetT, StanceT, RulesT], side: Seat) -> Toll | None:
        return None

    def aftermath(self, table: Table[SheetT, StanceT, RulesT], side: Seat, week: int) -> SheetT:
        """The sheet that a battle which ended in `week` leaves behind."""
        return table.corners[side].sheet

    def finish_off(self, sheet: SheetT, toll: Toll, week: int) -> SheetT:
        """The sheet without those who would have recovered from the battle of `week`."""
        return sheet

    def in_week(self, sheet: SheetT, week: int) -> SheetT:
        """The sheet once the calendar has reached `week`."""
        return sheet


AnySystem = System[Any, Any, Any]
