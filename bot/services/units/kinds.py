"""The kinds of sheet that a campaign has, and the values that each one takes."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.rosters.columns import Column, sheet_columns
from bot.services.actor import Actor
from bot.services.battles import contenders
from bot.services.units.consequences import label_of
from bot.services.units.permissions import Rights
from bot.storage.database import Database, Transaction
from bot.storage.records.unit import Unit
from engine import house_rules
from engine.model import Value
from engine.refusal import Refusal, Term
from engine.systems import SYSTEMS, AnyRules


class SheetField(NamedTuple):
    label: Term | str
    column: Column
    value: Value


SheetFields = Mapping[str, SheetField]


class Blank(NamedTuple):
    """A new sheet's values, with their defaults."""

    id: str
    """Names its kind, and fits in a button."""
    fields: SheetFields


async def rules_named(tx: Transaction, kind: str) -> AnyRules:
    """`kind` is a system's key or a rulebook's name."""
    if kind not in SYSTEMS:
        raise Refusal("kind-unknown", name=kind, known=list(SYSTEMS))
    return house_rules.rules_for(kind, tx.campaign.rules)


async def rules_of(tx: Transaction, unit: Unit) -> AnyRules:
    return await contenders.rules_of(tx, unit.sheet)


def fields_of(unit: Unit) -> SheetFields:
    return _fields(unit.sheet.system, unit.system.values(unit.sheet))


def _fields(system_key: str, values: Mapping[str, Value]) -> SheetFields:
    system = SYSTEMS[system_key]
    return {
        field: SheetField(label_of(system, field), column, values.get(field, column.blank))
        for field, column in sheet_columns(system_key).items()
    }


async def blank(db: Database, actor: Actor, kind: str) -> Blank:
    async with db.read(actor.guild_id) as tx:
        if not Rights(tx.campaign, actor.person).may_create:
            raise Refusal("gm-creates")
        system_key = (await rules_named(tx, kind)).system
        return Blank(system_key, _fields(system_key, {}))


async def suggest(db: Database, actor: Actor) -> list[str]:
    return list(SYSTEMS)
