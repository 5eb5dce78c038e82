"""Cards for everyone at the table: help, and dice rolled outside a battle."""

from bot.cards.card import Button, Card, control_id
from bot.locales import Words
from bot.locales.markup import Markup, join
from engine.notation import Rolled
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


def roll_card(words: Words, rolled: list[Rolled], label: str | None) -> Card:
    def term(index: int, roll: Rolled) -> str:
        part = roll.part
        sign = "−" if part.sign < 0 else "+" * bool(index)
        if not part.sides:
            return f"{sign} {part.number}".strip()
        faces = (f"~~{f}~~" if n in roll.dropped else str(f) for n, f in enumerate(roll.faces))
        keep = f"k{'l' if part.lowest else 'h'}{part.keep}" if roll.dropped else ""
        return f"{sign} {part.number}d{part.sides}{keep} ({', '.join(faces)})".strip()

    working = Markup(" ".join(term(index, roll) for index, roll in enumerate(rolled)))
    result = words("roll", working=working, total=sum(roll.value for roll in rolled))
    return Card(join(": ", [label, result]))
