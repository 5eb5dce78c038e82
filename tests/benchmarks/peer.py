"""A battle of battalions in icepool, written from the rules and sharing no code with the engine."""

from fractions import Fraction

import icepool


def icepool_odds(ours, theirs, frontage=None):
    """Exact (win, lose, both fall) under the default house rules, for DAM and RES of 0 or more.

    This is icepool at its best: two yes-or-no dice a round, and strengths as plain integers that
    count (RES + 1) to a troop.
    """
    our_toughness, their_toughness = ours.res + 1, theirs.res + 1
    we_hit = (2 @ icepool.d10 + ours.atk > theirs.defense + 11).simplify()
    they_hit = (2 @ icepool.d10 + theirs.atk > ours.defense + 11).simplify()

    def active(strength, toughness):
        troops = -(-strength // toughness)
        return min(troops, frontage or troops)

    def play(state, our_hit, their_hit):
        us, them = state
        if not us or not them:
            return state
        taken = their_hit * (theirs.dam + 1) * active(them, their_toughness)
        dealt = our_hit * (ours.dam + 1) * active(us, our_toughness)
        return max(us - taken, 0), max(them - dealt, 0)

    start = icepool.Die([(ours.units * our_toughness, theirs.units * their_toughness)])
    endings = start.map(play, we_hit, they_hit, star=False, repeat="inf")
    standing = endings.map(lambda us, them: (us > 0, them > 0), star=True)
    outcomes = (True, False), (False, True), (False, False)
    return tuple(Fraction(standing.probability(outcome)) for outcome in outcomes)
