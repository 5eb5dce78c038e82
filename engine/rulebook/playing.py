"""Plays a round on a table, as far as its dice and its answers reach.

The steps run first to throw their dice, which become moves, and then again on those moves to give
the result. So a round can stop for a question and go on days later.
"""

from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from fractions import Fraction

from engine.dice import Roller, Slot, Throw
from engine.events import Move
from engine.model import Seat, unless_duel
from engine.notation.pools import Pool
from engine.refusal import Refusal
from engine.rulebook import asking
from engine.rulebook.asking import Board
from engine.rulebook.events import Cast, Deed, Worked, line_of
from engine.rulebook.round import Job, copies, is_beaten, play_round
from engine.rulebook.runs import DEFEATED, Question, Run, Values, failure

MAX_ROUND_DICE = 500_000
MAX_ROUND_THROWS = 500
MAX_ROUND_WORKING = 20_000
"""The names, numbers and signs that the steps of one round go through."""


class _Waiting(Exception):
    """For dice or for an answer."""


class Playing:
    """One pass through a round. Without a roller, it goes only as far as the moves do."""

    def __init__(self, table: Board, roller: Roller | None = None) -> None:
        self.table, self.roller = table, roller
        self.book = table.rules.book
        self.units = asking.units_of(table)
        self.moves: list[Move] = []
        """The throws and the questions that are new in this pass."""
        self.runs: list[JobRun] = []
        self.recorded: defaultdict[tuple[object, ...], deque[Throw]] = defaultdict(deque)
        for move in table.moves:
            if throw := move.throw:
                self.recorded[move.side, move.against, throw.purpose, throw.dice].append(throw)
        self.dice = self.throws = self.working = 0
        self.plans = asking.plans_of(table)

    def play(self) -> bool:
        """Whether the round came to its end."""
        try:
            play_round(self.book, self.units, self.plans, self.table.lineup, self._work)
        except _Waiting:
            return False
        return True

    def _work(self, jobs: Sequence[Job]) -> list[tuple[Job, Values, Values]]:
        """Each job goes as far as it can, so that all who must answer are asked at once."""
        done = []
        for job in jobs:
            self.runs.append(run := JobRun(self, job))
            try:
                job.script.run(run)
                done.append((job, run.own, run.target))
            except _Waiting:
                pass
            self.working += (
                sum(map(len, run.lines)) + sum(map(len, run.said)) + len(job.script.instructions)
            )
            if self.working > MAX_ROUND_WORKING:
                first = job.script.instructions[0]
                raise failure(Refusal("rulebook-round-too-big"), first.line, first.text)
        if len(done) < len(jobs):
            raise _Waiting
        return done

    def events(self, *, finished: bool) -> Iterator[Worked]:
        idle = (seat for seat, plan in self.plans.items() if plan.action is None)
        yield from (Worked(side=seat, target=seat) for seat in idle)
        yield from filter(None, (run.event(finished=finished) for run in self.runs))


class JobRun(Run):
    __slots__ = ("_before", "_job", "_playing", "_slot")

    def __init__(self, playing: Playing, job: Job) -> None:
        super().__init__(*copies(job, playing.units))
        self._playing, self._job = playing, job
        self._before = copies(job, playing.units)
        self._slot = Slot(job.seat, job.phase, unless_duel(job.seat, job.target))

    def throw(self, pool: Pool) -> int:
        playing, slot, text = self._playing, self._slot, pool.text
        playing.dice += pool.effort
        playing.throws += 1
        if playing.dice > MAX_ROUND_DICE or playing.throws > MAX_ROUND_THROWS:
            raise Refusal("rulebook-round-too-big")
        if recorded := playing.recorded.get((slot.side, slot.against, slot.purpose, text)):
            throw = recorded.popleft()
        elif playing.roller:
            throw = playing.roller.throw(pool, slot)
            move = Move(prompt=asking.STEPS, side=slot.side, against=slot.against, throw=throw)
            playing.moves.append(move)
        else:
            raise _Waiting
        self.shown.append(None if playing.roller else cast_of(throw))
        return throw.total

    def ask(self, question: Question) -> str:
        job, playing = self._job, self._playing
        asked: Seat = job.seat if question.asked == "own" else job.target
        if answer := asking.answer_to(playing.table, question, asked, job.seat):
            return answer
        if (move := asking.question_move(question, asked, job.seat)) not in playing.moves:
            playing.moves.append(move)
        raise _Waiting

    def event(self, *, finished: bool) -> Worked | None:
        job, gauge, teams = self._job, self._playing.book.gauge, self._playing.table.lineup.teams
        own, target = self._before
        if not (self.lines or self.said or job.phase == "action"):
            return None
        facts: dict[str, object] = {
            "side": job.seat,
            "target": unless_duel(job.seat, job.target),
            "phase": job.phase,
            "name": job.name,
            "lines": tuple(map(line_of, self.lines)),
            "said": tuple(map(line_of, self.said)),
        }
        if not finished:
            return Worked.model_validate(facts)
        change = 0 if job.target == job.seat else self.target[gauge] - target[gauge]
        facts["own_change"] = float(self.own[gauge] - own[gauge])
        landed = self.target != target
        hostile = job.script.changes_target and teams[job.seat] != teams[job.target]
        routed = job.phase == "action" and self.own.get(DEFEATED)
        if hostile and routed and not is_beaten(self._playing.book, self.target):
            # An attack that ends in its own rout is no hit, whatever it cost the enemy.
            facts["target_change"] = float(change)
            return Deed.model_validate({**facts, "landed": False, "harm": Fraction()})
        if hostile and change <= 0 and (landed or job.phase == "action"):
            return Deed.model_validate({**facts, "landed": landed, "harm": Fraction(-change)})
        return Worked.model_validate({**facts, "target_change": float(change)})


def cast_of(throw: Throw) -> Cast:
    return Cast(dice=throw.dice or "", total=throw.total, faces=throw.faces, entered=throw.entered)
