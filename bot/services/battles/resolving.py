"""The GM plays rounds: for whoever has not chosen, with the bot's dice or their own."""

import re
import unicodedata
from dataclasses import dataclass

from bot.services.actor import Actor, require_gm
from bot.services.battles import reporting, saving
from bot.services.battles.encounter import Encounter
from bot.services.lookup import BattleRef, Press
from bot.services.reports.announcement import Receipt
from bot.storage.database import Database
from engine import actions, autoplay, rounds
from engine.dice import EnteredRoller, Roller
from engine.effects import table_of
from engine.model import Side
from engine.refusal import Refusal

_SKIPS = ("-", "–", "—", "_", "x")


def read_rolls(typed: str) -> list[int | None]:
    """Totals apart by spaces or commas. A dash keeps the place of one that is not needed."""
    parts = re.split(r"[\s,;/|]+", unicodedata.normalize("NFKC", typed).casefold().strip(" ,;."))
    if not all(part in _SKIPS or re.fullmatch(r"[-+]?[0-9]{1,4}", part) for part in parts):
        raise Refusal("rolls-unreadable", value=typed)
    return [None if part in _SKIPS else int(part) for part in parts]


async def resolve(
    db: Database, actor: Actor, ref: BattleRef, limit: int | None = 1, rolls: str | None = None
) -> Receipt:
    """Plays `limit` rounds, or with None to the end."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        if rolls is not None and limit != 1:
            raise Refusal("rolls-are-one-round")
        encounter = await Encounter.find(tx, actor, ref)
        return await _resolve(encounter, actor, limit, rolls)


async def _resolve(
    encounter: Encounter, actor: Actor, limit: int | None, rolls: str | None
) -> Receipt:
    encounter.require_ready()
    encounter.start()
    fight = encounter.fight
    roller: Roller = encounter.roller
    if rolls is not None:
        order = fight.system.roll_order(table_of(fight))
        roller = EnteredRoller(fight.system.dice, order, read_rolls(rolls), fight.system.key)
    run = autoplay.run(fight, encounter.orders, roller, limit)
    if not run.entries:
        raise Refusal("ruling-first")
    encounter.record(run.entries)
    encounter.battle.paused = None
    halt = run.halt or go_on_alone(encounter)
    return await saving.save(encounter, "played", actor.person, halt=halt)


def go_on_alone(encounter: Encounter) -> autoplay.Halt | None:
    """Plays for those who asked the bot to fight on, until somebody else must answer."""
    battle = encounter.battle
    sides: list[Side] = [side for side in (0, 1) if battle.autopilot[side]]
    while sides and not reporting.awaited_sides(encounter):
        run = autoplay.run(
            encounter.fight,
            encounter.orders,
            encounter.roller,
            1 if len(sides) == 1 else None,
            sides,
        )
        encounter.record(run.entries)
        if run.halt:
            battle.autopilot, battle.paused = (False, False), "away"
        if run.halt or not run.entries:
            return run.halt
    return None


@dataclass(frozen=True)
class Sweep:
    lanes: tuple[int, ...]
    played: int
    skipped: tuple[int, ...]
    """The numbers of the battles that wait for something other than a round."""


async def resolve_all(db: Database, actor: Actor) -> Sweep:
    """One round of every battle that waits on the GM, each in a transaction of its own."""
    async with db.read(actor.guild_id) as tx:
        require_gm(tx, actor)
        battles = await tx.battles.latest(["declared", "running"])
    lanes: list[int] = []
    skipped = []
    due = [b for b in battles if not b.paused and (b.handed_to_gm or not b.players_roll)]
    for battle in sorted(due, key=lambda battle: battle.number):
        try:
            lanes += (await resolve(db, actor, Press(battle.id, battle.step))).lanes
        except Refusal:
            skipped.append(battle.number)
    return Sweep(tuple(dict.fromkeys(lanes)), len(due) - len(skipped), tuple(skipped))


async def rule(db: Database, actor: Actor, press: Press, side: Side, option: str) -> Receipt:
    """Answers a question that the rules leave to the GM."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        encounter = await Encounter.find(tx, actor, press)
        encounter.require_ready()
        prompt = next(
            (p for p in rounds.awaited(encounter.fight) if p.for_gm and p.side == side), None
        )
        if prompt is None:
            raise Refusal("already-ruled")
        choice = dict.fromkeys(prompt.options, option)
        answer = actions.Answer(prompt=prompt.key, side=side, choice=choice)
        encounter.act(actions.Play(answers=(answer,)))
        return await saving.save(encounter, "played", actor.person, halt=go_on_alone(encounter))
