"""Odds by playing many fights, where there are too many states to be exact."""

import math
from random import Random

from engine.odds.chain import Chain, Clock, Tally

MAX_FIGHTS = 20_000
MAX_STEPS = 20_000
"""For one fight. A step is a round, or a leap over many."""
_LEAST_STEPS = 16

# 99 of 100 normal values lie within so many standard deviations of their mean.
_Z = 2.576


def simulate(chain: Chain, clock: Clock, seed: int, fights: int = MAX_FIGHTS) -> Tally:
    """Plays until it has `fights` or the clock runs out, and at least part of one fight."""
    rng, (our_full, their_full) = Random(seed), chain.full
    counts, played, horizons = Tally(), 0, []
    while played < fights:
        state, length, over, late = chain.start, 0, False, False
        for steps in range(1, MAX_STEPS + 1):
            state, rounds = chain.sample(state, rng)
            length += rounds
            over = state[1][0] >= our_full or state[2][0] >= their_full
            if over or not rounds or (late := clock() >= 1 and steps >= _LEAST_STEPS):
                break
        if late and played:
            break
        if not over and rounds:
            horizons.append(length)
        counts.add(state, 1, over=over)
        counts.rounds += length
        played += 1
        if clock() >= 1:
            break
    return Tally(
        ended={lost: count / played for lost, count in counts.ended.items()},
        unfinished={lost: count / played for lost, count in counts.unfinished.items()},
        rounds=counts.rounds / played,
        fights=played,
        horizon=min(horizons, default=None),
    )


def margin(share: float, fights: int) -> float:
    """The longer arm of the 99% Wilson interval, which holds near 0 and 1 too."""
    weight = _Z**2 / fights
    center = (share + weight / 2) / (1 + weight)
    reach = math.sqrt(weight * max(share * (1 - share), 0) + weight**2 / 4) / (1 + weight)
    return abs(center - share) + reach
