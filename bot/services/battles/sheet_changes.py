"""What a change to a unit's sheet means for a battle that it is in."""

from bot.services.battles import contenders, saving
from bot.services.battles.encounter import Encounter
from bot.storage.records.unit import Unit
from engine import actions
from engine.model import SIDES, Side, put


async def follow_change(encounter: Encounter, before: Unit, unit: Unit) -> Unit:
    """Returns the unit as the battle leaves it: a correction may end the battle."""
    battle = encounter.battle
    side = SIDES[battle.unit_ids.index(unit.id)]
    new_owner, new_numbers = unit.owner_id != before.owner_id, unit.numbers != before.numbers
    if battle.status == "challenged":
        # One side has agreed already: to its own part, and to the other's numbers as they were.
        if new_numbers if side == battle.answering else new_owner:
            await saving.call_off(encounter, "voided")
            return unit
        if new_numbers:
            encounter.advance_step("revised")
            await saving.save(encounter, "revised", side=side)
    elif new_numbers and battle.fight and not battle.friendly:
        await _correct(encounter, side)
    if new_owner:
        await _hand_over(encounter, side)
    if before.hidden and not unit.hidden:
        await saving.save(encounter, "revealed", side=side)
    return encounter.units[side]


async def _correct(encounter: Encounter, side: Side) -> None:
    # What the battle has stays as it started; only new grants come from the library.
    known = await encounter.tx.library.abilities()
    known |= {g.ability.key: g.ability for g in encounter.fight.fighters[side].grants}
    contender = contenders.contender(encounter.units[side], known)
    encounter.act(actions.Correct(side=side, contender=contender))
    await saving.save(encounter, "changed")


async def _hand_over(encounter: Encounter, side: Side) -> None:
    battle = encounter.battle
    battle.players = put(battle.players, side, None)
    battle.autopilot = put(battle.autopilot, side, False)
    battle.absent = put(battle.absent, side, False)
    battle.handed_to_gm, battle.deadline = False, None  # The new owner gets the full time.
    await saving.save(encounter, "new-owner", side=side)
