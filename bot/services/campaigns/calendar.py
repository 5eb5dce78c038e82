"""Campaign time: the rested come back, the hurt heal, spells return, and the week is told of."""

from collections.abc import Mapping

from bot.services.actor import Actor, require_gm, sees_numbers
from bot.services.battles.reporting import audience
from bot.services.campaigns.forces import forces_of
from bot.services.campaigns.results import faction_records, results_since
from bot.services.reports.announcement import Receipt
from bot.services.reports.calendar import CalendarReport, Homecoming
from bot.services.units.editing import fighting_ids
from bot.storage.database import Database
from bot.storage.outbox import CAMPAIGN_LANE
from bot.storage.records.campaign import Measure, Week
from bot.storage.records.unit import Unit
from engine import house_rules
from engine.abilities import Ability, grants_of, kept_after_battle
from engine.campaign_rules import CampaignRules, healed
from engine.refusal import Refusal
from engine.validation import Within

WEEKS = Within(1, 520)
USUAL_WEEKS = 12
"""Time cannot be taken back, so more than this may be a slip and is confirmed first."""
HOMECOMINGS_ON_A_CARD = 20
BATTLES_ON_A_CARD = 8
FACTIONS_ON_A_CARD = 6


async def offer_advance(db: Database, actor: Actor, weeks: int) -> int:
    """Returns the present week."""
    async with db.read(actor.guild_id) as tx:
        require_gm(tx, actor)
        WEEKS.check("weeks", weeks)
        return tx.campaign.week


async def advance(db: Database, actor: Actor, weeks: int, from_week: int | None = None) -> Receipt:
    # Looking back may take a while in a long campaign, so it is done before the lock is taken.
    since = await offer_advance(db, actor, weeks)
    results = await results_since(db, actor.guild_id, since, with_losses=True)
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        was = tx.campaign.week
        if from_week not in (None, was):
            raise Refusal("calendar-moved", week=was)
        week = tx.campaign.week = was + weeks
        units, fighting = await tx.units.matching(), await fighting_ids(tx)
        abilities, rules = (
            await tx.library.abilities(),
            house_rules.campaign_rules(tx.campaign.rules),
        )

        changed, homecomings, recovered = [], [], {}
        for unit in units:
            after, news = _in_week(unit, was, week, rules, abilities, delayed=unit.id in fighting)
            if after.numbers != unit.numbers:
                changed.append(after)
            if news:
                recovered[unit.id] = news.troops + news.healed
                homecomings += [news] if sees_numbers(tx.campaign, None, unit) else []
        await tx.units.save(*changed)
        await tx.weeks.add(Week(number=was, until=week, forces=forces_of(units, recovered)))

        results = [result for result in results if result.week == was]
        records = faction_records(results, hidden_too=False).values()
        report = CalendarReport(
            audience=audience(tx.campaign),
            weeks=weeks,
            week=week,
            homecomings=tuple(homecomings[:HOMECOMINGS_ON_A_CARD]),
            more=max(len(homecomings) - HOMECOMINGS_ON_A_CARD, 0),
            battles=tuple(result.line for result in results[:BATTLES_ON_A_CARD]),
            more_battles=max(len(results) - BATTLES_ON_A_CARD, 0),
            factions=tuple(record for record in records if record.losses)[:FACTIONS_ON_A_CARD],
            running=await tx.battles.count(["running"]),
        )
        await tx.outbox.add(CAMPAIGN_LANE, report.model_dump_json(), actor.now, actor.channel_id)
        return Receipt(tuple(tx.outbox.lanes))


def _in_week(
    unit: Unit,
    was: int,
    week: int,
    rules: CampaignRules,
    abilities: Mapping[str, Ability],
    *,
    delayed: bool,
) -> tuple[Unit, Homecoming | None]:
    """The unit once the calendar has moved from `was` to `week`, and what it has back.

    A running battle owns the sheet: nobody heals in it, and its end brings in what has come due.
    """
    system, grants = unit.system, grants_of(unit.abilities, abilities)
    rested = system.in_week(unit.sheet, week)
    sheet = rested if delayed else healed(rules, system, rested, week - was)
    if sheet == unit.sheet and not any(grant.uses.spent for grant in grants):
        return unit, None
    # Settling them again starts the wait of any use that was left without one.
    waiting = unit.abilities | ({} if delayed else kept_after_battle(grants, abilities, was))
    uses = {key: spent.in_week(week) for key, spent in waiting.items()}
    spells = tuple(
        grant.ability.name
        for grant in grants
        if uses[grant.ability.key].spent < grant.uses.in_week(was).spent
    )
    before = system.gauge(system.in_week(unit.sheet, was)).left
    news = Homecoming(
        name=unit.name,
        troops=int(system.gauge(rested).left - before),
        healed=system.gauge(sheet).left - system.gauge(rested).left,
        measure=Measure.of(unit.sheet),
        spells=spells,
        delayed=delayed,
    )
    after = unit if delayed else unit.model_copy(update={"sheet": sheet, "abilities": uses})
    return after, news if news.troops or news.healed or spells else None
