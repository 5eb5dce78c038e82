"""Challenges. A duel starts only when both owners have seen the pairing and agreed to it."""

from dataclasses import dataclass

from bot.services.actor import Actor, Person, require_player
from bot.services.battles import contenders, saving
from bot.services.battles.attacks import announce_opening, only_unit, open_battle
from bot.services.battles.encounter import Encounter
from bot.services.lookup import Press, find_unit, unit_by_id
from bot.services.reports.announcement import Receipt
from bot.storage.database import Database, Transaction
from bot.storage.records.unit import Unit
from engine.model import other, put
from engine.refusal import Refusal

MAX_OFFERED = 100


@dataclass(frozen=True)
class UnitChoice:
    """The one challenged has several units that could fight, and must pick."""

    press: Press
    units: dict[int, str]


async def challenge(
    db: Database,
    actor: Actor,
    opponent: Person,
    unit_name: str | None = None,
    target_name: str | None = None,
    *,
    friendly: bool = False,
) -> Receipt:
    if opponent.id == actor.person.id:
        raise Refusal("challenge-yourself")
    require_player(opponent)
    async with db.write(actor.guild_id) as tx:
        _require_pvp(tx)
        theirs = await _their_units(tx, opponent, target_name)
        ours = await _our_unit(tx, actor, unit_name, theirs)
        others = [unit for unit in theirs if unit.id != ours.id] or theirs
        alike = [unit for unit in others if unit.sheet.system == ours.sheet.system]
        fit = [unit for unit in alike if not unit.is_out]
        contenders.check_pairing(ours, (fit or alike or others)[0])

        units = [ours, *fit] if len(fit) == 1 else [ours]
        if not friendly:
            await _require_free(tx, units)
        players = actor.person.id, opponent.id
        encounter = await open_battle(
            tx, actor, "challenged", *units, duel=True, friendly=friendly, players=players
        )
        return await announce_opening(encounter, actor)


async def _their_units(tx: Transaction, opponent: Person, name: str | None) -> list[Unit]:
    if name is not None:
        unit = await find_unit(tx, name)
        if not opponent.plays(tx.campaign, unit):
            raise Refusal("not-their-unit", name=unit.name)
        return [unit]
    if units := await tx.units.matching(opponent.own_units(tx.campaign), limit=2 * MAX_OFFERED):
        return units
    raise Refusal("opponent-has-no-unit")


async def _our_unit(tx: Transaction, actor: Actor, name: str | None, theirs: list[Unit]) -> Unit:
    if name is None:
        if unit := await only_unit(tx, actor.person.own_units(tx.campaign), theirs, "unit"):
            return unit
        raise Refusal("no-unit-of-yours")
    unit = await find_unit(tx, name)
    if not actor.person.plays(tx.campaign, unit):
        raise Refusal("not-yours-to-duel", name=unit.name)
    return unit


async def accept(db: Database, actor: Actor, press: Press) -> Receipt | UnitChoice:
    async with db.write(actor.guild_id) as tx:
        encounter = await _answerable(tx, actor, press)
        _require_pvp(tx)
        battle, ours = encounter.battle, encounter.units[0]
        if battle.target_id is None:
            among = actor.person.own_units(tx.campaign, battle.system)
            units = await tx.units.matching(among, limit=MAX_OFFERED)
            offered = {
                unit.id: unit.name for unit in units if unit.id != ours.id and not unit.is_out
            }
            if not offered:
                raise Refusal("no-unit-of-yours")
            return UnitChoice(press, offered)

        if not battle.friendly:
            await _require_free(tx, encounter.units)
            await tx.battles.engage(battle)
        battle.players = put(battle.players, battle.answering, actor.person.id)
        battle.players_roll = True
        encounter.advance_step("answer")
        encounter.start()
        return await saving.save(encounter, "accepted")


async def pick(db: Database, actor: Actor, press: Press, unit_id: int) -> Receipt:
    """The challenger has not seen this pairing, so the challenge goes back to them."""
    async with db.write(actor.guild_id) as tx:
        encounter = await _answerable(tx, actor, press)
        battle, unit = encounter.battle, await unit_by_id(tx, unit_id)
        if not actor.person.plays(tx.campaign, unit):
            raise Refusal("not-yours-to-duel", name=unit.name)
        contenders.check_pairing(encounter.units[0], unit)
        if not battle.friendly:
            await _require_free(tx, [unit])
        battle.target_id, battle.answering = unit.id, 0
        await tx.battles.enrol(battle, [unit.id])
        encounter.units = [encounter.units[0], unit]
        await encounter.muster()
        encounter.advance_step("answer")
        return await saving.save(encounter, "countered")


async def decline(db: Database, actor: Actor, press: Press) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter = await Encounter.find(tx, actor, press)
        if actor.person.id == encounter.player_id(other(encounter.battle.answering)):
            return await saving.call_off(encounter, "withdrawn")
        return await saving.call_off(await _answerable(tx, actor, press), "declined")


async def _answerable(tx: Transaction, actor: Actor, press: Press) -> Encounter:
    encounter = await Encounter.find(tx, actor, press)
    battle, person = encounter.battle, actor.person
    if person.id == battle.players[other(battle.answering)]:
        raise Refusal("own-challenge")
    if battle.target_id is None:
        invited = person.id == battle.players[battle.answering]
    else:
        invited = person.plays(tx.campaign, encounter.units[battle.answering])
    if not invited or battle.status != "challenged":
        raise Refusal("not-your-challenge")
    return encounter


def _require_pvp(tx: Transaction) -> None:
    if not tx.campaign.settings.pvp:
        raise Refusal("pvp-closed")


async def _require_free(tx: Transaction, units: list[Unit]) -> None:
    for battle in await tx.battles.holding([unit.id for unit in units]):
        busy = next(unit for unit in units if unit.id in battle.unit_ids)
        raise Refusal("busy-for-duel", name=busy.name, number=battle.number)
