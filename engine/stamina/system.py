"""Grades, criticals and fatigue: both sides choose in secret and strike at once."""

from collections.abc import Mapping
from fractions import Fraction
from typing import ClassVar

from engine.abilities import HARM, HEAL, Boosts
from engine.dice import Roller, Slot
from engine.events import Choice, Event
from engine.gear import Armory, Gear, name_among
from engine.model import SIDES, Pair, Side, Value, other
from engine.names import name_key
from engine.refusal import Refusal
from engine.stamina.events import Swing
from engine.stamina.gear import GRADES, STOCK
from engine.stamina.round import Combatant, base_cost, drain, effort, offenses, swing
from engine.stamina.rules import POOL, StaminaRules
from engine.stamina.sheet import DEFENSES, OFFENSES, Plan, Warrior, Wind
from engine.stamina.tactics import DICE, choose_plan
from engine.system import Gauge, Orders, Prompt, System, Table
from engine.validation import Within, build

PLAN = "plan"
TIE = "tie"
BLOW = "blow"
DEFENSE = "defense"
WORN = ("weapon", "armor", "shield")

Bout = Table[Warrior, Wind, StaminaRules]


class StaminaSystem(System[Warrior, Wind, StaminaRules]):
    key = "stamina"
    family = "character"
    dice = DICE
    choices: ClassVar[Mapping[str, tuple[str, ...]]] = {"offense": OFFENSES, "defense": DEFENSES}
    required = ("weapon", "armor")
    optional = ("shield", "caster", "stamina", "spent")
    sheet_type = Warrior
    rules_type = StaminaRules
    stock: ClassVar[tuple[Gear, ...]] = STOCK
    effects: ClassVar[Mapping[str, Within | None]] = {
        "roll": Within(-10, 10),
        "damage": Within(-99, 99),
        **dict.fromkeys(("accuracy", "penetration", "block", "dodge"), GRADES),
        **{f"{action}-cost": Within(-99, 99) for action in ("attack", "cast", "block", "dodge")},
        HARM: POOL,
        HEAL: POOL,
    }

    def create(self, values: Mapping[str, Value], rules: StaminaRules, armory: Armory) -> Warrior:
        own = values.get("stamina") is not None
        gear = {kind: _find(armory, kind, values[kind]) for kind in WORN if kind in values}
        pool = values["stamina"] if own else rules.pool
        sheet = build(Warrior, {**values, **gear, "stamina": pool, "own_stamina": own})
        return sheet.but(spent=min(sheet.spent, sheet.stamina))

    def revise(
        self, sheet: Warrior, changes: Mapping[str, Value], rules: StaminaRules, armory: Armory
    ) -> Warrior:
        worn = {(gear.kind, gear.key): gear for kind in WORN if (gear := getattr(sheet, kind))}
        # Gear that is not named again stays as it is, even if the armory has changed or lost it.
        kept = {place: gear for place, gear in worn.items() if place[0] not in changes}
        return self.create({**self.values(sheet), **changes}, rules, {**worn, **armory, **kept})

    def values(self, sheet: Warrior) -> dict[str, Value]:
        return {
            "weapon": sheet.weapon.name,
            "armor": sheet.armor.name,
            "shield": sheet.shield.name if sheet.shield else None,
            "caster": sheet.caster,
            "stamina": sheet.stamina if sheet.own_stamina else None,
            "spent": sheet.spent,
        }

    def refresh(self, sheet: Warrior, rules: StaminaRules, armory: Armory) -> Warrior:
        values = self.values(sheet)
        return self.revise(sheet, {kind: values[kind] for kind in WORN}, rules, armory)

    def gauge(self, sheet: Warrior) -> Gauge:
        return Gauge(Fraction(sheet.stamina - sheet.spent), Fraction(sheet.stamina))

    def check_orders(self, sheet: Warrior, orders: Orders) -> None:
        known = self.choices
        if any(action not in known.get(field, ()) for field, action in orders.choice.items()):
            raise Refusal("orders-not-here", system=self.key)
        if orders.choice.get("offense", "hold") not in offenses(sheet):
            raise Refusal("not-a-caster")

    def open(
        self, sheets: Pair[Warrior], *, agreed: bool, roller: Roller | None
    ) -> tuple[Pair[Wind], list[Event]]:
        return (Wind(), Wind()), []

    def prompts(self, table: Bout) -> list[Prompt]:
        if undecided := [side for side in SIDES if not table.move(PLAN, side)]:
            return [_plan_prompt(table.corners[side], side) for side in undecided]
        if unthrown := [slot for slot in _slots(table) if not table.move(slot.purpose, slot.side)]:
            return [Prompt(key=purpose, side=side, automatic=True) for side, purpose in unthrown]
        if table.rules.ties != "ask-gm":
            return []
        rulings: dict[str, int | None] = {"nothing": None, "base-damage": None}
        return [
            Prompt(key=TIE, side=blow.side, options={"ruling": rulings}, throws=False, for_gm=True)
            for blow in _swings(table)
            if blow.ruling == "ask-gm"
        ]

    def roll_order(self, table: Bout) -> tuple[Slot, ...]:
        return Slot(0, BLOW), Slot(1, DEFENSE), Slot(1, BLOW), Slot(0, DEFENSE)

    def choose(self, table: Bout, prompt: Prompt, orders: Orders) -> Choice:
        fighter, enemy = table.corners[prompt.side], table.corners[other(prompt.side)]
        return choose_plan(table.rules, fighter, enemy, orders)._asdict()

    def play(self, table: Bout) -> tuple[Pair[Combatant], list[Event]]:
        swings = _swings(table)
        efforts = [effort(table.rules, table.corners[s], s, _plan(table, s)) for s in SIDES]

        def spend(side: Side) -> Combatant:
            paid = efforts[side]
            taken = sum(int(blow.harm) for blow in swings if blow.side != side)
            fighter = drain(table.corners[side], paid.cost + taken - paid.regained)
            return fighter._replace(stance=Wind(fatigue=paid.fatigue, last=_plan(table, side)))

        return (spend(0), spend(1)), [*efforts, *swings]

    def interim(self, table: Bout) -> list[Event]:
        return [*_swings(table)]

    def can_hurt(self, table: Bout, side: Side) -> bool:
        return True  # Even fighters who cannot wound each other can fall from fatigue.

    def touch(self, corner: Combatant, change: Fraction, source: Boosts) -> Combatant:
        return drain(corner, -int(change))


def _find(armory: Armory, kind: str, name: Value) -> Gear | None:
    if name is None and kind == "shield":
        return None
    if gear := armory.get((kind, name_key(str(name)))):
        return gear
    known = [name_among(STOCK, gear.name) for gear in armory.values() if gear.kind == kind]
    raise Refusal("gear-unknown", kind=kind, name=name or "", known=known[:8])


def _plan_prompt(fighter: Combatant, side: Side) -> Prompt:
    fatigue, last = fighter.stance.fatigue + 1, fighter.stance.last
    legal = offenses(fighter.sheet)
    return Prompt(
        key=PLAN,
        side=side,
        options={
            field: {action: base_cost(fighter, action) * fatigue for action in actions}
            for field, actions in (("offense", legal), ("defense", DEFENSES))
        },
        usual=last._asdict() if last and last.offense in legal else None,
        throws=False,
        secret=True,
    )


def _plan(table: Bout, side: Side) -> Plan:
    move = table.move(PLAN, side)
    assert move is not None
    return Plan(**move.choice)


def _slots(table: Bout) -> list[Slot]:
    """The dice that the two plans call for: a defense is rolled only against a blow."""
    slots = []
    for side in SIDES:
        if _plan(table, side).offense != "hold":
            slots.append(Slot(side, BLOW))
            if _plan(table, other(side)).defense != "none":
                slots.append(Slot(other(side), DEFENSE))
    return slots


def _swings(table: Bout) -> list[Swing]:
    swings = []
    for side in SIDES:
        if blow := table.throw(BLOW, side):
            enemy, ruled = other(side), table.move(TIE, side)
            swings.append(
                swing(
                    table.rules,
                    table.corners[side],
                    table.corners[enemy],
                    (_plan(table, side).offense, blow),
                    (_plan(table, enemy).defense, table.throw(DEFENSE, enemy)),
                    ruled.choice["ruling"] if ruled else table.rules.ties,
                )
            )
    return swings
