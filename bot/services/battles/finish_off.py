"""Finishing off the fallen of a destroyed enemy, so that none of them recovers."""

from bot.services.actor import Actor
from bot.services.battles import reporting, saving
from bot.services.battles.encounter import Encounter
from bot.services.lookup import Press
from bot.services.reports.announcement import Receipt
from bot.services.reports.battle import Heading
from bot.storage.database import Database, Transaction
from engine import actions, leaving
from engine.events import Toll
from engine.model import Side, other
from engine.refusal import Refusal


async def _at_mercy(tx: Transaction, actor: Actor, press: Press) -> tuple[Encounter, Side, Toll]:
    encounter = await Encounter.find(tx, actor, press)
    outcome = encounter.fight.outcome
    victor = outcome.winner if outcome else None
    toll = None if victor is None else leaving.at_mercy(encounter.fight, victor)
    if victor is None or toll is None or encounter.battle.friendly:
        raise Refusal("nobody-to-finish-off")
    if not actor.person.commands(tx.campaign, encounter.units[victor]):
        raise Refusal("only-victor-finishes", name=encounter.units[victor].name)
    if encounter.battle.ended_in_week != tx.campaign.week:
        raise Refusal("finish-off-too-late")
    loser = encounter.units[other(victor)]
    if loser.deleted or any(battle.fight for battle in await tx.battles.holding([loser.id])):
        raise Refusal("fallen-out-of-reach", name=loser.name)
    return encounter, victor, toll


async def offer_finish_off(db: Database, actor: Actor, press: Press) -> tuple[Heading, Side]:
    async with db.read(actor.guild_id) as tx:
        encounter, victor, _ = await _at_mercy(tx, actor, press)
        return reporting.heading(encounter), other(victor)


async def finish_off(db: Database, actor: Actor, press: Press) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        encounter, victor, toll = await _at_mercy(tx, actor, press)
        encounter.act(actions.FinishOff(side=victor))
        loser = encounter.units[other(victor)]
        loser.sheet = loser.system.finish_off(loser.sheet, toll, tx.campaign.week)
        await tx.units.save(loser)
        return await saving.save(encounter, "changed", actor.person)
