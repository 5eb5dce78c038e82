"""One battle at a time for each unit: who is free, and which attacks have to wait."""

from collections.abc import Sequence

from bot.services.battles import saving
from bot.services.battles.encounter import Encounter
from bot.storage.database import Transaction
from bot.storage.records.battle import Battle
from bot.storage.records.unit import Unit
from engine.refusal import Refusal


async def require_free(tx: Transaction, units: Sequence[Unit], *, for_duel: bool) -> list[Battle]:
    """Returns the attacks on these units that no GM has taken up, which would have to wait."""
    holding = await tx.battles.holding([unit.id for unit in units])
    for battle in holding:
        for unit in units:
            if unit.id in battle.unit_ids and battle.claims(unit.id):
                code = "busy-for-duel" if for_duel else "already-fighting"
                raise Refusal(code, name=unit.name, number=battle.number)
    return holding


async def engage(encounter: Encounter, units: Sequence[Unit]) -> None:
    """Takes units for a battle, if they are free."""
    tx, battle = encounter.tx, encounter.battle
    if battle.friendly:
        return
    pushed = await require_free(tx, units, for_duel=battle.duel and not encounter.started)
    for waiting in pushed:
        await tx.battles.release(waiting)
    await tx.battles.engage(battle, [unit.id for unit in units])
    for waiting in pushed:
        await requeue(await Encounter.load(tx, waiting, encounter.now), battle)


async def requeue(attack: Encounter, behind: Battle) -> None:
    waiting = attack.battle
    waiting.status = "queued"
    waiting.called_off = waiting.cancelled_by = waiting.ended_in_week = None
    await attack.tx.battles.release(waiting)
    await saving.save(attack, "shown", behind=[behind.number])
