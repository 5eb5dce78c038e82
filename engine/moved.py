"""Where everything that a release offered is now, so that its import paths keep working.

Nothing else in the project uses an old path. The table stands in the lowest layer, which every
other imports, and names modules only as text.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType

MODULES = {
    "bot.cards.battle": "bot.cards.battles.card",
    "bot.cards.campaign": "bot.cards.campaigns.settings",
    "bot.cards.campaign_files": "bot.cards.transfer.campaign_files",
    "bot.cards.chronicle": "bot.cards.battles.log",
    "bot.cards.controls": "bot.cards.battles.controls",
    "bot.cards.headlines": "bot.cards.battles.headlines",
    "bot.cards.library": "bot.cards.campaigns.library",
    "bot.cards.narration": "bot.cards.battles.narration",
    "bot.cards.odds": "bot.cards.battles.odds",
    "bot.cards.overview": "bot.cards.battles.lists",
    "bot.cards.panels": "bot.cards.battles.panels",
    "bot.cards.retrospect": "bot.cards.battles.last_card",
    "bot.cards.rosters": "bot.cards.transfer.rosters",
    "bot.cards.sheets": "bot.cards.units.sheets",
    "bot.cards.table": "bot.cards.help",
    "bot.cards.verdict": "bot.cards.battles.verdict",
    "bot.cogs.ability": "bot.cogs.campaigns.ability",
    "bot.cogs.battalion": "bot.cogs.units.battalion",
    "bot.cogs.battle": "bot.cogs.battles.battle",
    "bot.cogs.campaign": "bot.cogs.campaigns.campaign",
    "bot.cogs.character": "bot.cogs.units.character",
    "bot.cogs.combat": "bot.cogs.battles.combat",
    "bot.cogs.files": "bot.cogs.transfer.files",
    "bot.cogs.gear": "bot.cogs.campaigns.gear",
    "bot.cogs.odds": "bot.cogs.battles.odds",
    "bot.cogs.pvp": "bot.cogs.battles.pvp",
    "bot.cogs.rules": "bot.cogs.campaigns.rules",
    "bot.cogs.sheet_replies": "bot.cogs.units.sheet_replies",
    "bot.cogs.unit": "bot.cogs.units.unit",
    "bot.offline": "bot.verify_command",
    "bot.services.abilities": "bot.services.campaigns.abilities",
    "bot.services.aftermath": "bot.services.battles.undoing",
    "bot.services.armies": "bot.services.units.battalions",
    "bot.services.attacks": "bot.services.battles.attacks",
    "bot.services.bulletin": "bot.services.battles.reporting",
    "bot.services.calendar": "bot.services.campaigns.calendar",
    "bot.services.campaign": "bot.services.campaigns.settings",
    "bot.services.campaign_files": "bot.services.transfer.campaign_files",
    "bot.services.campaign_record": "bot.services.transfer.campaign_record",
    "bot.services.consequences": "bot.services.battles.sheet_changes",
    "bot.services.deadlines": "bot.services.battles.deadlines",
    "bot.services.duels": "bot.services.battles.duels",
    "bot.services.encounter": "bot.services.battles.encounter",
    "bot.services.filework": "bot.services.transfer.drafts",
    "bot.services.gear": "bot.services.campaigns.gear",
    "bot.services.ledger": "bot.services.battles.saving",
    "bot.services.moves": "bot.services.battles.moves",
    "bot.services.muster": "bot.services.battles.contenders",
    "bot.services.odds": "bot.services.battles.odds",
    "bot.services.orders": "bot.services.units.orders",
    "bot.services.overview": "bot.services.battles.queries",
    "bot.services.refereeing": "bot.services.battles.refereeing",
    "bot.services.resolving": "bot.services.battles.resolving",
    "bot.services.retrospect": "bot.services.battles.courses",
    "bot.services.roster": "bot.services.units.queries",
    "bot.services.roster_files": "bot.services.transfer.rosters",
    "bot.services.roster_plan": "bot.services.transfer.roster_plan",
    "bot.services.sheets": "bot.services.units.editing",
    "bot.services.thinking": "bot.services.time_budget",
    "bot.services.timekeeping": "bot.services.battles.clock",
    "bot.services.verifying": "bot.services.battles.verifying",
    "bot.storage.wholesale": "bot.storage.bulk",
    "bot.upkeep": "bot.backup_command",
    "engine.battalion.muster": "engine.battalion.raising",
    "engine.odds.fast": "engine.odds.shortcut_chain",
    "engine.odds.plain": "engine.odds.round_chain",
    "engine.shortcut": "engine.odds.shortcut",
}

NAMES = {
    "bot.cards.battles.controls.answers": "bot.cards.battles.options.answers",
    "bot.cards.battles.controls.move_id": "bot.cards.battles.options.move_id",
    "bot.cards.battles.controls.option_label": "bot.cards.battles.options.option_label",
    "bot.cards.battles.panels.order_lines": "bot.cards.units.orders.order_lines",
    "bot.cards.battles.panels.orders_card": "bot.cards.units.orders.orders_card",
    "bot.cards.campaigns.settings.calendar_card": "bot.cards.campaigns.calendar.calendar_card",
    "bot.cards.campaigns.settings.sweep_card": "bot.cards.battles.lists.sweep_card",
    "bot.cards.charts.Line": "bot.cards.charts.Series",
    "bot.cards.help.roll_card": "bot.cards.dice.roll_card",
    "bot.cards.systems.stamina.gear_line": "bot.cards.campaigns.gear.gear_line",
    "bot.cards.systems.style.Line": "bot.cards.systems.style.WorkingLine",
    "bot.cogs.table.MAX_LABEL": "bot.cogs.rulebooks.roll.MAX_LABEL",
    "bot.rosters.grids.Line": "bot.rosters.grids.NumberedRow",
    "bot.rosters.writer.Record": "bot.rosters.writer.Fields",
    "bot.services.battles.attacks.may_withdraw": "bot.services.battles.offers.may_withdraw",
    "bot.services.battles.moves.RetreatOffer": "bot.services.battles.retreating.RetreatOffer",
    "bot.services.battles.moves.Spellbook": "bot.services.battles.spells.Spellbook",
    "bot.services.battles.moves.cast": "bot.services.battles.spells.cast",
    "bot.services.battles.moves.offer_retreat": "bot.services.battles.retreating.offer_retreat",
    "bot.services.battles.moves.retreat": "bot.services.battles.retreating.retreat",
    "bot.services.battles.moves.spellbook": "bot.services.battles.spells.spellbook",
    "bot.services.battles.queries.Chronicle": "bot.services.battles.chronicle.Chronicle",
    "bot.services.battles.queries.chronicle": "bot.services.battles.chronicle.chronicle",
    "bot.services.battles.reporting.awaited_sides": "bot.services.battles.offers.awaited_sides",
    "bot.services.battles.resolving.go_on_alone": "bot.services.battles.autopilot.go_on_alone",
    "bot.services.battles.undoing.finish_off": "bot.services.battles.finish_off.finish_off",
    "bot.services.battles.undoing.offer_finish_off": "bot.services.battles.finish_off.offer_finish_off",
    "bot.services.reports.Announcement": "bot.services.reports.announcement.Announcement",
    "bot.services.reports.Audience": "bot.services.reports.audience.Audience",
    "bot.services.reports.BattleReport": "bot.services.reports.battle.BattleReport",
    "bot.services.reports.CalendarReport": "bot.services.reports.calendar.CalendarReport",
    "bot.services.reports.Chapter": "bot.services.reports.battle.Chapter",
    "bot.services.reports.Course": "bot.services.reports.battle.Course",
    "bot.services.reports.Heading": "bot.services.reports.battle.Heading",
    "bot.services.reports.Homecoming": "bot.services.reports.calendar.Homecoming",
    "bot.services.reports.News": "bot.services.reports.battle.News",
    "bot.services.reports.Page": "bot.services.reports.pages.Page",
    "bot.services.reports.Party": "bot.services.reports.battle.Party",
    "bot.services.reports.Receipt": "bot.services.reports.announcement.Receipt",
    "bot.services.reports.T": "bot.services.reports.pages.T",
    "bot.services.reports.page_bounds": "bot.services.reports.pages.page_bounds",
    "bot.services.reports.paged": "bot.services.reports.pages.paged",
    "bot.services.transfer.drafts.BATCH": "bot.services.transfer.files.BATCH",
    "bot.services.transfer.drafts.Download": "bot.services.transfer.files.Download",
    "bot.services.transfer.drafts.T": "bot.services.transfer.files.T",
    "bot.services.transfer.drafts.Upload": "bot.services.transfer.files.Upload",
    "bot.services.transfer.drafts.batches": "bot.services.transfer.files.batches",
    "bot.services.transfer.drafts.in_turn": "bot.services.transfer.files.in_turn",
    "bot.services.units.editing.claims_on": "bot.services.units.permissions.claims_on",
    "bot.services.units.editing.require_creator": "bot.services.units.permissions.require_creator",
    "bot.services.units.editing.require_deletable": "bot.services.units.permissions.require_deletable",
    "bot.services.units.editing.require_free_hand": "bot.services.units.permissions.require_free_hand",
    "bot.storage.bulk.Wholesale": "bot.storage.bulk.Bulk",
    "bot.storage.records.Battle": "bot.storage.records.battle.Battle",
    "bot.storage.records.CalledOff": "bot.storage.records.battle.CalledOff",
    "bot.storage.records.Campaign": "bot.storage.records.campaign.Campaign",
    "bot.storage.records.CampaignSettings": "bot.storage.records.campaign.CampaignSettings",
    "bot.storage.records.DEADLINE_HOURS": "bot.storage.records.campaign.DEADLINE_HOURS",
    "bot.storage.records.OPEN": "bot.storage.records.battle.OPEN",
    "bot.storage.records.Place": "bot.storage.records.battle.Place",
    "bot.storage.records.Record": "bot.storage.records.Stored",
    "bot.storage.records.Seal": "bot.storage.records.battle.Seal",
    "bot.storage.records.Status": "bot.storage.records.battle.Status",
    "bot.storage.records.StepCause": "bot.storage.records.battle.StepCause",
    "bot.storage.records.Stored": "bot.storage.records.base.Stored",
    "bot.storage.records.Unit": "bot.storage.records.unit.Unit",
    "bot.storage.records.short_key": "bot.storage.records.base.short_key",
    "bot.ui.suggestions.ability": "bot.ui.suggestions.campaigns.ability",
    "bot.ui.suggestions.any_battle": "bot.ui.suggestions.battles.any_battle",
    "bot.ui.suggestions.any_fighter": "bot.ui.suggestions.units.any_fighter",
    "bot.ui.suggestions.any_unit": "bot.ui.suggestions.units.any_unit",
    "bot.ui.suggestions.commanded_unit": "bot.ui.suggestions.units.commanded_unit",
    "bot.ui.suggestions.effect": "bot.ui.suggestions.campaigns.effect",
    "bot.ui.suggestions.faction": "bot.ui.suggestions.units.faction",
    "bot.ui.suggestions.fighting_unit": "bot.ui.suggestions.battles.fighting_unit",
    "bot.ui.suggestions.language": "bot.ui.suggestions.campaigns.language",
    "bot.ui.suggestions.open_battle": "bot.ui.suggestions.battles.open_battle",
    "bot.ui.suggestions.own_duelist": "bot.ui.suggestions.units.own_duelist",
    "bot.ui.suggestions.piece_of_gear": "bot.ui.suggestions.campaigns.piece_of_gear",
    "bot.ui.suggestions.rounds": "bot.ui.suggestions.battles.rounds",
    "bot.ui.suggestions.rule": "bot.ui.suggestions.campaigns.rule",
    "bot.ui.suggestions.rule_value": "bot.ui.suggestions.campaigns.rule_value",
    "bot.ui.suggestions.sheet_field": "bot.ui.suggestions.units.sheet_field",
    "bot.ui.suggestions.target": "bot.ui.suggestions.units.target",
    "bot.ui.suggestions.their_duelist": "bot.ui.suggestions.units.their_duelist",
    "engine.battalion.round.Line": "engine.battalion.round.Ranks",
    "engine.effects.check_ability": "engine.ability_checks.check_ability",
    "engine.effects.make_effect": "engine.ability_checks.make_effect",
    "engine.record.Record": "engine.record.BattleRecord",
    "engine.reducer.at_mercy": "engine.leaving.at_mercy",
    "engine.stamina.gear.gear_name": "engine.armory.gear_name",
}
"""Names that left a module or were renamed, by the path that the module has now."""

_LOST_NAMES = frozenset(name.rpartition(".")[0] for name in NAMES)


class _Alias(Loader):
    """Makes an old path stand for the very module that replaced it."""

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])


class _Forwarding(Loader):
    """Loads a module as usual, and has it pass on requests for the names that it has lost."""

    def __init__(self, loader: Loader) -> None:
        self._loader = loader

    def exec_module(self, module: ModuleType) -> None:
        def forward(name: str) -> object:
            if moved := NAMES.get(f"{module.__name__}.{name}"):
                return resolve_name(moved)
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        module.__loader__ = self._loader
        vars(module)["__getattr__"] = forward
        self._loader.exec_module(module)


class Finder(MetaPathFinder):
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _Alias())
        spec = PathFinder.find_spec(name, path) if name in _LOST_NAMES else None
        if spec and spec.loader:
            spec.loader = _Forwarding(spec.loader)
        return spec
