"""A battle's log, as pages and as a Markdown file."""

from bot.cards import figures
from bot.cards.battles.headlines import title
from bot.cards.battles.narration import Narrator
from bot.cards.card import Card, Colour, File, as_page, dotted
from bot.cards.systems import STYLES
from bot.locales import Words
from bot.locales.markup import Markup, bold, code, join, lines
from bot.services.battles.queries import Chronicle
from bot.services.reports.battle import Chapter
from engine.model import SIDES

# Short enough to read on a phone without losing the buttons.
_PAGE_LENGTH = 1800


def _bullet(*parts: str | None) -> Markup | None:
    text = join("; ", parts).replace("\n", "; ")
    return Markup(f"- {text}") if text else None


def _passages(words: Words, chronicle: Chronicle) -> list[Markup]:
    first, second = (party.name for party in chronicle.heading.parties)
    narrator = Narrator(words, chronicle.opening.rules, (first, second))
    style = STYLES[chronicle.system]
    opening = [
        _bullet(
            dotted(
                bold(name),
                style.summary(words, side.numbers.sheet) if side.numbers else None,
                figures.strength(words, side.gauge, side.vigor),
            )
        )
        for name, side in zip(narrator.names, chronicle.opening.sides, strict=True)
    ]
    return [lines(*opening), *(_passage(narrator, chapter) for chapter in chronicle.chapters)]


def _passage(narrator: Narrator, chapter: Chapter) -> Markup:
    words, events = narrator.words, chapter.events
    working = list(narrator.working(events, veiled=None in chapter.gauges))
    brief = narrator.round_in_brief(events)
    sides = []
    for side, gauge in zip(SIDES, chapter.gauges, strict=True):
        told = [
            *narrator.effects(events, side),
            *(line for whose, line in working if whose == side),
            words("log-left", left=gauge.left, full=gauge.full) if gauge and brief else None,
            narrator.toll(events, side),
        ]
        if any(told):
            sides.append(_bullet(join(": ", [bold(narrator.names[side]), join("; ", told)])))
    above = [line for whose, line in working if whose is None]
    mark = words("log-taken-back") if chapter.taken_back else None
    return lines(join(" ", [mark, brief, *above, *narrator.news(events)]), *sides)


def _paginate(passages: list[Markup]) -> list[Markup]:
    pages: list[Markup] = []
    for passage in passages:
        if pages and len(pages[-1]) + len(passage) < _PAGE_LENGTH:
            pages[-1] = join("\n\n", [pages[-1], passage])
        else:
            pages.append(passage)
    return pages


def log_card(words: Words, chronicle: Chronicle, number: int, *, attach: bool) -> Card:
    head, passages = chronicle.heading, _passages(words, chronicle)
    pages = _paginate(passages)
    number = min(max(number, 1), len(pages))
    files = []
    if attach:
        seals = [words("footer-seal", fingerprint=code(seal)) for seal in chronicle.fingerprints]
        legend = words("footer-entered", mark=figures.ENTERED)
        text = join("\n\n", [Markup(f"# {title(words, head)}"), *passages, legend, *seals])
        files.append(File(f"battle-{head.number}.md", f"{text}\n".encode()))
    card = Card(
        words("log-title", battle=title(words, head)),
        description=pages[number - 1],
        colour=Colour.QUIET,
        files=files,
    )
    return as_page(words, card, number, len(pages), "log", head.id)
