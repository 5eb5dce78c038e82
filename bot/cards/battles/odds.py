"""The odds of a fight, and the picture of how it may end."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from fractions import Fraction

from bot.cards import charts, figures
from bot.cards.card import Card, Colour, Field, File, dotted
from bot.cards.systems import STYLES
from bot.cards.units.orders import order_lines
from bot.locales import Words
from bot.locales.markup import Markup, escape, lines
from bot.services.battles.odds import Question
from engine.model import SIDES, Side
from engine.odds.forecast import BANDS, Odds
from engine.rounds import spells_of


def percent(words: Words, chance: float) -> Markup:
    """Never 0% or 100% for what is only unlikely or likely."""
    value = round(chance * 100, 10)
    if 0 < value < 0.01 or 99.99 < value < 100:
        key, value = ("percent-under", 0.01) if value < 1 else ("percent-over", 99.99)
    else:
        key, value = "percent", round(value, 1 if 0.1 <= value <= 99.9 else 2)
    return words(key, value=Decimal(str(value)))


def odds_card(words: Words, question: Question, odds: Odds) -> Card:
    first, second = question.names
    length = None if odds.rounds is None else words("odds-length", rounds=_rounded(odds.rounds))
    return Card(
        content=lines(_outcomes(words, question, odds), _method(words, odds)),
        title=words("odds-title", first=first, second=second),
        description=lines(_footing(words, question), length),
        fields=[
            Field(escape(question.names[side]), lines(*_side(words, question, odds, side)))
            for side in SIDES
        ],
        colour=Colour.SHEET,
    )


def _outcomes(words: Words, question: Question, odds: Odds) -> Markup:
    wins = [
        words("odds-wins", name=question.names[side], chance=percent(words, odds.wins[side]))
        for side in SIDES
    ]
    rest = [words("odds-both-fall", chance=percent(words, odds.both_fall))]
    if odds.unfinished:
        chance, horizon = percent(words, odds.unfinished), odds.simulated and odds.simulated.horizon
        key = "odds-outlasts" if horizon else "odds-never-ends"
        rest.append(words(key, chance=chance, rounds=horizon or 0))
    return lines(*wins, *rest)


def _footing(words: Words, question: Question) -> Markup:
    fight, attacker = question.fight, question.next_attacker
    said = [
        words("odds-from-battle", number=question.number, round=fight.round)
        if question.number
        else words("odds-from-sheets")
    ]
    if question.start_open:
        said.append(words("odds-start-open"))
    elif attacker is not None:
        said.append(words("odds-attacks-next", name=question.names[attacker]))
    return lines(*said, STYLES[fight.system.key].assumption(words, fight.rules))


def _method(words: Words, odds: Odds) -> Markup:
    if odds.simulated is None:
        return words("odds-exact")
    # Rounded up, so that the stated margin is never the narrower one.
    points = Fraction(math.ceil(odds.simulated.margin * 1000), 10)
    return words("odds-simulated", fights=odds.simulated.fights, points=points)


def _side(words: Words, question: Question, odds: Odds, side: Side) -> Iterator[Markup]:
    fight, hit, lost = question.fight, odds.hits[side], odds.losses[side]
    system = fight.system.key
    stance = STYLES[system].stance(words, fight.fighters[side].stance)
    yield dotted(figures.bar(words, fight.gauge(side)), stance)
    yield words("odds-no-blow") if hit is None else words("odds-hit", chance=percent(words, hit))
    amount = figures.amount(words, system, _rounded(abs(lost)))
    yield words("odds-gains" if _rounded(lost) < 0 else "odds-losses", amount=amount)

    orders = question.orders[side]
    if orders is None:
        yield words("odds-orders-private")
        return
    names = {grant.ability.key: grant.ability.name for grant in spells_of(fight, side)}
    spells = {names[key]: when for key, when in orders.spells.items() if key in names}
    given = order_lines(words, orders, spells)
    yield words("odds-orders" if given else "odds-orders-none")
    yield from given


def _rounded(value: float) -> Fraction:
    return round(Fraction(value), 1 if abs(value) < 100 else 0)


def spread_picture(words: Words, question: Question, odds: Odds) -> File:
    def bar(label: str, chance: float) -> charts.Bar:
        return charts.Bar(label, chance, percent(words, chance))

    def bands(side: Side) -> list[charts.Bar]:
        step = 100 // BANDS
        return [
            bar(words.plain("spread-band", low=band * step, high=(band + 1) * step), chance)
            for band, chance in reversed(list(enumerate(odds.spread[side])))
        ]

    groups = [
        charts.Bars(side, name, percent(words, won), bands(side) if won else [])
        for side, name, won in zip(SIDES, question.names, odds.wins, strict=True)
    ]
    others = {"spread-both-fall": odds.both_fall, "spread-unfinished": odds.unfinished}
    if rest := [bar(words.plain(key), chance) for key, chance in others.items() if chance]:
        groups.append(charts.Bars(None, "", "", rest))

    title = words.plain("spread-title")
    told = [
        " ".join(filter(None, (group.name, group.note, _listed(group.bars)))) for group in groups
    ]
    return File("odds.png", charts.bar_chart(title, groups), f"{title}. {'. '.join(told)}.")


def _listed(bars: Sequence[charts.Bar]) -> str:
    return f"({'; '.join(f'{bar.label}: {bar.figure}' for bar in bars)})" if bars else ""
