"""What a fight is likely to come to, as far as one viewer may know."""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from engine.actions import NameStarter
from engine.fight import Fight
from engine.formation import UNDECLARED, with_each
from engine.model import Pair, Seat, Side
from engine.odds.chain import Chain, Clock, Lost, Tally
from engine.odds.exact import solve
from engine.odds.figures import BANDS, Odds, Simulated, band
from engine.odds.round_chain import PlainChain
from engine.odds.shortcut_chain import FastChain
from engine.odds.sides import simulate_sides
from engine.odds.simulation import margin, simulate
from engine.reducer import prepare
from engine.refusal import Refusal
from engine.rounds import awaited, is_begun
from engine.system import Orders
from engine.systems import SHORTCUTS

_EXACT_SHARE = 0.5
"""Of the time. The rest is kept for a simulation."""


def forecast(
    fight: Fight,
    orders: Sequence[Orders],
    own: Collection[Seat] = (),
    clock: Clock = lambda: 0.0,
    seed: int = 0,
) -> Odds:
    """The odds if all follow their `orders`. Only the secrets of the units in `own` count."""
    if fight.outcome:
        raise Refusal("battle-over")
    fight = as_known(fight, own)
    if not fight.is_duel:
        return simulate_sides(fight, orders, clock, seed)

    def exact_clock() -> float:
        return clock() / _EXACT_SHARE

    shortcut, both = SHORTCUTS.get(fight.system.key), (orders[0], orders[1])
    chain: Chain = (
        FastChain(fight, both, shortcut) if shortcut else PlainChain(fight, both, exact_clock)
    )
    return summarize(chain, solve(chain, exact_clock) or simulate(chain, clock, seed))


def forecast_either_start(
    fight: Fight, orders: Sequence[Orders], own: Collection[Seat] = (), clock: Clock = lambda: 0.0
) -> Odds:
    """The odds of a fight in which each side is as likely to start as the other."""

    def started_by(side: Side) -> Odds:
        begun, _ = prepare(fight, NameStarter(side=side))
        return forecast(begun, orders, own, lambda: 2 * clock() - side)

    one, two = started_by(0), started_by(1)
    samples = [odds.simulated for odds in (one, two) if odds.simulated]
    simulated = None
    if samples:
        simulated = Simulated(
            fights=sum(sample.fights for sample in samples),
            margin=max(sample.margin for sample in samples),
            horizon=min((sample.horizon for sample in samples if sample.horizon), default=None),
        )
    mixed = {k: _mean(v, getattr(two, k)) for k, v in vars(one).items() if k != "simulated"}
    return Odds(**mixed, simulated=simulated)


def _mean(one: Any, two: Any) -> Any:
    if isinstance(one, tuple):
        return tuple(map(_mean, one, two))
    return None if one is None or two is None else (one + two) / 2


def as_known(fight: Fight, own: Collection[Seat]) -> Fight:
    """The fight without the others' secret moves and declared spells."""
    if is_begun(fight, awaited(fight)):
        return fight
    fight = with_each(fight, {seat: UNDECLARED for seat in fight.seats if seat not in own})
    return fight.but(moves=tuple(move for move in fight.moves if move.side in own))


def summarize(chain: Chain, tally: Tally) -> Odds:
    spread = _spread(tally.ended, chain.full, 0), _spread(tally.ended, chain.full, 1)
    wins = math.fsum(spread[0]), math.fsum(spread[1])
    both_fall, unfinished = tally.ended.get(chain.full, 0.0), math.fsum(tally.unfinished.values())
    endings = [*tally.ended.items(), *tally.unfinished.items()]

    def losses(side: Side) -> float:
        before = chain.start[1:3][side][0]
        return math.fsum((lost[side] - before) * p for lost, p in endings) * chain.grain

    simulated = None
    if tally.fights:
        widest = max(margin(share, tally.fights) for share in (*wins, both_fall, unfinished))
        simulated = Simulated(tally.fights, widest, tally.horizon)
    return Odds(
        hits=chain.landing(),
        wins=wins,
        both_fall=both_fall,
        unfinished=unfinished,
        losses=(losses(0), losses(1)),
        rounds=None if unfinished > 0.5 or tally.horizon else tally.rounds,
        spread=spread,
        simulated=simulated,
    )


def _spread(ended: Mapping[Lost, float], full: Pair[int], side: Side) -> tuple[float, ...]:
    bands = [0.0] * BANDS
    for lost, chance in ended.items():
        if left := full[side] - lost[side]:
            bands[band(left, full[side])] += chance
    return tuple(bands)
