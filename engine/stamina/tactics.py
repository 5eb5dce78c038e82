"""How a fighter without orders chooses.

Wounds and actions come out of the same pool, so an action is worth what it takes from the enemy,
or saves, less what it costs. The fighter keeps going while a round is worth more than the average
of its best cycle of work and rest.
"""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from engine.dice import Dice, chances
from engine.stamina.round import Combatant, base_cost, base_damage, modifiers, multiplier, offenses
from engine.stamina.rules import StaminaRules
from engine.stamina.sheet import BREATHE, DEFENSES, Plan, Wind
from engine.system import Orders

DICE = Dice(2, 6)

# Only actions that cost nothing make a longer cycle pay, and then resting is never needed.
_LONGEST_CYCLE = 20

Worth = dict[str, Fraction]


def choose_plan(rules: StaminaRules, fighter: Combatant, enemy: Combatant, orders: Orders) -> Plan:
    fatigue = fighter.stance.fatigue
    if orders.breathe_after and fatigue >= orders.breathe_after:
        return BREATHE
    cycle = _best_cycle(rules, _fresh(fighter), _fresh(enemy))
    ordered = {k: v for k, v in orders.choice.items() if v in offenses(fighter.sheet) + DEFENSES}
    if ordered:
        plan = cycle[min(fatigue, len(cycle) - 1)] if cycle else BREATHE
        return plan._replace(**ordered)
    never_tires = len(cycle) == _LONGEST_CYCLE
    if not cycle or (fatigue >= len(cycle) and not (orders.breathe_after or never_tires)):
        return BREATHE
    plan = cycle[min(fatigue, len(cycle) - 1)]
    left = fighter.sheet.stamina - fighter.sheet.spent
    for thrifty in (plan, plan._replace(defense="none")):
        if sum(base_cost(fighter, action) for action in thrifty) * (fatigue + 1) < left:
            return thrifty
    return BREATHE


def _fresh(fighter: Combatant) -> Combatant:
    return fighter._replace(sheet=fighter.sheet.but(spent=0), stance=Wind())


@lru_cache(maxsize=256)
def _best_cycle(rules: StaminaRules, fighter: Combatant, enemy: Combatant) -> tuple[Plan, ...]:
    """The plans for the active rounds between two rests."""
    threat, _ = _best(_pressure(rules, enemy, fighter, 1), enemy, 1)
    exposed = _expected_damage(rules, enemy, fighter, threat, "none")
    saved = {
        defense: exposed - _expected_damage(rules, enemy, fighter, threat, defense)
        for defense in reversed(DEFENSES)
    }
    cycle: list[Plan] = []
    total = Fraction(rules.breath)
    for fatigue in range(1, _LONGEST_CYCLE + 1):
        offense, dealt = _best(_pressure(rules, fighter, enemy, fatigue), fighter, fatigue)
        defense, kept = _best(saved, fighter, fatigue)
        gave_up_attacking = offense == "hold" and cycle and cycle[0].offense != "hold"
        if gave_up_attacking or dealt + kept <= (total / fatigue if cycle else 0):
            break
        cycle.append(Plan(offense, defense))
        total += dealt + kept
    return tuple(cycle)


def _best(worth: Worth, fighter: Combatant, fatigue: int) -> tuple[str, Fraction]:
    """Doing nothing comes first in `worth`, so it wins a draw."""
    net = {action: gain - base_cost(fighter, action) * fatigue for action, gain in worth.items()}
    return max(net.items(), key=lambda item: item[1])


def _pressure(rules: StaminaRules, striker: Combatant, target: Combatant, fatigue: int) -> Worth:
    """What each offense takes from an equally tired target that answers as cheaply as it can."""
    return {
        offense: min(
            _expected_damage(rules, striker, target, offense, defense)
            + base_cost(target, defense) * fatigue
            for defense in DEFENSES
        )
        for offense in reversed(offenses(striker.sheet))
    }


def _expected_damage(
    rules: StaminaRules, striker: Combatant, target: Combatant, offense: str, defense: str
) -> Fraction:
    if offense == "hold":
        return Fraction()
    ours, theirs = modifiers(striker, target, offense, defense)
    edge = sum(amount for _, amount in ours) - sum(amount for _, amount in theirs)
    guards = {0: Fraction(1)} if defense == "none" else grade_chances(rules, target)
    return base_damage(striker, offense) * sum(
        (
            blow_chance * guard_chance * multiplier(rules, blow + edge - guard, rules.ties)
            for blow, blow_chance in grade_chances(rules, striker).items()
            for guard, guard_chance in guards.items()
        ),
        Fraction(),
    )


def grade_chances(rules: StaminaRules, fighter: Combatant) -> dict[int, Fraction]:
    ways: Counter[int] = Counter()
    throws = DICE.sides**DICE.number
    for total, chance in chances(DICE).items():
        ways[rules.grade(total + fighter.boosts.whole("roll"))] += int(chance * throws)
    return {grade: Fraction(number, throws) for grade, number in ways.items()}
