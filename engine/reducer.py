"""The one way in which a battle changes: a state and an action give a state and its events."""

from fractions import Fraction

from engine import actions, rounds
from engine.abilities import DURATION, HARM, HEAL
from engine.ability_checks import make_effect
from engine.dice import Roller
from engine.effects import in_force, table_of
from engine.events import (
    Change,
    Corrected,
    Event,
    FinishedOff,
    ModifierSet,
    Outcome,
    StarterNamed,
    TerrainSet,
    Toll,
)
from engine.fight import Contender, Fight, Fighter, Lasting
from engine.model import SIDES, Side, Value, other
from engine.refusal import Refusal
from engine.rounds import Result
from engine.systems import SYSTEMS

MAX_MODIFIERS = 6


def open_fight(action: actions.Open, roller: Roller | None) -> Result:
    """The state before round 1. Without a roller it is a preview, with nothing left to dice."""
    ours, theirs = action.contenders
    stances, events = SYSTEMS[action.rules.system].open(
        (ours.sheet, theirs.sheet), agreed=action.agreed, roller=roller
    )
    fighters = Fighter(**dict(ours), stance=stances[0]), Fighter(**dict(theirs), stance=stances[1])
    return Fight(rules=action.rules, fighters=fighters), events


def apply(fight: Fight, action: actions.Deed, roller: Roller) -> Result:
    if isinstance(action, actions.FinishOff):
        return _finish_off(fight, action.side)
    if fight.outcome:
        raise Refusal("battle-over")
    match action:
        case actions.Play():
            return _play(fight, action, roller)
        case actions.Correct():
            return _correct(fight, action)
        case actions.Retreat():
            return _retreat(fight, action.side, roller)
        case actions.End():
            return rounds.end(fight, Outcome(how="gm", winner=action.winner))
        case _:
            return prepare(fight, action)


def prepare(fight: Fight, action: actions.Preparation) -> Result:
    """The actions that need no dice, and so also work on a preview."""
    match action:
        case actions.Cast():
            return rounds.cast(fight, action), []
        case actions.SetTerrain():
            for side in action.sides:
                stance = fight.system.set_frontage(fight.fighters[side].stance, action.frontage)
                fight = fight.with_fighter(side, stance=stance)
            return fight, [TerrainSet(side=s, frontage=action.frontage) for s in action.sides]
        case actions.NameStarter():
            return _name_starter(fight, action.side)
        case actions.Modify():
            return _modify(fight, action)


def _play(fight: Fight, action: actions.Play, roller: Roller) -> Result:
    events: list[Event] = []
    for spell in action.casts:
        fight = rounds.cast(fight, spell)
    for answer in action.answers:
        if events:
            raise Refusal("not-awaited")  # One entry never spans two rounds.
        fight, events = rounds.answer(fight, answer, roller)
    return fight, events


def _name_starter(fight: Fight, starter: Side) -> Result:
    for side in SIDES:
        stance = fight.system.set_starter(fight.fighters[side].stance, starts=side == starter)
        fight = fight.with_fighter(side, stance=stance)
    if not fight.untouched:
        raise Refusal("already-started")
    return fight, [StarterNamed(side=starter)]


def _modify(fight: Fight, action: actions.Modify) -> Result:
    DURATION.check("rounds", action.rounds)
    make_effect(fight.system.key, action.effect.kind, action.effect.amount, action.effect.on)
    if sum(effect.from_gm for effect in fight.lasting) >= MAX_MODIFIERS:
        raise Refusal("too-many-modifiers", limit=MAX_MODIFIERS)
    modifier = Lasting(
        side=action.side,
        name=action.name,
        effects=(action.effect,),
        until=fight.played + action.rounds,
        from_gm=True,
    )
    event = ModifierSet(
        side=action.side, name=action.name, effect=action.effect, rounds=action.rounds
    )
    return _keep_open(fight, fight.but(lasting=(*fight.lasting, modifier))), [event]


def _correct(fight: Fight, action: actions.Correct) -> Result:
    before, after = _facts(fight, fight.fighters[action.side]), _facts(fight, action.contender)
    changes = tuple(
        Change(field=field, before=_plain(before[field]), after=_plain(value))
        for field, value in after.items()
        if value != before[field]
    )
    castable = {grant.ability.key for grant in action.contender.grants if grant.left}
    casting = tuple(key for key in fight.fighters[action.side].casting if key in castable)
    corrected = fight.with_fighter(action.side, **dict(action.contender), casting=casting)
    corrected, ending = rounds.end_if_down(_keep_open(fight, corrected))
    return corrected, [Corrected(side=action.side, changes=changes), *ending]


def _keep_open(before: Fight, after: Fight) -> Fight:
    """A change may not dissolve the question that holds a round, or nothing would play it."""
    if before.moves and not rounds.awaited(after):
        raise Refusal("ruling-first")
    return after


def _facts(fight: Fight, contender: Contender) -> dict[str, Value]:
    abilities = (
        f"{grant.ability.name} ×{grant.left}" if grant.ability.spell else grant.ability.name
        for grant in contender.grants
    )
    return {
        **fight.system.values(contender.sheet),
        "tags": ", ".join(contender.tags) or None,
        "abilities": ", ".join(abilities) or None,
    }


def _plain(value: Value) -> int | bool | str | None:
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else f"{float(value):.7g}"
    return value


def _retreat(fight: Fight, side: Side, roller: Roller) -> Result:
    if rounds.is_committed(fight, side) and fight.system.retreat_costs:
        raise Refusal("retreat-too-late")
    # A declared spell is paid for by the round, and this round is never played.
    table = table_of(rounds.between_rounds(fight).but(moves=fight.moves))
    corners, blows = fight.system.retreat(table, side, roller)
    # Only bonuses reach a parting blow, so direct harm and healing are not reported.
    applied = [
        source.but(effects=bonuses)
        for source in (in_force(rounds.between_rounds(fight)) if blows else [])
        if (bonuses := tuple(e for e in source.effects if e.kind not in (HARM, HEAL)))
    ]
    ended, ending = rounds.end(
        rounds.seated(fight, corners), Outcome(how="retreat", winner=other(side))
    )
    return ended, [*applied, *blows, *ending]


def at_mercy(fight: Fight, victor: Side) -> Toll | None:
    """The toll of an enemy that `victor` destroyed, if any of its fallen could still recover."""
    outcome, loser = fight.outcome, other(victor)
    if not outcome or outcome.winner != victor or outcome.finished_off or fight.gauge(loser).left:
        return None
    toll = fight.system.toll(table_of(fight, ()), loser)
    return toll if toll and toll.recovering and toll.weeks else None


def _finish_off(fight: Fight, victor: Side) -> Result:
    toll = at_mercy(fight, victor)
    if toll is None or fight.outcome is None:
        raise Refusal("nobody-to-finish-off")
    final = toll.but(recovering=0, dead=toll.dead + toll.recovering)
    outcome = fight.outcome.but(finished_off=True)
    return fight.but(outcome=outcome), [FinishedOff(side=victor), final]
