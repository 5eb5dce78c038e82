"""Campaign time: the rested come back, and spells with them."""

from bot.services.actor import Actor, require_gm, sees_numbers
from bot.services.battles.reporting import audience
from bot.services.reports.announcement import Receipt
from bot.services.reports.calendar import CalendarReport, Homecoming
from bot.services.units.editing import fighting_ids
from bot.storage.database import Database
from bot.storage.outbox import CAMPAIGN_LANE
from engine.refusal import Refusal
from engine.validation import Within

WEEKS = Within(1, 520)
USUAL_WEEKS = 12
"""Time cannot be taken back, so more than this may be a slip and is confirmed first."""
HOMECOMINGS_ON_A_CARD = 20


async def offer_advance(db: Database, actor: Actor, weeks: int) -> int:
    """Returns the present week."""
    async with db.read(actor.guild_id) as tx:
        require_gm(tx, actor)
        WEEKS.check("weeks", weeks)
        return tx.campaign.week


async def advance(db: Database, actor: Actor, weeks: int, from_week: int | None = None) -> Receipt:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        WEEKS.check("weeks", weeks)
        was = tx.campaign.week
        if from_week not in (None, was):
            raise Refusal("calendar-moved", week=was)
        week = tx.campaign.week = was + weeks
        fighting, abilities = await fighting_ids(tx), await tx.library.abilities()
        changed, homecomings = [], []
        for unit in await tx.units.matching():
            system = unit.system
            sheet = system.in_week(unit.sheet, week)
            uses = {key: spent.in_week(week) for key, spent in unit.abilities.items()}
            if (sheet, uses) == (unit.sheet, unit.abilities):
                continue
            # A running battle owns the sheet. Its end brings in whatever has come due.
            delayed = unit.id in fighting
            if not delayed:
                changed.append(unit.model_copy(update={"sheet": sheet, "abilities": uses}))
            troops = system.gauge(sheet).left - system.gauge(system.in_week(unit.sheet, was)).left
            spells = tuple(
                abilities[key].name
                for key, spent in unit.abilities.items()
                if uses[key] != spent.in_week(was) and key in abilities
            )
            if (troops or spells) and sees_numbers(tx.campaign, None, unit):
                homecomings.append(
                    Homecoming(name=unit.name, troops=int(troops), spells=spells, delayed=delayed)
                )
        await tx.units.save(*changed)
        report = CalendarReport(
            audience=audience(tx.campaign),
            weeks=weeks,
            week=week,
            homecomings=tuple(homecomings[:HOMECOMINGS_ON_A_CARD]),
            more=max(len(homecomings) - HOMECOMINGS_ON_A_CARD, 0),
        )
        await tx.outbox.add(CAMPAIGN_LANE, report.model_dump_json(), actor.now, actor.channel_id)
        return Receipt(tuple(tx.outbox.lanes))
