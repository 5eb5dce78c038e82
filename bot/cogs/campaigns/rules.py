from discord import app_commands
from discord.ext import commands

from bot.cards.campaigns.settings import rule_question, rules_card, rules_changed
from bot.cards.card import Card
from bot.services.campaigns import settings
from bot.ui import options
from bot.ui.boundary import button, handled
from bot.ui.descriptions import choices
from bot.ui.suggestions import campaigns as suggest_campaigns
from bot.ui.visit import Visit
from engine.house_rules import PRESETS, find_key, options_of
from engine.refusal import Refusal, Term


def _named_value(key: str, typed: str) -> str:
    """A rule's own word for a value that was typed in any language. Numbers pass as they are."""
    known = options_of(key)
    value = options.keyword(typed, "rule-value", known)
    if known and value not in known:
        labels = [Term(f"rule-value-{option}") for option in known]
        raise Refusal("not-one-of", field=key, options=labels)
    return value


class RulesCog(commands.GroupCog, group_name="rules"):
    @app_commands.command()
    @handled
    async def show(self, visit: Visit) -> None:
        await visit.whisper(rules_card(visit.words, await settings.rules(visit.db, visit.actor)))

    @app_commands.command(name="set")
    @app_commands.autocomplete(rule=suggest_campaigns.rule, value=suggest_campaigns.rule_value)
    @handled
    async def set_(self, visit: Visit, rule: str, value: str) -> None:
        value = _named_value(find_key(rule), value)
        offer = await settings.offer_rule(visit.db, visit.actor, rule, value)
        if offer.upheavals:
            await visit.whisper(rule_question(visit.words, offer))
            return
        changed = await settings.set_rule(visit.db, visit.actor, rule, value, offer.fingerprint)
        await visit.say(lambda words: rules_changed(words, changed))

    @button("set-rule")
    async def confirm_set(self, visit: Visit, key: str, value: str, seen: str) -> None:
        offer = await settings.offer_rule(visit.db, visit.actor, key, value)
        if offer.upheavals and offer.fingerprint != seen:
            await visit.settle(rule_question(visit.words, offer))
            return
        changed = await settings.set_rule(visit.db, visit.actor, key, value, offer.fingerprint)
        await visit.settle(Card(visit.words("done")))
        await visit.say(lambda words: rules_changed(words, changed, offer.upheavals))

    @app_commands.command()
    @app_commands.choices(name=choices("preset", PRESETS))
    @handled
    async def preset(self, visit: Visit, name: str) -> None:
        changed = await settings.set_preset(visit.db, visit.actor, name)
        await visit.say(lambda words: rules_changed(words, changed))
