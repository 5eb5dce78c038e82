"""The card of dice rolled outside a battle."""

from bot.cards.card import Card
from bot.locales import Words
from bot.locales.markup import Markup, join
from engine.notation import Rolled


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
