"""Cards for the campaign: its settings, house rules and calendar."""

from fractions import Fraction

from bot.cards.card import Card, Colour, Field
from bot.locales import Words, markup, words_in
from bot.locales.markup import Markup, code, join, lines
from bot.services.campaigns.settings import RuleValue
from bot.storage.records.campaign import Campaign
from engine.model import Value


def settings_card(words: Words, campaign: Campaign, *, role_pings: bool) -> Card:
    settings = campaign.settings
    role = markup.role(settings.gm_role_id) if settings.gm_role_id else None
    language = settings.language and words_in(settings.language).plain("language-name")
    return Card(
        words("settings-title", week=campaign.week),
        description=lines(
            words("settings-gm-role", role=role) if role else words("settings-no-gm-role"),
            words("settings-role-silent") if role and not role_pings else None,
            words("settings-creators", who=settings.creators),
            words("settings-approval", on=settings.approval),
            words("settings-pvp", open=settings.pvp),
            words("settings-deadline", hours=settings.deadline),
            words("settings-on-deadline", what=settings.on_deadline),
            words("settings-threads", on=settings.threads),
            words("settings-cards", style=settings.cards),
            words("settings-language", name=language or words.plain("language-of-server")),
        ),
        colour=Colour.SHEET,
    )


def _value(value: Value) -> Markup:
    """As it would be typed."""
    halves = isinstance(value, Fraction) and value > 1 and value.denominator == 2
    return code(str(float(value) if halves and isinstance(value, Fraction) else value))


def _rule(words: Words, rule: RuleValue) -> Field:
    heading, _, about = words(
        "rule-line" if rule.value == rule.default else "rule-line-changed",
        key=Markup(rule.key),
        value=_value(rule.value),
        default=_value(rule.default),
        about=words(f"rule-{rule.key.replace('.', '-')}"),
    ).partition("\n")
    return Field(heading, about)


def rules_card(words: Words, rules: list[RuleValue]) -> Card:
    fields = [_rule(words, rule) for rule in rules]
    return Card(words("rules-title"), fields=fields, colour=Colour.SHEET)


def rules_changed(words: Words, rules: list[RuleValue]) -> Card:
    if not rules:
        return Card(words("rules-unchanged"))
    now = (words("rule-now", key=code(rule.key), value=_value(rule.value)) for rule in rules)
    return Card(words("rules-changed", rules=join(", ", now)))
