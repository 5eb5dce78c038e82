"""Opening a battle for the GM to resolve, and calling it off again."""

from typing import Any

from bot.services.actor import Actor, require_command, require_gm
from bot.services.battles import contenders, saving
from bot.services.battles.encounter import Encounter, new_seal
from bot.services.lookup import Press, find_unit
from bot.services.reports.announcement import Receipt
from bot.storage.database import Database, Transaction
from bot.storage.records.battle import OPEN, Battle, Place, Status
from bot.storage.records.unit import Unit
from bot.storage.units import UnitFilter
from engine import actions, reducer, rounds
from engine.refusal import Refusal

MAX_OPEN_BATTLES = 500
MAX_OPENED_BY_A_UNIT = 5


async def attack(
    db: Database,
    actor: Actor,
    target_name: str,
    attacker_name: str | None = None,
    frontage: int | None = None,
    first: str | None = None,
) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        if (frontage is not None or first) and not actor.person.is_gm(tx.campaign):
            raise Refusal("gm-sets-terms")
        target = await find_unit(tx, target_name)
        attacker = await _attacker(tx, actor, attacker_name, target)
        contenders.check_pairing(attacker, target)

        behind = await tx.battles.holding([attacker.id, target.id])
        encounter = await open_battle(
            tx, actor, "queued" if behind else "declared", attacker, target
        )
        terms: list[actions.Preparation] = []
        if frontage is not None:
            terms.append(actions.SetTerrain(sides=(0, 1), frontage=frontage))
        if first:
            terms.append(actions.NameStarter(side=encounter.side_named(first)))
        for term in terms:
            reducer.prepare(encounter.fight, term)
        encounter.battle.preparations = terms
        if not behind:
            await tx.battles.engage(encounter.battle)
        return await announce_opening(encounter, actor, behind=[b.number for b in behind])


async def _attacker(tx: Transaction, actor: Actor, name: str | None, target: Unit) -> Unit:
    if name is not None:
        attacker = await find_unit(tx, name)
        require_command(tx, actor, attacker)
        return attacker
    if choice := await only_unit(tx, actor.person.own_units(tx.campaign), [target], "attacker"):
        return choice
    raise Refusal("no-unit-of-yours")


async def only_unit(
    tx: Transaction, among: UnitFilter, enemies: list[Unit], option: str
) -> Unit | None:
    """The one unit that someone could mean against any of `enemies`, if they have any at all.

    Where none fits, the nearest miss is returned, so that the pairing's refusal can say why.
    """
    units = await tx.units.matching(among, limit=200)
    systems = {enemy.sheet.system for enemy in enemies}
    others = [unit for unit in units if [unit.id] != [enemy.id for enemy in enemies]]
    alike = [unit for unit in others if unit.sheet.system in systems]
    fit = [unit for unit in alike if not unit.is_out]
    if len(fit) > 1:
        raise Refusal("which-unit", option=option, names=[unit.name for unit in fit[:5]])
    return next(iter(fit or alike or others or units), None)


async def open_battle(
    tx: Transaction, actor: Actor, status: Status, *units: Unit, **more: Any
) -> Encounter:
    ids = [unit.id for unit in units]
    opened = [b for b in await tx.battles.involving(ids[:1]) if b.attacker_id == ids[0]]
    for earlier in opened:
        if earlier.unit_ids == ids and earlier.friendly == more.get("friendly", False):
            raise Refusal("already-open", number=earlier.number)
    if len(opened) >= MAX_OPENED_BY_A_UNIT:
        raise Refusal("too-many-attacks", name=units[0].name, limit=MAX_OPENED_BY_A_UNIT)
    if await tx.battles.count(OPEN) >= MAX_OPEN_BATTLES:
        raise Refusal("too-many-battles", limit=MAX_OPEN_BATTLES)

    tx.campaign.battles_opened += 1
    battle = Battle(
        number=tx.campaign.battles_opened,
        system=units[0].sheet.system,
        status=status,
        attacker_id=ids[0],
        target_id=ids[1] if len(ids) > 1 else None,
        place=Place(channel_id=actor.channel_id, parent_id=actor.parent_id),
        touched=actor.interaction_id,
        seals=[new_seal()],
        **more,
    )
    await tx.battles.add(battle)
    encounter = Encounter(tx, battle, list(units), actor.now).by(actor)
    await encounter.muster()
    return encounter


async def announce_opening(encounter: Encounter, actor: Actor, **details: Any) -> Receipt:
    return await saving.save(
        encounter,
        "opened",
        fingerprint=encounter.battle.seals[0].fingerprint,
        wants_thread=encounter.tx.campaign.settings.threads and actor.parent_id is None,
        **details,
    )


async def reject(db: Database, actor: Actor, press: Press) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        encounter = await Encounter.find(tx, actor, press)
        encounter.require_open()
        return await saving.call_off(encounter, "rejected")


async def withdraw(db: Database, actor: Actor, press: Press) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        encounter.require_open()
        if not actor.person.commands(tx.campaign, encounter.units[0]):
            raise Refusal("only-attacker-withdraws", name=encounter.units[0].name)
        if not may_withdraw(encounter):
            raise Refusal("withdraw-too-late")
        return await saving.call_off(encounter, "withdrawn")


def may_withdraw(encounter: Encounter) -> bool:
    """Until the first round, unless the attacker has seen a die or agreed to a duel."""
    if not encounter.started:
        return True
    fight = encounter.fight
    seen_a_die = rounds.is_committed(fight, 0) or rounds.is_begun(fight, rounds.awaited(fight))
    return not (encounter.battle.duel or fight.played or seen_a_die)


async def let_them_roll(db: Database, actor: Actor, ref: Press | str | None) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        encounter = await Encounter.find(tx, actor, ref)
        encounter.require_ready()
        if encounter.battle.players_roll:
            raise Refusal("already-rolling")
        encounter.start()
        encounter.battle.players_roll = True
        return await saving.save(encounter, "let-roll")
