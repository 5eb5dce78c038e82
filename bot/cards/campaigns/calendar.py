"""The card of weeks that have passed."""

from bot.cards.card import Card, Colour
from bot.locales import Words
from bot.locales.markup import Markup, join, lines
from bot.services.reports.calendar import CalendarReport, Homecoming


def calendar_card(words: Words, report: CalendarReport) -> Card:
    def homecoming(unit: Homecoming) -> Markup:
        back = [
            words("calendar-troops", troops=unit.troops) if unit.troops else None,
            words("calendar-spells", names=unit.spells) if unit.spells else None,
        ]
        return words("calendar-line", name=unit.name, back=join("; ", back), delayed=unit.delayed)

    count = len(report.homecomings) + report.more
    more = words("calendar-more", count=report.more) if report.more else None
    return Card(
        words("calendar", weeks=report.weeks, week=report.week, count=count),
        description=lines(*map(homecoming, report.homecomings), more),
        colour=Colour.OVER,
    )
