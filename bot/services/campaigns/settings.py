"""The campaign's settings and house rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.services.actor import Actor, require_gm
from bot.services.battles import saving
from bot.services.battles.clock import wind_clock
from bot.services.battles.encounter import Encounter
from bot.services.reports.announcement import Receipt
from bot.services.units.editing import refresh_sheets
from bot.storage.database import Database, Transaction
from bot.storage.records.campaign import Campaign, CampaignSettings
from engine import house_rules
from engine.model import Value
from engine.validation import build


@dataclass(frozen=True)
class RuleValue:
    key: str
    value: Value
    default: Value


async def settings(
    db: Database, actor: Actor, changes: Mapping[str, object]
) -> tuple[Campaign, Receipt]:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        had_deadline = tx.campaign.settings.deadline
        tx.campaign.settings = build(CampaignSettings, {**dict(tx.campaign.settings), **changes})
        if tx.campaign.settings.deadline and not had_deadline:
            await _start_clocks(tx, actor.now)
        return tx.campaign, Receipt(tuple(tx.outbox.lanes))


async def _start_clocks(tx: Transaction, now: int) -> None:
    """A deadline that is only made longer or shorter applies from each battle's next choice."""
    for battle in await tx.battles.latest(["challenged", "running"]):
        encounter = await Encounter.load(tx, battle, now)
        if battle.deadline is None:
            wind_clock(encounter, afresh=True)
            if battle.deadline:
                await saving.save(encounter, "deadline-set")


def _values(overrides: house_rules.Overrides, keys: list[str]) -> list[RuleValue]:
    return [
        RuleValue(key, house_rules.value_of(key, overrides), house_rules.value_of(key, {}))
        for key in keys
    ]


async def rules(db: Database, actor: Actor) -> list[RuleValue]:
    async with db.read(actor.guild_id) as tx:
        return _values(tx.campaign.rules, list(house_rules.KEYS))


async def set_rule(db: Database, actor: Actor, rule: str, value: str) -> list[RuleValue]:
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        key = house_rules.find_key(rule)
        await _adopt(tx, house_rules.with_rule(tx.campaign.rules, key, value))
        return _values(tx.campaign.rules, [key])


async def set_preset(db: Database, actor: Actor, name: str) -> list[RuleValue]:
    """Returns the rules that it changed."""
    async with db.write(actor.guild_id) as tx:
        require_gm(tx, actor)
        changed = await _adopt(tx, house_rules.with_preset(tx.campaign.rules, name))
        return _values(tx.campaign.rules, changed)


async def _adopt(tx: Transaction, rules: dict[str, str]) -> list[str]:
    changed = [key for key in house_rules.KEYS if rules.get(key) != tx.campaign.rules.get(key)]
    tx.campaign.rules = rules
    for system in {house_rules.KEYS[key][0] for key in changed}:
        await refresh_sheets(tx, system)
    return changed
