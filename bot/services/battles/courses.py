"""What a battle's last card looks back on: each side's strength round by round, and its luck."""

from collections.abc import Sequence

from bot.services.reports.battle import Course
from engine.log import Entry, standing
from engine.luck import luck_of
from engine.model import SIDES
from engine.view import Veiled


def courses(log: Sequence[Entry], veiled: Veiled) -> tuple[Course, ...]:
    """Of the sides that may be seen, once the battle is over and if a round was fought."""
    if not log or not log[-1].fight.outcome or not log[-1].fight.played:
        return ()
    # A round's last state counts, so corrections and a parting blow are in it.
    fights = {log[n].fight.played: log[n].fight for n in standing(log)}.values()
    return tuple(
        Course(
            side=side,
            strength=tuple(float(fight.gauge(side).left) for fight in fights),
            full=float(max(fight.gauge(side).full for fight in fights)),
            luck=luck_of(log, side),
        )
        for side in SIDES
        if not veiled[side]
    )
