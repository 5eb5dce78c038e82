"""Creating, changing and deleting sheets, and who may."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from bot.services.actor import Actor, Person, require_command, require_gm, require_player
from bot.services.battles import contenders
from bot.services.battles.encounter import Encounter
from bot.services.battles.sheet_changes import follow_change
from bot.services.lookup import find_unit, unit_by_id
from bot.services.reports.announcement import Receipt
from bot.services.units.permissions import MAX_SHEETS as MAX_SHEETS
from bot.services.units.permissions import MAX_SHEETS_EACH as MAX_SHEETS_EACH
from bot.services.units.permissions import (
    claims_on,
    require_creator,
    require_deletable,
    require_free_hand,
)
from bot.services.units.queries import SheetView, view_of
from bot.storage.database import Database, Transaction
from bot.storage.records.battle import Battle
from bot.storage.records.unit import Unit
from bot.storage.units import UnitFilter
from engine import house_rules
from engine.abilities import HEAL, Boosts
from engine.gear import Armory
from engine.model import Value
from engine.names import clean_name, clean_tags
from engine.refusal import Refusal
from engine.system import Corner
from engine.systems import SYSTEMS, AnyRules

NOTHING = "-"
"""Typed for a faction, tags or a shield, it takes them away."""


@dataclass(frozen=True)
class Details:
    """What a unit has in any system. None leaves a detail as it is."""

    name: str | None = None
    owner: Person | None = None
    faction: str | None = None
    tags: str | None = None
    hidden: bool | None = None


@dataclass(frozen=True)
class Changed:
    """A sheet as its editor may see it, and what a running battle has to announce."""

    view: SheetView
    receipt: Receipt = field(default_factory=Receipt)


async def create(
    db: Database, actor: Actor, system_key: str, values: Mapping[str, Value], details: Details
) -> SheetView:
    system = SYSTEMS[system_key]
    async with db.write(actor.guild_id) as tx:
        is_gm = require_creator(tx, actor)
        rules = house_rules.rules_for(system_key, tx.campaign.rules)
        sheet = system.create(values, rules, await contenders.armory_of(tx, system))
        unit = Unit(name="", sheet=sheet, owner_id=None if is_gm else actor.person.id)
        if unit.is_out:
            raise Refusal("nobody-to-raise")
        await _apply_details(tx, actor, unit, details)
        await require_room(tx, unit.owner_id)
        await tx.units.add(unit)
        return await view_of(tx, unit, actor.person)


async def require_room(tx: Transaction, owner_id: int | None, more: int = 1) -> None:
    if await tx.units.count() + more > MAX_SHEETS:
        raise Refusal("too-many-sheets", limit=MAX_SHEETS)
    await require_owner_room(tx, owner_id, more)


async def require_owner_room(tx: Transaction, owner_id: int | None, more: int = 1) -> None:
    if owner_id and await tx.units.count(UnitFilter(owner_id=owner_id)) + more > MAX_SHEETS_EACH:
        raise Refusal("too-many-sheets-each", limit=MAX_SHEETS_EACH)


async def free_name(tx: Transaction, typed: str, own_id: int | None = None) -> str:
    name = clean_name(typed)
    if (holder := await tx.units.named(name)) and holder.id != own_id:
        raise Refusal("name-taken", name=holder.name)
    return name


async def _apply_details(tx: Transaction, actor: Actor, unit: Unit, details: Details) -> None:
    is_gm = actor.person.is_gm(tx.campaign)
    if details.name is not None:
        unit.name = await free_name(tx, details.name, unit.id)
    if details.owner and details.owner.id != unit.owner_id:
        if not is_gm:
            raise Refusal("gm-names-owner")
        require_player(details.owner)
        await require_owner_room(tx, details.owner.id)
        unit.owner_id = details.owner.id
    if details.hidden not in (None, unit.hidden):
        require_gm(tx, actor)
        unit.hidden = bool(details.hidden)
    if details.faction is not None:
        unit.faction = None if details.faction.strip() == NOTHING else clean_name(details.faction)
    if details.tags is not None:
        unit.tags = () if details.tags.strip() == NOTHING else clean_tags(details.tags)


async def edit(
    db: Database,
    actor: Actor,
    name: str,
    family: str | None,
    changes: Mapping[str, Value],
    details: Details,
) -> Changed:
    async with db.write(actor.guild_id) as tx:
        unit = await find_unit(tx, name, family)
        require_command(tx, actor, unit)
        if not changes and details == Details():
            raise Refusal("nothing-to-change")
        claims = await claims_on(tx, unit)
        if changes or details.tags is not None:
            require_free_hand(tx, actor, unit, claims)
        before = unit.model_copy()
        if changes:
            rules = house_rules.rules_for(unit.sheet.system, tx.campaign.rules)
            armory = await contenders.armory_of(tx, unit.system)
            unit.sheet = revised(unit, changes, claims, rules, armory)
        await _apply_details(tx, actor, unit, details)
        return await commit(tx, actor, before, unit)


def revised(
    unit: Unit, changes: Mapping[str, Value], claims: list[Battle], rules: AnyRules, armory: Armory
) -> Any:
    """The new sheet. In mid-battle a change is a correction, under the battle's own rules."""
    if fight := next((battle.fight for battle in claims if battle.fight), None):
        return unit.system.correct(unit.sheet, changes, fight.rules, armory)
    return unit.system.revise(unit.sheet, changes, rules, armory)


async def commit(tx: Transaction, actor: Actor, before: Unit, unit: Unit) -> Changed:
    """Saves a changed unit, and tells its open battles."""
    await tx.units.save(unit)
    for battle in await tx.battles.involving([unit.id]):
        encounter = (await Encounter.load(tx, battle, actor.now)).by(actor)
        unit = await follow_change(encounter, before, unit)
    return Changed(await view_of(tx, unit, actor.person), Receipt(tuple(tx.outbox.lanes)))


async def give(db: Database, actor: Actor, name: str, owner: Person | None) -> Changed:
    """With no `owner`, the unit becomes the GM's."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        unit = await find_unit(tx, name)
        before = unit.model_copy()
        if owner is None:
            unit.owner_id = None
        await _apply_details(tx, actor, unit, Details(owner=owner))
        return await commit(tx, actor, before, unit)


async def set_hidden(db: Database, actor: Actor, name: str, *, hidden: bool) -> Changed:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        unit = await find_unit(tx, name)
        return await commit(tx, actor, unit, unit.model_copy(update={"hidden": hidden}))


async def heal(db: Database, actor: Actor, name: str, amount: Fraction | None) -> Changed:
    """With no `amount`, in full."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        unit = await find_unit(tx, name, "character")
        before, system = unit.model_copy(), unit.system
        if amount is not None and (within := system.effects[HEAL]):
            within.check("amount", amount)
        amount = amount or system.gauge(unit.sheet).full
        unit.sheet = system.touch(Corner[Any, Any](unit.sheet, None), amount, Boosts()).sheet
        return await commit(tx, actor, before, unit)


async def offer_delete(db: Database, actor: Actor, name: str, family: str) -> tuple[int, str]:
    async with db.read(actor.guild_id) as tx:
        unit = await find_unit(tx, name, family)
        await require_deletable(tx, actor, unit)
        return unit.id, unit.name


async def delete(db: Database, actor: Actor, unit_id: int) -> str:
    async with db.write(actor.guild_id) as tx:
        unit = await unit_by_id(tx, unit_id)
        await require_deletable(tx, actor, unit)
        await tx.units.remove(unit)
        return unit.name


async def refresh_sheets(tx: Transaction, system_key: str) -> None:
    """After a change of house rules or gear. Units in a running battle follow when it ends."""
    system = SYSTEMS[system_key]
    rules = house_rules.rules_for(system_key, tx.campaign.rules)
    armory, fighting = await contenders.armory_of(tx, system), await fighting_ids(tx)
    changed = []
    for unit in await tx.units.matching(UnitFilter([system_key])):
        sheet = system.refresh(unit.sheet, rules, armory)
        if sheet != unit.sheet and unit.id not in fighting:
            changed.append(unit.model_copy(update={"sheet": sheet}))
    await tx.units.save(*changed)


async def fighting_ids(tx: Transaction) -> set[int]:
    """The units whose sheets a running battle owns."""
    running = await tx.battles.latest(["running"])
    return {unit_id for battle in running if not battle.friendly for unit_id in battle.unit_ids}
