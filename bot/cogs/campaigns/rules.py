from discord import app_commands
from discord.ext import commands

from bot.cards.campaigns.settings import rules_card, rules_changed
from bot.services.campaigns import settings
from bot.ui.boundary import handled
from bot.ui.descriptions import choices
from bot.ui.suggestions import campaigns as suggest_campaigns
from bot.ui.visit import Visit
from engine.house_rules import PRESETS


class RulesCog(commands.GroupCog, group_name="rules"):
    @app_commands.command()
    @handled
    async def show(self, visit: Visit) -> None:
        await visit.whisper(rules_card(visit.words, await settings.rules(visit.db, visit.actor)))

    @app_commands.command(name="set")
    @app_commands.autocomplete(rule=suggest_campaigns.rule, value=suggest_campaigns.rule_value)
    @handled
    async def set_(self, visit: Visit, rule: str, value: str) -> None:
        changed = await settings.set_rule(visit.db, visit.actor, rule, value)
        await visit.say(lambda words: rules_changed(words, changed))

    @app_commands.command()
    @app_commands.choices(name=choices("preset", PRESETS))
    @handled
    async def preset(self, visit: Visit, name: str) -> None:
        changed = await settings.set_preset(visit.db, visit.actor, name)
        await visit.say(lambda words: rules_changed(words, changed))
