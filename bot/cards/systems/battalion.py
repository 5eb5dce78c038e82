import math
from collections.abc import Iterator
from fractions import Fraction

from bot.cards import figures
from bot.cards.card import dotted
from bot.cards.systems.style import Style, WorkingLine
from bot.locales import Words
from bot.locales.markup import Markup, join
from engine.battalion.events import Strike
from engine.battalion.round import losses
from engine.battalion.rules import BattalionRules
from engine.battalion.sheet import Battalion, Formation
from engine.events import Event
from engine.model import Pair
from engine.validation import field_term


class BattalionStyle(Style[Battalion, Formation, BattalionRules]):
    def summary(self, words: Words, sheet: Battalion) -> Markup:
        stats: dict[str, int | Fraction] = {
            "atk": sheet.atk,
            "def": sheet.defense,
            "dam": sheet.dam,
            "res": sheet.res,
        }
        if sheet.size != 1:
            stats["size"] = sheet.size
        return dotted(
            *(
                words("stat", name=field_term(name), value=figures.number(words, value))
                for name, value in stats.items()
            )
        )

    def details(self, words: Words, sheet: Battalion) -> list[Markup]:
        lines = [words("battalion-standing", troops=sheet.units)]
        if sheet.fallen:
            lines.append(words("battalion-fallen", troops=sheet.fallen))
        lines += [
            words("battalion-resting", troops=group.troops, week=group.back_in_week)
            for group in sheet.resting
        ]
        return [*lines, words("battalion-dead", troops=sheet.dead)] if sheet.dead else lines

    def losses(self, words: Words, sheet: Battalion) -> Markup | None:
        if not (sheet.resting or sheet.dead):
            return None
        last = [g.but(troops=sheet.at_rest) for g in sheet.resting[-1:]]  # All are back by then.
        return dotted(*self.details(words, sheet.but(resting=tuple(last))))

    def stance(self, words: Words, stance: Formation) -> Markup | None:
        return words("battalion-frontage", troops=stance.frontage) if stance.frontage else None

    def working(
        self, words: Words, event: Event, names: Pair[str], rules: BattalionRules
    ) -> Iterator[WorkingLine]:
        if not isinstance(event, Strike):
            return
        roll = [
            figures.dice(event.throw),
            figures.bonus(words, "label-bonus", event.roll_bonus),
            figures.addend(words, "field-atk", event.atk),
        ]
        yield (
            event.side,
            words(
                "battalion-to-hit",
                roll=join(" ", roll),
                total=figures.number(words, event.throw.total + event.roll_bonus + event.atk),
                rule=rules.hit,
                needed=figures.number(words, event.to_beat),
                landed=event.landed,
            ),
        )
        if event.landed:
            yield from ((event.side, line) for line in _losses(words, event, rules))


def _losses(words: Words, strike: Strike, rules: BattalionRules) -> Iterator[Markup]:
    def factor(stat: int, size: Fraction) -> Markup:
        base = f"({stat}+1)" if rules.damage == "plus-one" else str(stat)
        if strike.size == strike.enemy_size == 1:
            return Markup(base)
        return words("battalion-sized", factor=Markup(base), size=size)

    yield words(
        "battalion-losses",
        dam=factor(strike.dam, strike.size),
        active=strike.active,
        res=factor(strike.res, strike.enemy_size),
        exact=_hundredths(strike.exact),
    )
    whole, carry = losses(rules, strike.exact, strike.carried)
    notes = []
    if strike.negatives:
        notes.append(words("battalion-negatives"))
    if strike.harm < whole:
        notes.append(words("battalion-all-left", troops=strike.harm))
    elif strike.carried or whole != strike.exact:
        if strike.carried:
            notes.append(words("battalion-carried-in", part=_hundredths(strike.carried)))
        notes.append(words("battalion-rounded", troops=whole))
        if carry:
            notes.append(words("battalion-carried-on", part=_hundredths(carry)))
    if strike.aggravated:
        notes.append(words("effect-aggravated"))
    if notes:
        yield dotted(*notes)


def _hundredths(value: Fraction) -> Fraction:
    """Cut short, not rounded, so that 0.999 never reads as a whole loss."""
    return Fraction(math.floor(value * 100), 100) or value
