"""What a change to a unit's sheet means for a battle that it is in."""

from bot.services.battles import autopilot, contenders, saving
from bot.services.battles.duels import note_terms
from bot.services.battles.encounter import Encounter
from bot.storage.records.unit import Unit
from engine import actions
from engine.events import Why
from engine.model import Seat, put


async def follow_change(
    encounter: Encounter, before: Unit, unit: Unit, why: Why = "corrected"
) -> Unit:
    """Returns the unit as the battle leaves it: a correction may end the battle."""
    battle = encounter.battle
    seat = battle.unit_ids.index(unit.id)
    new_owner, new_numbers = unit.owner_id != before.owner_id, unit.numbers != before.numbers
    if battle.status == "challenged":
        # One side has agreed already: to its own part, and to the other's numbers as they were.
        if new_numbers if seat == battle.answering else new_owner:
            await saving.call_off(encounter, "voided")
            return unit
        if new_numbers:
            note_terms(encounter)
            encounter.advance_step("revised")
            await saving.save(encounter, "revised", side=seat)
    elif new_numbers and battle.fight and not battle.friendly:
        await _correct(encounter, seat, why)
    if new_owner:
        await _hand_over(encounter, seat)
    if before.hidden and not unit.hidden and seat in encounter.seats:
        await saving.save(encounter, "revealed", side=seat)
    return encounter.units[seat]


async def _correct(encounter: Encounter, seat: Seat, why: Why) -> None:
    # What the battle has stays as it started; only new grants come from the library.
    known = await encounter.tx.library.abilities()
    known |= {g.ability.key: g.ability for g in encounter.fight.fighters[seat].grants}
    contender = contenders.contender(encounter.units[seat], known)
    encounter.act(actions.Correct(side=seat, contender=contender, why=why))
    if seat in encounter.seats:
        await saving.save(encounter, "changed", **autopilot.play_on(encounter))
    else:
        await saving.save(encounter, None)


async def _hand_over(encounter: Encounter, seat: Seat) -> None:
    battle = encounter.battle
    battle.players = put(battle.players, seat, None)
    to_the_gm = encounter.is_many and battle.players_roll and encounter.player_id(seat) is None
    battle.autopilot = put(battle.autopilot, seat, to_the_gm)
    battle.absent = put(battle.absent, seat, False)
    battle.handed_to_gm, battle.deadline = False, None  # The new owner gets the full time.
    details = autopilot.play_on(encounter) if encounter.follows_orders(seat) else {}
    details["side"] = seat
    await saving.save(encounter, "new-owner" if seat in encounter.seats else None, **details)
