"""Cards for everyone at the table: help, and dice rolled outside a battle."""

from bot.cards.card import Button, Card, control_id
from bot.locales import Words
from bot.locales.markup import Markup, join
from engine.systems import SYSTEMS

HELP_TOPICS = ("start", "duels", "gm", *SYSTEMS, "abilities", "waiting", "more")
_ROW_SIZE = 3


def help_card(words: Words, topic: str) -> Card:
    buttons = [
        Button(words.plain(f"topic-{name}"), control_id("help", name), disabled=name == topic)
        for name in HELP_TOPICS
    ]
    # In the content, because someone with link previews off sees no embed.
    return Card(
        join("\n", [Markup(f"### {words(f'topic-{topic}')}"), words(f"help-{topic}")]),
        rows=[buttons[n : n + _ROW_SIZE] for n in range(0, len(buttons), _ROW_SIZE)],
    )
