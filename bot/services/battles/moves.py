"""What players do in a battle: roll, choose, cast, step away and give up."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.services.actor import Actor, require_command
from bot.services.battles import reporting, saving
from bot.services.battles.attacks import may_withdraw
from bot.services.battles.encounter import Encounter
from bot.services.battles.resolving import go_on_alone
from bot.services.lookup import BattleRef, Press
from bot.services.reports.announcement import Receipt
from bot.services.reports.battle import Heading
from bot.storage.database import Database, Transaction
from bot.storage.records.base import short_key
from engine import actions, autoplay, reducer, rounds
from engine.abilities import Grant
from engine.dice import SealedRoller
from engine.events import Blow
from engine.model import Side, put
from engine.refusal import Refusal
from engine.system import Prompt
from engine.view import see_prompt


@dataclass(frozen=True)
class Panel:
    """A player's own options, which nobody else sees."""

    heading: Heading
    system: str
    prompt: Prompt


@dataclass(frozen=True)
class Spellbook:
    heading: Heading
    spells: list[tuple[Side, Grant, str | None]]
    """Each with the reason why it cannot be cast now, if there is one."""


@dataclass(frozen=True)
class RetreatOffer:
    heading: Heading
    side: Side
    at_a_price: bool
    withdraws: bool


def _own_sides(encounter: Encounter, actor: Actor, side: Side | None = None) -> list[Side]:
    sides = encounter.sides_of(actor.person)
    if not sides:
        raise Refusal("not-your-battle")
    if side is not None and side not in sides:
        raise Refusal("not-your-turn", name=encounter.units[side].name)
    return sides if side is None else [side]


def _own_prompt(encounter: Encounter, actor: Actor, side: Side | None) -> Prompt:
    sides = _own_sides(encounter, actor, side)
    encounter.require_ready()
    if not encounter.battle.players_roll:
        raise Refusal("gm-rolls")
    for prompt in rounds.awaited(encounter.fight):
        if prompt.side in sides and not prompt.for_gm:
            return prompt
    raise Refusal("already-moved")


async def open_panel(db: Database, actor: Actor, press: Press) -> Panel:
    async with db.read(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        prompt = _own_prompt(encounter, actor, None)
        prompt = see_prompt(prompt, encounter.veiled(actor.person), own=True)
        return Panel(reporting.heading(encounter), encounter.battle.system, prompt)


async def move(
    db: Database, actor: Actor, press: Press, side: Side | None = None, options: Sequence[str] = ()
) -> Receipt:
    """Without `options`, the answer that takes one press."""
    async with db.write(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        battle, prompt = encounter.battle, _own_prompt(encounter, actor, side)
        choice = dict(zip(prompt.options, options, strict=False)) if options else prompt.usual
        if choice is None:
            raise Refusal("nothing-to-repeat")
        battle.absent = put(battle.absent, prompt.side, False)
        battle.autopilot = put(battle.autopilot, prompt.side, False)
        battle.paused = None

        answer = actions.Answer(prompt=prompt.key, side=prompt.side, choice=choice)
        entry = autoplay.play_round(encounter.fight, encounter.orders, encounter.roller, (), answer)
        assert entry is not None
        encounter.record([entry])
        halt = go_on_alone(encounter)
        if encounter.stepped:
            return await saving.save(encounter, "played", actor.person, halt=halt)
        receipt = await saving.save(encounter, "ready", side=prompt.side)
        return replace(receipt, move=encounter.fight.moves[-1])


async def spellbook(db: Database, actor: Actor, press: Press) -> Spellbook:
    async with db.read(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        sides = _own_sides(encounter, actor)
        encounter.require_ready()
        fight = encounter.fight
        spells = [
            (side, grant, rounds.cast_fault(fight, side, grant))
            for side in sides
            for grant in rounds.spells_of(fight, side)
        ]
        if not spells:
            raise Refusal("no-spells")
        return Spellbook(reporting.heading(encounter), spells)


async def cast(db: Database, actor: Actor, press: Press, side: Side, spell_id: str) -> Grant:
    """Declares a spell for the coming round. It stays secret until that round is played."""
    async with db.write(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        _own_sides(encounter, actor, side)
        encounter.require_ready()
        spells = rounds.spells_of(encounter.fight, side)
        grant = next((g for g in spells if short_key(g.ability.name) == spell_id), None)
        if grant is None:
            raise Refusal("spell-unknown")
        action = actions.Cast(side=side, spell=grant.ability.key)
        if encounter.started:
            encounter.act(action)
        else:
            rounds.cast(encounter.fight, action)
            encounter.battle.preparations.append(action)
        await saving.save(encounter, None)
        return grant


async def set_autopilot(db: Database, actor: Actor, press: Press, *, on: bool) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        battle, sides = encounter.battle, _own_sides(encounter, actor)
        encounter.require_ready()
        side = next((side for side in sides if battle.autopilot[side] != on), None)
        if side is None:
            raise Refusal("autopilot-already", on=on)
        battle.autopilot = put(battle.autopilot, side, on)
        battle.absent = put(battle.absent, side, False)
        battle.paused = None
        halt = go_on_alone(encounter)
        return await saving.save(encounter, "autopilot", actor.person, side=side, halt=halt)


async def offer_retreat(
    db: Database, actor: Actor, ref: BattleRef, unit_name: str | None
) -> RetreatOffer:
    async with db.read(actor.guild_id) as tx:
        encounter = await Encounter.find(
            tx, actor, ref or unit_name or await _own_battle(tx, actor)
        )
        sides = [encounter.side_named(unit_name)] if unit_name else encounter.sides_of(actor.person)
        if len(sides) > 1 or (not sides and actor.person.is_gm(tx.campaign)):
            raise Refusal("which-unit", option="unit", names=[u.name for u in encounter.units])
        side = sides[0] if sides else _own_sides(encounter, actor)[0]
        require_command(tx, actor, encounter.units[side])
        withdraws = side == 0 and may_withdraw(encounter)
        if withdraws:
            encounter.require_open()
            return RetreatOffer(reporting.heading(encounter), side, False, withdraws)
        encounter.require_ready()
        heading = reporting.heading(encounter)
        # A rehearsal with dice that are not the battle's: it refuses now what Confirm would.
        _, events = reducer.apply(encounter.fight, actions.Retreat(side=side), SealedRoller(""))
        return RetreatOffer(heading, side, any(isinstance(e, Blow) for e in events), withdraws)


async def _own_battle(tx: Transaction, actor: Actor) -> Press | None:
    """Among several battles in a channel, a player means the one that they are fighting."""
    here = [b for b in await tx.battles.open_in(actor.channel_id) if b.status != "queued"]
    units = await tx.units.by_id(unit_id for battle in here for unit_id in battle.unit_ids)
    own = [b for b in here if any(units[n].owner_id == actor.person.id for n in b.unit_ids)]
    return Press(own[0].id) if len(own) == 1 else None


async def retreat(db: Database, actor: Actor, press: Press, side: Side) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        require_command(tx, actor, encounter.units[side])
        encounter.require_ready()
        encounter.start()
        encounter.act(actions.Retreat(side=side))
        return await saving.save(encounter, "played", actor.person)
