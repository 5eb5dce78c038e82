"""Looking at sheets: one, a page of them, or the names that autocomplete offers."""

from dataclasses import dataclass, replace
from typing import Literal

from bot.services.actor import Actor, Person, sees_numbers
from bot.services.battles import contenders
from bot.services.lookup import find_unit, systems_of
from bot.services.reports.pages import Page, page_bounds
from bot.storage.database import Database, Transaction
from bot.storage.records.campaign import Campaign
from bot.storage.records.unit import Unit
from bot.storage.units import UnitFilter
from engine.abilities import Ability
from engine.fight import Contender
from engine.names import name_key
from engine.view import Vigor, vigor

UNITS_ON_A_PAGE = 6  # As many as fit one embed with the longest names, factions and gear.
MAX_SUGGESTIONS = 25


@dataclass(frozen=True)
class SheetView:
    name: str
    system: str
    owner_id: int | None
    faction: str | None
    hidden: bool
    vigor: Vigor
    numbers: Contender | None
    """None if the viewer may not see them."""
    week: int
    battle: int | None = None


def _view(
    campaign: Campaign, unit: Unit, viewer: Person | None, abilities: dict[str, Ability]
) -> SheetView:
    return SheetView(
        name=unit.name,
        system=unit.sheet.system,
        owner_id=unit.owner_id,
        faction=unit.faction,
        hidden=unit.hidden,
        vigor=vigor(unit.system.gauge(unit.sheet)),
        numbers=contenders.contender(unit, abilities)
        if sees_numbers(campaign, viewer, unit)
        else None,
        week=campaign.week,
    )


async def view_of(tx: Transaction, unit: Unit, viewer: Person | None) -> SheetView:
    abilities = await contenders.abilities_for(tx, [unit])
    battle = next(iter(await tx.battles.holding([unit.id])), None)
    if battle and battle.fight:
        fighter = battle.fight.fighters[battle.unit_ids.index(unit.id)]
        abilities |= {grant.ability.key: grant.ability for grant in fighter.grants}
    view = _view(tx.campaign, unit, viewer, abilities)
    return replace(view, battle=battle.number if battle else None)


async def show(db: Database, actor: Actor, name: str, family: str, *, public: bool) -> SheetView:
    async with db.read(actor.guild_id) as tx:
        return await view_of(
            tx, await find_unit(tx, name, family), None if public else actor.person
        )


async def list_units(
    db: Database,
    actor: Actor,
    family: str,
    page: int = 1,
    owner_id: int | None = None,
    faction_key: str | None = None,
) -> Page[SheetView]:
    wanted = UnitFilter(systems_of(family), owner_id=owner_id, faction_key=faction_key)
    async with db.read(actor.guild_id) as tx:
        total = await tx.units.count(wanted)
        page, pages = page_bounds(total, page, UNITS_ON_A_PAGE)
        offset = (page - 1) * UNITS_ON_A_PAGE
        units = await tx.units.matching(wanted, offset=offset, limit=UNITS_ON_A_PAGE)
        return Page([_view(tx.campaign, u, actor.person, {}) for u in units], page, pages, total)


async def suggest_units(
    db: Database,
    actor: Actor,
    typed: str,
    family: str | None = None,
    whose: Literal["anyone", "commanded"] | Person = "anyone",
    against: str | None = None,
) -> list[str]:
    """With `against`, only units that could fight the unit of that name."""
    wanted = UnitFilter(systems_of(family) if family else None)
    if whose != "anyone":
        async with db.read(actor.guild_id) as tx:
            if isinstance(whose, Person):
                wanted = replace(whose.own_units(tx.campaign), systems=wanted.systems)
            elif not actor.person.is_gm(tx.campaign):
                wanted = replace(wanted, owner_id=actor.person.id)
    async with db.shelves(actor.guild_id) as shelves:
        enemy = await shelves.units.named(against) if against else None
        if enemy:
            wanted = replace(wanted, systems=(enemy.sheet.system,))
        names = await shelves.units.suggest(typed, wanted, MAX_SUGGESTIONS + 1)
    return [name for name in names if not enemy or name != enemy.name][:MAX_SUGGESTIONS]


async def suggest_targets(
    db: Database, actor: Actor, typed: str, attacker: str | None
) -> list[str]:
    """Before an attacker is named, what any of the player's units could fight."""
    if attacker or actor.person.manages_server:
        return await suggest_units(db, actor, typed, against=attacker)
    async with db.read(actor.guild_id) as tx:
        systems = None
        if not actor.person.is_gm(tx.campaign):
            systems = await tx.units.systems_owned_by(actor.person.id) or None
        return await tx.units.suggest(typed, UnitFilter(systems), MAX_SUGGESTIONS)


async def suggest_factions(db: Database, actor: Actor, typed: str) -> list[str]:
    async with db.shelves(actor.guild_id) as shelves:
        factions = await shelves.units.factions()
    return [faction for faction in factions if name_key(typed) in name_key(faction)]
