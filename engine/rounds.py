"""A round in any system: spells, answers, then the blows and what follows them."""

from collections.abc import Sequence

from engine.abilities import Grant
from engine.actions import Answer, Cast
from engine.dice import Roller, Slot
from engine.effects import AnyCorner, harm_and_heal, in_force, table_of
from engine.events import Ended, Event, Move, Outcome, RoundPlayed, SpellCast
from engine.fight import Fight, Lasting
from engine.model import SIDES, Pair, Side, other
from engine.names import name_key
from engine.refusal import Refusal
from engine.system import Prompt

Result = tuple[Fight, list[Event]]


def awaited(fight: Fight) -> list[Prompt]:
    """What the round waits for. No prompt's figures give away a spell that is still secret."""
    prompts = [] if fight.outcome else fight.system.prompts(table_of(fight))
    first, second = fight.fighters
    if not (first.casting or second.casting) or is_begun(fight, prompts):
        return prompts
    return [
        fight.system.prompts(table_of(known_to(fight, prompt.side)))[n]
        if fight.fighters[other(prompt.side)].casting
        else prompt
        for n, prompt in enumerate(prompts)
    ]


def is_begun(fight: Fight, prompts: Sequence[Prompt]) -> bool:
    """Whether a move is on the table for all to see, and with it the declared spells."""
    return bool(fight.moves) and not all(prompt.secret for prompt in prompts)


def known_to(fight: Fight, side: Side) -> Fight:
    """The fight without the spells that the enemy of `side` has only declared."""
    enemy = other(side)
    return fight.with_fighter(enemy, casting=()) if fight.fighters[enemy].casting else fight


def is_committed(fight: Fight, side: Side) -> bool:
    """Whether `side` has rolled or chosen in this round."""
    return any(move.side == side for move in fight.moves)


def cast_fault(fight: Fight, side: Side, grant: Grant) -> str | None:
    """Why this spell cannot be cast now, as a refusal's code."""
    key = grant.ability.key
    if key in fight.fighters[side].casting:
        return "spell-already-cast"
    if not grant.left:
        return "spell-used-up"
    if any(not e.from_gm and e.side == side and name_key(e.name) == key for e in fight.lasting):
        return "spell-still-lasts"
    if is_committed(fight, side) or is_begun(fight, awaited(fight)):
        return "spell-too-late"
    return None


def spells_of(fight: Fight, side: Side) -> list[Grant]:
    return [grant for grant in fight.fighters[side].grants if grant.ability.spell]


def cast(fight: Fight, action: Cast) -> Fight:
    grant = next((g for g in spells_of(fight, action.side) if g.ability.key == action.spell), None)
    if grant is None:
        raise Refusal("spell-unknown")
    if fault := cast_fault(fight, action.side, grant):
        raise Refusal(fault, name=grant.ability.name)
    return fight.with_fighter(
        action.side, casting=(*fight.fighters[action.side].casting, action.spell)
    )


def answer(fight: Fight, given: Answer, roller: Roller) -> Result:
    """Takes one answer, and plays the round if it was the last."""
    prompt = next(
        (p for p in awaited(fight) if (p.key, p.side) == (given.prompt, given.side)), None
    )
    if prompt is None:
        raise Refusal("not-awaited")
    if given.choice.keys() != prompt.options.keys() or any(
        option not in prompt.options[field] for field, option in given.choice.items()
    ):
        raise Refusal("choice-not-offered")

    fight = _move(fight, prompt, given, roller)
    prompts = awaited(fight)
    while prompts and prompts[0].automatic:
        for due in prompts:
            fight = _move(fight, due, Answer(prompt=due.key, side=due.side), roller)
        prompts = awaited(fight)
    return (fight, []) if prompts else _play(fight)


def _move(fight: Fight, prompt: Prompt, given: Answer, roller: Roller) -> Fight:
    slot = Slot(prompt.side, prompt.key)
    throw = roller.throw(fight.system.dice, slot) if prompt.throws else None
    move = Move(prompt=prompt.key, side=prompt.side, choice=given.choice, throw=throw)
    return fight.but(moves=(*fight.moves, move))


def _play(fight: Fight) -> Result:
    applied = in_force(fight)
    corners, blows = fight.system.play(table_of(fight, applied))
    corners, touched = harm_and_heal(fight.system, corners, applied)
    played = RoundPlayed(number=fight.round, moves=fight.moves)

    fight, casts = close_round(seated(fight, corners))
    fight, ending = end_if_down(fight)
    return fight, [played, *casts, *applied, *blows, *touched, *ending]


def close_round(fight: Fight) -> Result:
    """Pays for the round's spells, drops the effects that have run out, and counts the round."""
    fight, casts = _pay_for_spells(fight)
    lasting = tuple(effect for effect in fight.lasting if effect.until > fight.round)
    return fight.but(played=fight.round, moves=(), lasting=lasting), casts


def _pay_for_spells(fight: Fight) -> Result:
    events: list[Event] = []
    for side in SIDES:
        fighter = fight.fighters[side]
        if not fighter.casting:
            continue
        grants = []
        for grant in fighter.grants:
            ability, spell = grant.ability, grant.ability.spell
            if spell and ability.key in fighter.casting:
                grant = grant.but(uses=grant.uses.but(spent=grant.uses.spent + 1))
                until = fight.played + spell.rounds
                begun = Lasting(side=side, name=ability.name, effects=ability.effects, until=until)
                fight = fight.but(lasting=(*fight.lasting, begun))
                events.append(SpellCast(side=side, name=ability.name, left=grant.left))
            grants.append(grant)
        fight = fight.with_fighter(side, grants=tuple(grants), casting=())
    return fight, events


def seated(fight: Fight, corners: Pair[AnyCorner]) -> Fight:
    fighters = tuple(
        fighter.but(sheet=corner.sheet, stance=corner.stance)
        for fighter, corner in zip(fight.fighters, corners, strict=True)
    )
    return fight.but(fighters=fighters)


def between_rounds(fight: Fight) -> Fight:
    """The fight with nothing declared, chosen or rolled for the coming round."""
    return fight.but(moves=(), fighters=tuple(f.but(casting=()) for f in fight.fighters))


def end_if_down(fight: Fight) -> Result:
    down: Sequence[Side] = [side for side in SIDES if not fight.gauge(side).left]
    if not down:
        return fight, []
    return end(fight, Outcome(how="fell", winner=other(down[0]) if len(down) == 1 else None))


def end(fight: Fight, outcome: Outcome) -> Result:
    fight = between_rounds(fight).but(outcome=outcome)
    table = table_of(fight, ())
    tolls = [toll for side in SIDES if (toll := fight.system.toll(table, side))]
    return fight, [Ended(outcome=outcome), *tolls]
