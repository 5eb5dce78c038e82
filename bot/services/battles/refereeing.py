"""What the GM changes in a battle between its rounds."""

from collections.abc import Mapping
from fractions import Fraction

from bot.services.actor import Actor, require_gm
from bot.services.battles import contenders, reporting, saving
from bot.services.battles.encounter import Encounter
from bot.services.battles.resolving import go_on_alone
from bot.services.lookup import BattleRef, Press
from bot.services.reports.announcement import Receipt
from bot.services.reports.battle import Heading
from bot.storage.database import Database, Transaction
from bot.storage.records.battle import Place
from bot.storage.records.campaign import DEADLINE_HOURS
from engine import actions, log, reducer
from engine.ability_checks import make_effect
from engine.fight import Contender
from engine.model import SIDES, Side, Value
from engine.names import clean_name
from engine.refusal import Refusal
from engine.validation import field_term


async def _refereed(tx: Transaction, actor: Actor, ref: BattleRef) -> Encounter:
    require_gm(tx, actor)
    encounter = await Encounter.find(tx, actor, ref)
    encounter.require_open()
    return encounter


async def _arrange(encounter: Encounter, actor: Actor, action: actions.Preparation) -> Receipt:
    """Before the fighting starts, an arrangement is announced at once and logged when it does."""
    if encounter.started:
        encounter.act(action)
        halt = None if encounter.battle.paused else go_on_alone(encounter)
        return await saving.save(encounter, "changed", actor.person, halt=halt)
    entry = log.make_entry(action, reducer.prepare(encounter.fight, action))
    encounter.battle.preparations.append(action)
    await saving.announce(encounter, reporting.report(encounter, "changed", None, [entry]))
    return await saving.save(encounter, None)


async def set_terrain(
    db: Database, actor: Actor, ref: BattleRef, frontage: int | None, unit: str | None
) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref or unit)
        sides = (encounter.side_named(unit),) if unit else SIDES
        return await _arrange(encounter, actor, actions.SetTerrain(sides=sides, frontage=frontage))


async def name_starter(db: Database, actor: Actor, ref: BattleRef, unit: str) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref or unit)
        starter = encounter.side_named(unit)
        encounter.battle.deadline = None  # It may now be someone else who has to answer.
        return await _arrange(encounter, actor, actions.NameStarter(side=starter))


async def modify(
    db: Database,
    actor: Actor,
    ref: BattleRef,
    unit: str,
    name: str,
    effect: str,
    amount: Fraction | None,
    rounds: int,
) -> Receipt:
    """Puts an effect on `unit` itself, whether it helps or harms."""
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref or unit)
        action = actions.Modify(
            side=encounter.side_named(unit),
            name=clean_name(name),
            effect=make_effect(encounter.battle.system, effect, amount, "self"),
            rounds=rounds,
        )
        return await _arrange(encounter, actor, action)


async def correct(
    db: Database, actor: Actor, ref: BattleRef, unit: str, changes: Mapping[str, Value]
) -> Receipt:
    """Changes the battle's own copy of a sheet, so it works in a friendly too."""
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref or unit)
        if not encounter.started:
            raise Refusal("correct-by-edit")
        side, fight = encounter.side_named(unit), encounter.fight
        fighter, system = fight.fighters[side], fight.system
        for field in changes.keys() - system.values(fighter.sheet).keys():
            raise Refusal("field-not-here", field=field_term(field))
        sheet = system.correct(
            fighter.sheet, changes, fight.rules, await contenders.armory_of(tx, system)
        )
        if sheet == fighter.sheet:
            raise Refusal("nothing-changed")
        corrected = Contender(sheet=sheet, tags=fighter.tags, grants=fighter.grants)
        encounter.act(actions.Correct(side=side, contender=corrected))
        return await saving.save(encounter, "changed", actor.person)


async def offer_end(
    db: Database, actor: Actor, ref: BattleRef, winner: str | None
) -> tuple[Heading, Side | None]:
    async with db.read(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref or winner)
        return reporting.heading(encounter), encounter.side_named(winner) if winner else None


async def end(db: Database, actor: Actor, press: Press, winner: Side | None) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, press)
        if winner is None and not encounter.started:
            return await saving.call_off(encounter, "rejected")
        if not encounter.started:
            encounter.require_ready()
            encounter.start()
        encounter.act(actions.End(winner=winner))
        return await saving.save(encounter, "played", actor.person)


async def set_paused(db: Database, actor: Actor, ref: BattleRef, *, paused: bool) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref)
        battle = encounter.battle
        if paused and battle.status in ("challenged", "queued"):
            encounter.require_ready()
        if battle.paused == ("gm" if paused else None):
            raise Refusal("pause-already", paused=paused)
        battle.paused = "gm" if paused else None
        battle.absent = (False, False)
        if paused:
            return await saving.save(encounter, "paused")
        return await saving.save(encounter, "resumed", actor.person, halt=go_on_alone(encounter))


async def set_deadline(db: Database, actor: Actor, ref: BattleRef, hours: int | None) -> Receipt:
    """0 is off; None goes back to the campaign's."""
    async with db.write(actor.guild_id) as tx:
        encounter = await _refereed(tx, actor, ref)
        if hours is not None:
            DEADLINE_HOURS.check("deadline", hours)
        encounter.battle.deadline_hours, encounter.battle.deadline = hours, None
        return await saving.save(encounter, "deadline-set")


async def move_here(db: Database, actor: Actor, ref: BattleRef) -> Receipt:
    """Sends a battle's cards to this channel from now on, any that are stuck first."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        encounter = await Encounter.find(tx, actor, ref)
        place = Place(channel_id=actor.channel_id, parent_id=actor.parent_id)
        await tx.battles.move(encounter.battle.id, place)
        return await saving.save(encounter, "moved")
