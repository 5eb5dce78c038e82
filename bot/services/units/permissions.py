"""Who may create, change and delete a sheet."""

from bot.services.actor import Actor, require_command, require_gm
from bot.storage.database import Transaction
from bot.storage.records.battle import Battle
from bot.storage.records.unit import Unit
from engine.refusal import Refusal


def require_creator(tx: Transaction, actor: Actor) -> bool:
    """Returns whether the creator is a GM."""
    if actor.person.is_gm(tx.campaign):
        require_gm(tx, actor)
        return True
    if tx.campaign.settings.creators == "gm":
        raise Refusal("gm-creates")
    return False


async def claims_on(tx: Transaction, unit: Unit) -> list[Battle]:
    """The open battles that have a stake in the unit's numbers. A friendly has none."""
    return [battle for battle in await tx.battles.involving([unit.id]) if not battle.friendly]


def require_free_hand(tx: Transaction, actor: Actor, unit: Unit, claims: list[Battle]) -> None:
    """From its first attack on, only a GM changes a unit's numbers."""
    require_command(tx, actor, unit)
    if actor.person.is_gm(tx.campaign):
        return
    if unit.fought:
        raise Refusal("has-fought", name=unit.name)
    if claims:
        raise Refusal("is-committed", name=unit.name, number=claims[0].number)


async def require_deletable(tx: Transaction, actor: Actor, unit: Unit) -> None:
    claims = await claims_on(tx, unit)
    require_free_hand(tx, actor, unit, claims)
    if claims:
        raise Refusal("in-a-battle", name=unit.name, number=claims[0].number)
