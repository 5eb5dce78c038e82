"""A battle with its units, loaded for one use case. Changes gather here until `ledger.save`."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from bot.services.actor import Actor, Person, sees_numbers
from bot.services.battles import contenders
from bot.services.lookup import BattleRef, find_battle
from bot.storage.database import Transaction
from bot.storage.records.battle import Battle, Seal, StepCause
from bot.storage.records.unit import Unit
from engine import actions, log, rounds
from engine.dice import SealedRoller, fingerprint
from engine.fight import Fight
from engine.log import Entry
from engine.model import SIDES, Pair, Side
from engine.names import name_key
from engine.refusal import Refusal
from engine.system import Orders
from engine.view import Veiled


def new_seal() -> Seal:
    secret = secrets.token_hex(32)
    return Seal(secret=secret, fingerprint=fingerprint(secret))


@dataclass
class Encounter:
    tx: Transaction
    battle: Battle
    units: list[Unit]
    """The attacker, then the target once there is one."""
    now: int
    actor_id: int | None = None
    """None when the clock acts."""
    opening: actions.Open | None = None
    """What the fighting would start from, until it has."""
    written: list[Entry] = field(default_factory=list)
    stepped: bool = False
    _roller: SealedRoller | None = None

    @classmethod
    async def load(cls, tx: Transaction, battle: Battle, now: int) -> Self:
        found = await tx.units.by_id(battle.unit_ids)
        encounter = cls(tx, battle, [found[unit_id] for unit_id in battle.unit_ids], now)
        await encounter.muster()
        return encounter

    @classmethod
    async def find(
        cls, tx: Transaction, actor: Actor, ref: BattleRef, *, ended_too: bool = False
    ) -> Self:
        battle = await find_battle(tx, actor, ref, ended_too=ended_too)
        return (await cls.load(tx, battle, actor.now)).by(actor)

    def by(self, actor: Actor) -> Self:
        self.actor_id = actor.person.id
        self.battle.touched = actor.interaction_id
        return self

    async def muster(self) -> None:
        if self.battle.fight is None and len(self.units) == len(SIDES):
            self.opening = await contenders.opening_action(
                self.tx, self.units, agreed=self.battle.duel
            )

    # Reading

    @property
    def started(self) -> bool:
        return bool(self.written or self.battle.fight)

    @property
    def fight(self) -> Fight:
        """The present state or, before the fighting starts, a preview of it."""
        if fight := self.written[-1].fight if self.written else self.battle.fight:
            return fight
        if self.opening is None:
            raise self._not_yet()
        return contenders.preview(self.opening, self.battle.preparations)

    @property
    def orders(self) -> Pair[Orders]:
        return self.units[0].orders, self.units[1].orders

    def player_id(self, side: Side) -> int | None:
        """Who answers for a side; None for any GM."""
        owner_id = self.units[side].owner_id if side < len(self.units) else None
        return owner_id or self.battle.players[side]

    def sides_of(self, person: Person) -> list[Side]:
        """The sides that someone plays. In a duel, a GM has only their own."""
        sides = [
            s for s in SIDES[: len(self.units)] if person.plays(self.tx.campaign, self.units[s])
        ]
        return [side for side in sides if self.battle.players[side] in (None, person.id)] or sides

    def side_named(self, name: str) -> Side:
        for side, unit in zip(SIDES, self.units, strict=False):
            if name_key(unit.name) == name_key(name):
                return side
        names = [unit.name for unit in self.units]
        raise Refusal("not-in-battle", name=name, number=self.battle.number, names=names)

    def veiled(self, viewer: Person | None) -> Veiled:
        hidden = [not sees_numbers(self.tx.campaign, viewer, unit) for unit in self.units]
        return hidden[0], hidden[-1]

    # Checking

    def require_open(self) -> None:
        if self.battle.status == "ended":
            raise Refusal("battle-over")

    def require_ready(self) -> None:
        """Refuses a battle in which no round can be played now."""
        self.require_open()
        if self.battle.status in ("challenged", "queued"):
            raise self._not_yet()
        if self.battle.paused == "gm":
            raise Refusal("battle-paused", number=self.battle.number)

    def _not_yet(self) -> Refusal:
        queued = self.battle.status == "queued"
        return Refusal("still-queued" if queued else "not-accepted", number=self.battle.number)

    # Changing

    @property
    def roller(self) -> SealedRoller:
        if self._roller is None:
            seal = self.battle.seals[-1]
            assert seal.secret is not None
            self._roller = SealedRoller(
                seal.secret,
                seal=len(self.battle.seals) - 1,
                counter=seal.drawn,
                cause=str(self.battle.touched),
            )
        return self._roller

    def start(self) -> None:
        """Copies the sheets and house rules in, unless that has been done."""
        if self.started:
            return
        assert self.opening is not None
        contenders.check_fit(*self.units)
        self.record([log.opening(self.opening, self.roller)])
        for action in self.battle.preparations:
            with suppress(Refusal):  # As in the preview.
                self.act(action)
        self.battle.preparations = []
        self.battle.status = "running"
        self.battle.started = self.battle.touched

    def act(self, action: actions.Deed) -> None:
        self.record([log.act(self.fight, action, self.roller)])

    def record(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            if self.started and _closes_stage(self.fight, entry.fight):
                self.advance_step("play")
            self.written.append(entry)
        if self._roller:
            self.battle.seals[-1].drawn = self._roller.counter

    def advance_step(self, cause: StepCause) -> None:
        """Makes every older button stale."""
        self.battle.step += 1
        self.battle.stepped_by = cause
        self.battle.handed_to_gm = False
        self.stepped = True


def _closes_stage(before: Fight, after: Fight) -> bool:
    """Whether all that was awaited is in. One player's roll leaves the other's button good."""
    if before.outcome or after.outcome:
        return not before.outcome
    if before.played != after.played:
        return True
    still = {(prompt.key, prompt.side) for prompt in rounds.awaited(after)}
    return not any((prompt.key, prompt.side) in still for prompt in rounds.awaited(before))
