"""The luck line and the strength chart of a battle's last card."""

from fractions import Fraction

from bot.cards import charts
from bot.cards.card import Field, File
from bot.locales import Words
from bot.locales.markup import lines
from bot.services.reports.battle import BattleReport
from engine.refusal import Term

_LEVELS = (0, 50, 100)


def luck_field(words: Words, report: BattleReport) -> Field:
    """Empty, and so left out, on any other card."""
    sides = [
        words(
            "luck-side",
            name=report.heading.parties[course.side].name,
            fortune=Term(f"luck-{luck.fortune}"),
            average=round(luck.average, 1),
            expected=luck.expected,
        )
        for course in report.courses
        if (luck := course.luck)
    ]
    return Field(words("luck-title"), lines(*sides))


def strength_picture(words: Words, report: BattleReport) -> File:
    drawn, told = [], []
    for course in report.courses:
        name = report.heading.parties[course.side].name
        ends = {"start": Fraction(course.strength[0]), "end": Fraction(course.strength[-1])}
        shares = [left / course.full for left in course.strength]
        drawn.append(charts.Series(course.side, name, words.plain("strength-note", **ends), shares))
        told.append(words.plain("strength-alt-side", name=name, **ends))
    levels = [words.plain("strength-level", value=level) for level in _LEVELS]
    picture = charts.line_chart(drawn, levels, words.plain("strength-across"))
    lead = words.plain("strength-alt", rounds=len(drawn[0].shares) - 1)
    return File("strength.png", picture, " ".join([lead, *told]))
