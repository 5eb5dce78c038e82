"""What the bot keeps about a person, and the way to be forgotten."""

from bot.cards.card import Button, Card, control_id
from bot.locales import Words
from bot.locales.markup import Markup, lines
from bot.services.privacy import Policy


def privacy_card(words: Words, policy: Policy) -> Card:
    days = policy.retention_days
    text = lines(
        words("privacy-kept"),
        words("privacy-until-erased") if days is None else words("privacy-retention", days=days),
        words("privacy-policy", address=Markup(f"<{policy.url}>")) if policy.url else None,
    )
    forget = Button(words.plain("button-forget-me"), control_id("forget-me"), "danger")
    return Card(text, rows=[[forget]])
