"""What a unit takes into a battle, and what it has when it comes out."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from bot.storage.database import Shelves, Transaction
from bot.storage.records.unit import Unit
from engine import actions, house_rules, reducer
from engine.abilities import Ability, Grant
from engine.effects import table_of
from engine.fight import Contender, Fight
from engine.gear import Armory
from engine.model import Side, other
from engine.refusal import Refusal
from engine.system import AnySystem
from engine.systems import SYSTEMS


async def armory_of(tx: Shelves, system: AnySystem | None = None) -> Armory:
    """The stock gear and the GM's own, which replaces stock of the same name."""
    stock = [gear for s in ([system] if system else SYSTEMS.values()) for gear in s.stock]
    own = await tx.library.gear() if stock else []
    return {(gear.kind, gear.key): gear for gear in [*stock, *own]}


async def abilities_for(tx: Shelves, units: Collection[Unit]) -> dict[str, Ability]:
    return await tx.library.abilities() if any(unit.abilities for unit in units) else {}


def contender(unit: Unit, abilities: Mapping[str, Ability]) -> Contender:
    grants = tuple(
        Grant(ability=abilities[key], uses=uses)
        for key, uses in unit.abilities.items()
        if key in abilities
    )
    return Contender(sheet=unit.sheet, tags=unit.tags, grants=grants)


async def opening_action(tx: Transaction, units: Sequence[Unit], *, agreed: bool) -> actions.Open:
    abilities = await abilities_for(tx, units)
    return actions.Open(
        rules=house_rules.rules_for(units[0].sheet.system, tx.campaign.rules),
        contenders=(contender(units[0], abilities), contender(units[1], abilities)),
        agreed=agreed,
    )


def preview(opening: actions.Open, preparations: Sequence[actions.Preparation] = ()) -> Fight:
    """The fight as it would start now."""
    fight, _ = reducer.open_fight(opening, None)
    for action in preparations:
        with suppress(Refusal):  # A declared spell may have been revoked since.
            fight, _ = reducer.prepare(fight, action)
    return fight


def check_pairing(attacker: Unit, target: Unit) -> None:
    if attacker.id == target.id:
        raise Refusal("attacks-itself")
    if attacker.sheet.system != target.sheet.system:
        raise Refusal(
            "different-systems",
            attacker=attacker.name,
            ours=attacker.sheet.system,
            target=target.name,
            theirs=target.sheet.system,
        )
    check_fit(attacker, target)


def check_fit(*units: Unit) -> None:
    for unit in units:
        if unit.deleted:
            raise Refusal("unit-gone")
        if unit.is_out:
            raise Refusal("unit-is-out", name=unit.name, family=unit.system.family)


def in_battle(unit: Unit, fight: Fight, side: Side) -> Unit:
    """The unit with the battle's present numbers."""
    fighter = fight.fighters[side]
    abilities = {grant.ability.key: grant.uses for grant in fighter.grants}
    changes = {"sheet": fighter.sheet, "tags": fighter.tags, "abilities": abilities}
    return unit.model_copy(update={**changes, "fought": unit.fought or not fight.untouched})


async def after_battle(tx: Transaction, unit: Unit, fight: Fight, side: Side, week: int) -> Unit:
    """The unit as a battle that ended in `week` leaves it, under today's rules and gear."""
    system = fight.system
    table = table_of(fight, ())
    sheet = system.aftermath(table, side, week)
    outcome = fight.outcome
    if outcome and outcome.finished_off and outcome.winner == other(side):
        toll = system.toll(table, side)
        sheet = system.finish_off(sheet, toll, week) if toll else sheet
    rules = house_rules.rules_for(system.key, tx.campaign.rules)
    sheet = system.refresh(system.in_week(sheet, week), rules, await armory_of(tx, system))

    unit = in_battle(unit, fight, side)
    known = await abilities_for(tx, [unit])
    abilities = {
        grant.ability.key: grant.after_battle(week)
        for grant in fight.fighters[side].grants
        if grant.ability.key in known and known[grant.ability.key].system == system.key
    }
    fought = unit.fought or (outcome is not None and outcome.how != "gm")
    return unit.model_copy(update={"sheet": sheet, "abilities": abilities, "fought": fought})
