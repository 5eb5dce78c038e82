"""A duel against the bot, which moves until the player has to."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from engine import autoplay, rounds, standing_orders
from engine.actions import Answer
from engine.dice import Roller
from engine.events import Choice
from engine.fight import Fight
from engine.log import Entry
from engine.model import Pair, Seat
from engine.odds.chain import Clock
from engine.odds.opponent import best_choice
from engine.system import Orders, Prompt

PLAYER, BOT = 0, 1

_SHARE_OF_ONE_CHOICE = 0.6
"""Of the time that is left. One press may need both an answer and an action of the bot."""
_SHARE_IN_A_RUN = 0.1


def asked(fight: Fight, orders: Pair[Orders], seat: Seat) -> Prompt | None:
    """What the round asks of a seat, priced with the spells that its orders will cast."""
    fight, _, _ = standing_orders.follow(fight, orders, [seat])
    return next((p for p in rounds.awaited(fight) if p.side == seat and not p.for_gm), None)


def advice(fight: Fight, orders: Pair[Orders]) -> Choice | None:
    """What the player's standing orders would answer."""
    fight, _, _ = standing_orders.follow(fight, orders, [PLAYER])
    answer = autoplay.ordered_answer(fight, orders, [PLAYER])
    return answer.choice if answer else None


def answering(prompt: Prompt, choice: Choice) -> Answer:
    return Answer(prompt=prompt.key, side=prompt.side, choice=choice, against=prompt.against)


@dataclass(frozen=True)
class Sparring:
    orders: Pair[Orders]
    roller: Roller
    chance: Random
    """Mixes the bot's choices, so the player must not be able to foresee it."""
    to_the_end: bool = False
    """Whether the player's orders answer for them."""

    def play(self, fight: Fight, given: Answer | None, clock: Clock) -> list[Entry]:
        """Takes the player's answer, and goes on as far as is played in one go."""
        entries, spent, last_round = [], 0, fight.played + autoplay.MAX_RUN
        for entry in self._entries(fight, given, clock):
            entries.append(entry)
            spent += autoplay.effort(entry)
            if spent > autoplay.MAX_EFFORT or entry.fight.played >= last_round:
                break
            if entry.round_played and autoplay.is_deadlocked(entry.fight):
                break
        return entries

    def _entries(self, fight: Fight, given: Answer | None, clock: Clock) -> Iterator[Entry]:
        while answer := given or self._next_answer(fight, clock):
            entry = autoplay.play_round(fight, self.orders, self.roller, (), answer)
            assert entry is not None
            yield entry
            fight, given = entry.fight, None

    def _next_answer(self, fight: Fight, clock: Clock) -> Answer | None:
        if prompt := asked(fight, self.orders, PLAYER):
            choice = advice(fight, self.orders) if self.to_the_end else None
            return None if choice is None else answering(prompt, choice)
        if prompt := asked(fight, self.orders, BOT):
            return self._bots_answer(fight, prompt, clock)
        # There is no GM to ask, so a ruling is always the first on offer.
        for prompt in rounds.awaited(fight):
            return answering(prompt, {key: next(iter(its)) for key, its in prompt.options.items()})
        return None

    def _bots_answer(self, fight: Fight, prompt: Prompt, clock: Clock) -> Answer | None:
        """By the odds while there is time, and after that as anyone's orders would."""
        fight, _, _ = standing_orders.follow(fight, self.orders, [BOT])
        began = clock()
        if began >= 1:
            return autoplay.ordered_answer(fight, self.orders, [BOT])
        share = (1 - began) * (_SHARE_IN_A_RUN if self.to_the_end else _SHARE_OF_ONE_CHOICE)
        seed = self.chance.getrandbits(32)
        return answering(
            prompt, best_choice(fight, prompt, lambda: (clock() - began) / share, seed)
        )
