"""Which skills, spells and modifiers are in force in a round, and what they add up to.

The order is fixed:

1. Conditions are judged on the state at the start of the round.
2. Bonuses of one kind add up, whatever their source.
3. The blows are struck.
4. Direct harm is dealt, also by a side that has just fallen.
5. Healing reaches a side that still stands.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from engine.abilities import HARM, HEAL, Boosts, Effect, Trigger
from engine.events import Applied, Touched
from engine.fight import Fight
from engine.model import SIDES, Pair, Side, other, put
from engine.names import name_key
from engine.system import AnySystem, Corner, Table

AnyCorner = Corner[Any, Any]
AnyTable = Table[Any, Any, Any]

_Amount = Fraction | int
GAUGE_TRIGGERS: Mapping[Trigger, Callable[[_Amount, _Amount, _Amount], bool]] = {
    "outnumbered": lambda left, full, enemy_left: left < enemy_left,
    "below-half": lambda left, full, enemy_left: left * 2 < full,
}
"""The conditions that come and go with the losses."""


def holds(fight: Fight, side: Side, trigger: Trigger, tag: str | None = None) -> bool:
    match trigger:
        case "always":
            return True
        case "first-round":
            return fight.played == 0
        case "attacking" | "defending":
            attacking = fight.system.attacker(table_of(fight, ())) == side
            return attacking == (trigger == "attacking")
        case "outnumbered" | "below-half":
            return GAUGE_TRIGGERS[trigger](*fight.gauge(side), fight.gauge(other(side)).left)
        case "against":
            return name_key(tag or "") in map(name_key, fight.fighters[other(side)].tags)


def in_force(fight: Fight) -> list[Applied]:
    """For the coming round, by side: skills as granted, then spells and modifiers as they began."""
    first, second = fight.fighters
    if not (first.grants or second.grants or fight.lasting):
        return []
    return [applied for side in SIDES for applied in _in_force_for(fight, side)]


def _in_force_for(fight: Fight, side: Side) -> Iterator[Applied]:
    fighter = fight.fighters[side]
    abilities = [grant.ability for grant in fighter.grants]
    for skill in abilities:
        if not skill.spell and holds(fight, side, skill.when, skill.tag):
            yield Applied(side=side, name=skill.name, source="skill", effects=skill.effects)
    for lasting in fight.lasting:
        if lasting.side == side:
            yield Applied(
                side=side,
                name=lasting.name,
                source="gm" if lasting.from_gm else "spell",
                effects=lasting.effects,
            )
    for spell in abilities:
        if fighter.casting and spell.key in fighter.casting:
            yield Applied(side=side, name=spell.name, source="spell", effects=spell.effects)


def reaches(applied: Applied, effect: Effect) -> Side:
    return applied.side if effect.on == "self" else other(applied.side)


def table_of(fight: Fight, applied: Sequence[Applied] | None = None) -> AnyTable:
    """The fight as its system sees it."""
    applied = in_force(fight) if applied is None else applied
    boosts: Pair[list[tuple[str, Fraction]]] = ([], [])
    for source in applied:
        for effect in source.effects:
            if effect.kind not in (HARM, HEAL):
                boosts[reaches(source, effect)].append((effect.kind, effect.amount))
    first, second = fight.fighters
    corners = (
        Corner(first.sheet, first.stance, Boosts(boosts[0])),
        Corner(second.sheet, second.stance, Boosts(boosts[1])),
    )
    return Table(fight.rules, corners, fight.moves)


def harm_and_heal(
    system: AnySystem, corners: Pair[AnyCorner], applied: Sequence[Applied]
) -> tuple[Pair[AnyCorner], list[Touched]]:
    touched = []
    for kind, sign in ((HARM, -1), (HEAL, 1)):
        for source, effect in ((s, e) for s in applied for e in s.effects if e.kind == kind):
            side = reaches(source, effect)
            before = system.gauge(corners[side].sheet).left
            if not before:
                continue
            # A side's aggravated damage is for its enemy, not for what it costs itself.
            boosts = corners[source.side].boosts if side != source.side else Boosts()
            corners = put(corners, side, system.touch(corners[side], sign * effect.amount, boosts))
            amount = abs(system.gauge(corners[side].sheet).left - before)
            touched.append(
                Touched(side=side, by=source.side, name=source.name, healed=sign > 0, amount=amount)
            )
    return corners, touched
