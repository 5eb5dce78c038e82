"""A piece of gear in one line."""

from bot.cards import figures
from bot.cards.card import dotted
from bot.locales import Words
from bot.locales.markup import Markup
from engine.armory import gear_name
from engine.gear import Gear
from engine.validation import field_term

_GRADE_MODIFIERS = ("accuracy", "penetration", "block", "dodge")


def gear_line(words: Words, gear: Gear) -> Markup:
    numbers = (
        words(
            "stat",
            name=field_term(field),
            value=figures.signed(words, value) if field in _GRADE_MODIFIERS else value,
        )
        for field, value in gear
        if isinstance(value, int)
    )
    return words("gear-line", name=gear_name(gear.name), kind=gear.kind, numbers=dotted(*numbers))
