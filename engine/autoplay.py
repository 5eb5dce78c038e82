"""Playing for those who have not chosen: by their standing orders, or sensibly."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from engine import rounds
from engine.actions import Answer, Cast, Play
from engine.dice import Roller, Witness
from engine.effects import harm_and_heal, holds, in_force, table_of
from engine.events import Event
from engine.fight import Fight
from engine.log import Entry, make_entry
from engine.model import SIDES, Pair, Side
from engine.system import Orders

MAX_RUN = 200

Halt = Literal["deadlock", "standstill", "limit"]
"""Why a run stopped short of what was asked, with nobody left to wait for."""

NO_ORDERS = (Orders(), Orders())


class Run(NamedTuple):
    entries: list[Entry]
    halt: Halt | None


def ordered_casts(fight: Fight, side: Side, orders: Orders) -> list[Cast]:
    return [
        Cast(side=side, spell=grant.ability.key)
        for grant in rounds.spells_of(fight, side)
        if (trigger := orders.spells.get(grant.ability.key))
        and not rounds.cast_fault(fight, side, grant)
        and holds(fight, side, trigger)
    ]


def ordered_answer(fight: Fight, orders: Pair[Orders], sides: Collection[Side]) -> Answer | None:
    """The next answer that orders give for one of `sides`, if the round waits for any."""
    for prompt in rounds.awaited(fight):
        if prompt.side in sides and not prompt.for_gm:
            known = table_of(rounds.known_to(fight, prompt.side))
            choice = fight.system.choose(known, prompt, orders[prompt.side])
            return Answer(prompt=prompt.key, side=prompt.side, choice=choice)
    return None


def play_round(
    fight: Fight,
    orders: Pair[Orders],
    roller: Roller,
    sides: Collection[Side] = SIDES,
    given: Answer | None = None,
) -> Entry | None:
    """Takes a player's `given` answer, then answers for `sides` as far as this round allows.

    Spells on standing orders are cast for a player too: they are orders, not a stand-in's whim.
    """
    if given is None and ordered_answer(fight, orders, sides) is None:
        return None
    casts = [
        spell
        for side in _may_cast(fight, sides, given)
        for spell in ordered_casts(fight, side, orders[side])
    ]
    for spell in casts:
        fight = rounds.cast(fight, spell)

    witness = Witness(roller)
    answers: list[Answer] = []
    events: list[Event] = []
    answer = given or ordered_answer(fight, orders, sides)
    while answer:
        answers.append(answer)
        fight, events = rounds.answer(fight, answer, witness)
        answer = None if events else ordered_answer(fight, orders, sides)
    action = Play(casts=tuple(casts), answers=tuple(answers))
    return make_entry(action, (fight, events), witness.throws)


def _may_cast(fight: Fight, sides: Collection[Side], given: Answer | None) -> Sequence[Side]:
    """When turns alternate, the first move of a round is the last chance for both sides."""
    if not all(prompt.secret for prompt in rounds.awaited(fight)):
        return SIDES
    return [side for side in SIDES if side in sides or (given and given.side == side)]


def run(
    fight: Fight,
    orders: Pair[Orders],
    roller: Roller,
    limit: int | None = None,
    sides: Collection[Side] = SIDES,
) -> Run:
    """Plays `limit` rounds, or to the end. It stops early when someone else has to answer."""
    entries: list[Entry] = []
    for _ in range(min(limit or MAX_RUN, MAX_RUN)):
        entry = play_round(fight, orders, roller, sides)
        if entry is None:
            return Run(entries, None)
        entries.append(entry)
        before, fight = fight, entry.fight
        if fight.outcome or not entry.round_played:
            return Run(entries, None)
        if is_deadlocked(fight):
            return Run(entries, "deadlock")
        if _stood_still(before, entry):
            return Run(entries, "standstill")
    return Run(entries, "limit" if limit is None or limit > MAX_RUN else None)


def _stood_still(before: Fight, entry: Entry) -> bool:
    """A round without dice that changed nothing would repeat for ever."""
    after = entry.fight
    fixed = not before.moves and not before.lasting and before.played
    return bool(fixed) and not entry.throws and after.fighters == before.fighters


def is_deadlocked(fight: Fight) -> bool:
    """Whether neither side can ever cause a loss, as things stand."""
    if fight.outcome or fight.lasting:
        return False
    if any(grant.left for fighter in fight.fighters for grant in fighter.grants):
        return False
    # Skills may depend on the round and on whose turn it is, so try this round and the next two.
    for future in _futures(fight):
        applied = in_force(future)
        table = table_of(future, applied)
        # Healing counts too: it can switch off the skill that keeps a side safe.
        if any(touch.amount for touch in harm_and_heal(fight.system, table.corners, applied)[1]):
            return False
        if any(fight.system.can_hurt(table, side) for side in SIDES):
            return False
    return True


def _futures(fight: Fight) -> Iterator[Fight]:
    yield fight
    yield (later := fight.but(played=fight.round))
    if fight.system.alternates:
        ours, theirs = fight.fighters
        yield later.with_fighter(0, stance=theirs.stance).with_fighter(1, stance=ours.stance)
