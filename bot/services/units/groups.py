"""One change to many units: a faction healed or reinforced, a player's units handed over."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from bot.services.actor import Actor, Person, require_gm, require_player
from bot.services.lookup import unit_by_id
from bot.services.reports.announcement import Receipt
from bot.services.units import battalions, editing
from bot.services.units.editing import Changed, Why
from bot.services.units.queries import glance, is_healed
from bot.storage.database import Database, Transaction
from bot.storage.records.battle import OPEN
from bot.storage.records.unit import Unit
from bot.storage.units import UnitFilter
from engine.refusal import Refusal


@dataclass(frozen=True)
class GroupChanged:
    units: Sequence[Changed]
    receipt: Receipt


async def heal(db: Database, actor: Actor, faction: str, amount: Fraction | None) -> GroupChanged:
    """With no `amount`, in full. Battalions are left out: they are reinforced."""
    async with db.write(actor.guild_id) as tx:
        members, mend = await _members(tx, actor, faction), partial(editing.healed, amount=amount)
        if not (hurt := [u for u in members if is_healed(u.system) and mend(u) != u]):
            raise Refusal("faction-not-hurt", faction=faction)
        return await _commit(tx, actor, hurt, mend, "healed")


async def reinforce(db: Database, actor: Actor, faction: str, troops: int) -> GroupChanged:
    """Each of the faction's battalions gets `troops`."""
    async with db.write(actor.guild_id) as tx:
        members = list(filter(battalions.is_one, await _members(tx, actor, faction)))
        if not members:
            raise Refusal("faction-has-no-battalion", faction=faction)
        add = partial(battalions.reinforced, troops=troops)
        return await _commit(tx, actor, members, add, "reinforced")


async def hand_over(
    db: Database, actor: Actor, player_id: int, owner: Person | None
) -> GroupChanged:
    """With no `owner`, the units become the GM's. The player need no longer be on the server."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        units = await tx.units.matching(UnitFilter(owner_id=player_id))
        if not units:
            raise Refusal("player-has-no-units")
        if owner:
            if owner.id == player_id:
                raise Refusal("nothing-changed")
            require_player(owner)
            await editing.require_owner_room(tx, owner.id, len(units))
        given = {"owner_id": owner.id if owner else None}
        return await _commit(tx, actor, units, lambda unit: unit.model_copy(update=given))


async def _members(tx: Transaction, actor: Actor, faction: str) -> list[Unit]:
    require_gm(tx, actor)
    members = await tx.units.matching(UnitFilter(faction_key=await tx.units.faction_key(faction)))
    if not members:
        raise Refusal("faction-has-no-units", faction=faction)
    return members


async def _commit(
    tx: Transaction,
    actor: Actor,
    units: Sequence[Unit],
    change: Callable[[Unit], Unit],
    why: Why | None = None,
) -> GroupChanged:
    """Only the units that a battle names cost queries of their own."""
    named = {unit_id for battle in await tx.battles.latest(OPEN) for unit_id in battle.unit_ids}
    changed, idle = [], []
    for unit in units:
        if unit.id in named:
            # Read anew: the change to an ally may have let their battle play on.
            now = await unit_by_id(tx, unit.id)
            changed.append(await editing.commit(tx, actor, now, change(now), why))
        else:
            idle.append(change(unit))
            view = glance(tx.campaign, idle[-1], actor.person)
            changed.append(Changed(view, was=unit.system.gauge(unit.sheet), why=why))
    await tx.units.save(*idle)
    return GroupChanged(changed, Receipt(tuple(tx.outbox.lanes)))
