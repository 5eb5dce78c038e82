"""A battle's history: entries that are only ever appended, undo included."""

from collections.abc import Iterator, Sequence
from typing import Literal

from engine import ENGINE_VERSION, actions, reducer
from engine.dice import RecordedRoller, Roller, Throw, Witness
from engine.events import RoundPlayed, Undone
from engine.fight import Fight
from engine.model import Model
from engine.refusal import Refusal
from engine.rounds import Result, between_rounds
from engine.systems import AnyEvent


class Entry(Model):
    version: Literal[1] = 1
    engine: int = ENGINE_VERSION
    action: actions.Action
    throws: tuple[Throw, ...] = ()
    events: tuple[AnyEvent, ...] = ()
    fight: Fight

    @property
    def round_played(self) -> RoundPlayed | None:
        return next((event for event in self.events if isinstance(event, RoundPlayed)), None)


def make_entry(action: actions.Action, result: Result, throws: Sequence[Throw] = ()) -> Entry:
    fight, events = result
    return Entry.model_validate(
        {"action": action, "throws": tuple(throws), "events": tuple(events), "fight": fight}
    )


def opening(action: actions.Open, roller: Roller) -> Entry:
    witness = Witness(roller)
    return make_entry(action, reducer.open_fight(action, witness), witness.throws)


def act(fight: Fight, action: actions.Deed, roller: Roller) -> Entry:
    witness = Witness(roller)
    return make_entry(action, reducer.apply(fight, action, witness), witness.throws)


def standing(log: Sequence[Entry]) -> list[int]:
    """The positions of the entries that no undo has taken back, oldest first."""
    line: list[int] = []
    for position, entry in enumerate(log):
        if isinstance(entry.action, actions.Undo):
            line = [earlier for earlier in line if earlier <= entry.action.to]
        line.append(position)
    return line


def undo(log: Sequence[Entry]) -> Entry:
    """Takes back the end of the battle, else the round under way, else the last round.

    A round that ended the battle goes back with it. What the GM changed before a round was played
    stays; what they changed after it goes.
    """
    line = standing(log)
    now = log[-1].fight
    what: Literal["round", "moves", "end"]
    if now.outcome:
        cut = next(n for n, position in enumerate(line) if log[position].fight.outcome)
        what = "round" if log[line[cut]].round_played else "end"
    elif now.moves:
        cut, what = len(line), "moves"
    elif now.played:
        cut = next(n for n, position in enumerate(line) if log[position].fight.played == now.played)
        what = "round"
    else:
        raise Refusal("nothing-to-undo")

    restored = between_rounds(log[line[cut - 1]].fight)
    changes = actions.SetTerrain | actions.Modify | actions.Correct
    undone = Undone(
        what=what,
        round=restored.round,
        reopened=now.outcome is not None,
        corrections=sum(isinstance(log[position].action, changes) for position in line[cut:]),
    )
    return make_entry(actions.Undo(to=line[cut - 1]), (restored, [undone]))


def replay(log: Sequence[Entry]) -> Iterator[Entry]:
    """Each entry as the rules make it again from its action and its dice alone."""
    made: list[Entry] = []
    for entry in log:
        made.append(remake(made, entry))
        yield made[-1]


def remake(before: Sequence[Entry], entry: Entry) -> Entry:
    roller = RecordedRoller(entry.throws)
    action = entry.action
    if isinstance(action, actions.Open) == bool(before):
        raise Refusal("log-out-of-order")
    if isinstance(action, actions.Open):
        return opening(action, roller)
    if isinstance(action, actions.Undo):
        return undo(before)
    return act(before[-1].fight, action, roller)
