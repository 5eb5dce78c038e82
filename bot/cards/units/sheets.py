"""Cards for units: one sheet, and a page of them."""

from bot.cards import figures
from bot.cards.battles.headlines import Gm, mention
from bot.cards.campaigns.library import grant_line
from bot.cards.card import CONTENT_LIMIT, Card, Colour, Field, as_page, dotted, length
from bot.cards.systems import STYLES
from bot.locales import Words, markup
from bot.locales.markup import Markup, bold, escape, join, lines
from bot.services.reports.pages import Page
from bot.services.units.queries import SheetView
from engine.refusal import Term
from engine.systems import SYSTEMS

_ROOM_FOR_PAGE_NUMBER = 50


def _about(words: Words, view: SheetView) -> Markup:
    return dotted(
        markup.user(view.owner_id) if view.owner_id else words("owned-by-gm"),
        view.faction,
        words("is-hidden") if view.hidden and view.numbers else None,
    )


def _strength(words: Words, view: SheetView) -> Markup:
    gauge = SYSTEMS[view.system].gauge(view.numbers.sheet) if view.numbers else None
    return figures.strength(words, gauge, view.vigor)


def sheet_card(words: Words, view: SheetView, content: str = "") -> Card:
    numbers, style = view.numbers, STYLES[view.system]
    hidden = words("is-hidden") if view.hidden and view.numbers else None
    text: list[Markup | None] = [dotted(view.faction, hidden)]
    fields = []
    if numbers:
        text += [style.summary(words, numbers.sheet), _strength(words, view)]
        text += style.details(words, numbers.sheet)
        text += [words("sheet-tags", tags=join(", ", numbers.tags)) if numbers.tags else None]
        grants = (grant_line(words, grant) for grant in numbers.grants)
        fields.append(Field(words("abilities-title"), lines(*grants)))
    else:
        text.append(_strength(words, view))
    if view.battle:
        text.insert(1, words("sheet-in-battle", number=view.battle))
    said = content or words("sheet-shown", name=view.name, strength=_strength(words, view))
    return Card(
        # Phones often show a mention inside an embed as a bare number.
        lines(said, words("sheet-player", who=mention(words, [view.owner_id], Gm()))),
        title=escape(view.name),
        description=lines(*text),
        fields=fields,
        footer=words.plain("sheet-footer", system=Term(f"system-{view.system}"), week=view.week),
        colour=Colour.SHEET,
    )


def _entry(words: Words, view: SheetView) -> Markup:
    summary = STYLES[view.system].summary(words, view.numbers.sheet) if view.numbers else None
    return lines(dotted(bold(view.name), _about(words, view)), summary, _strength(words, view))


def several_sheets(words: Words, views: list[SheetView], content: str) -> Card:
    listed = lines(*(dotted(bold(view.name), _strength(words, view)) for view in views))
    return Card(content, description=listed, colour=Colour.SHEET)


def unit_list(
    words: Words, page: Page[SheetView], family: str, owner_id: int | None, faction_key: str | None
) -> Card:
    if not page.total:
        return Card(words("units-none", family=family, filtered=bool(owner_id or faction_key)))
    heading = words("units-title", family=family, total=page.total)
    entries = join("\n\n", (_entry(words, view) for view in page.items))
    card = Card(join("\n\n", [heading, entries]))
    if length(card.content) > CONTENT_LIMIT - _ROOM_FOR_PAGE_NUMBER:
        # An embed holds more, though phones often show its mentions as bare numbers.
        card = Card(heading, description=entries, colour=Colour.SHEET)
    return as_page(words, card, page.number, page.pages, "units", family, owner_id, faction_key)
