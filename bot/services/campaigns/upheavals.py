"""Who would fall, rise or have losses forgotten under new house rules."""

from dataclasses import dataclass

from bot.services.actor import sees_numbers
from bot.services.battles.contenders import armory_of
from bot.services.units.editing import fighting_ids
from bot.storage.database import Transaction
from bot.storage.units import UnitFilter
from engine import house_rules
from engine.system import Gauge
from engine.systems import SYSTEMS


@dataclass(frozen=True)
class Upheaval:
    name: str
    before: Gauge
    after: Gauge
    hidden: bool
    delayed: bool
    """It follows only when its running battle ends."""


def changed_systems(old: house_rules.Overrides, new: house_rules.Overrides) -> list[str]:
    keys = (key for key in house_rules.KEYS if old.get(key) != new.get(key))
    return sorted({house_rules.KEYS[key][0] for key in keys} & SYSTEMS.keys())


async def upheavals(tx: Transaction, overrides: house_rules.Overrides) -> list[Upheaval]:
    found = []
    for key in changed_systems(tx.campaign.rules, overrides):
        system, rules = SYSTEMS[key], house_rules.rules_for(key, overrides)
        armory, fighting = await armory_of(tx, system), await fighting_ids(tx)
        for unit in await tx.units.matching(UnitFilter([key])):
            before = system.gauge(unit.sheet)
            if before.left == before.full:
                continue
            after = system.gauge(system.refresh(unit.sheet, rules, armory))
            # Losses stay as they are, so only a unit that is or will be out has more at stake.
            if before != after and not (before.left and after.left):
                hidden = not sees_numbers(tx.campaign, None, unit)
                found.append(Upheaval(unit.name, before, after, hidden, unit.id in fighting))
    return found
