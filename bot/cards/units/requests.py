"""Cards for the sheets that wait for a GM's approval."""

from collections.abc import Sequence
from dataclasses import replace

from bot.cards import figures
from bot.cards.battles.headlines import Gm, mention
from bot.cards.card import Button, Card, Colour, Field, Row, Style, as_page, control_id, dotted
from bot.cards.systems import STYLES
from bot.cards.units.changes import change_card, proposed
from bot.locales import Words, markup
from bot.locales.markup import Markup, join, lines
from bot.services.reports.pages import paged
from bot.services.units.approvals import Pending
from bot.services.units.editing import Changed

_MAX_ROWS = 5
_ON_A_PAGE = _MAX_ROWS - 1
_IN_TODO = 3


def _asked(words: Words, it: Pending) -> Markup:
    return words("request-asks", who=markup.user(it.user_id), name=it.name, new=it.was is None)


def _contents(words: Words, it: Pending) -> Markup:
    view = it.view
    if it.was or not view.numbers:
        return proposed(words, it)
    tags = view.numbers.tags
    return lines(
        dotted(view.faction, words("sheet-tags", tags=join(", ", tags)) if tags else None),
        STYLES[view.system].summary(words, view.numbers.sheet),
        figures.strength(words, view.gauge, view.vigor),
    )


def _button(words: Words, key: str, verb: str, it: Pending, *, named: bool = False) -> Button:
    label = words.plain("button-for", label=words.plain(key), name=it.name) if named else None
    style: Style = "success" if verb == "approve-sheet" else "secondary"
    return Button(label or words.plain(key), control_id(verb, it.id), style)


def _decision(words: Words, it: Pending, *, named: bool = False) -> Row:
    return [
        _button(words, "button-approve", "approve-sheet", it, named=named),
        _button(words, "button-decline", "decline-sheet", it),
    ]


def _review(words: Words) -> Row:
    return [Button(words.plain("button-requests"), control_id("sheet-requests", 1), "primary")]


def _to_gm(card: Card, words: Words, gm: Gm | None) -> Card:
    """With no `gm`, nobody is pinged."""
    return replace(
        card,
        content=lines(card.content, words("request-for-gm", gm=mention(words, [None], gm or Gm()))),
        ping_users=[gm.user_id] if gm and gm.user_id else [],
        ping_roles=[gm.role_id] if gm and gm.role_id else [],
    )


def request_card(words: Words, it: Pending, gm: Gm | None) -> Card:
    """For the channel. What a hidden unit's player asks is for the GM to open."""
    if it.view.hidden:
        return _to_gm(Card(_asked(words, it), rows=[_review(words)]), words, gm)
    text = lines(_asked(words, it), _contents(words, it))
    return _to_gm(Card(text, rows=[_decision(words, it)]), words, gm)


def several_requests(words: Words, user_id: int, count: int, gm: Gm) -> Card:
    asks = words("requests-asked", who=markup.user(user_id), count=count)
    return _to_gm(Card(asks, rows=[_review(words)]), words, gm)


def filed_card(words: Words, it: Pending, why: str) -> Card:
    """For the player who made it."""
    tell = Button(words.plain("button-tell-gm"), control_id("post-request", it.id), "primary")
    return Card(
        lines(why, words("request-filed"), _contents(words, it)),
        rows=[[tell, _button(words, "button-withdraw", "decline-sheet", it)]],
    )


def changed_since(words: Words, it: Pending) -> Card:
    text = lines(words("request-changed", name=it.name), _contents(words, it))
    return Card(text, rows=[_decision(words, it)])


def closed_card(words: Words, it: Pending, how: str) -> Card:
    """Takes the place of a request's card. `how` is approved, declined or withdrawn."""
    return Card(dotted(_asked(words, it), words("request-closed", how=how)))


def answer_card(words: Words, it: Pending, changed: Changed | None) -> Card:
    """Tells the player, in the channel. With nothing `changed`, the GM has declined."""
    facts = {"who": markup.user(it.user_id), "name": it.name, "new": it.was is None}
    card = Card(words("request-approved" if changed else "request-declined", **facts))
    if changed and not changed.view.hidden:
        card = change_card(words, changed, card.content)
    return replace(card, ping_users=[it.user_id])


def _listed(words: Words, requests: Sequence[Pending], total: int, decides: bool) -> Card:
    several = len(requests) > 1
    return Card(
        title=words("requests-title", total=total),
        fields=[Field(it.name, lines(_asked(words, it), _contents(words, it))) for it in requests],
        colour=Colour.WAITING,
        rows=[
            _decision(words, it, named=several)
            if decides
            else [_button(words, "button-withdraw", "decline-sheet", it, named=several)]
            for it in requests
        ],
    )


def request_list(words: Words, requests: Sequence[Pending], page: int, *, decides: bool) -> Card:
    if not requests:
        return Card(words("requests-none"))
    found = paged(list(requests), page, _ON_A_PAGE)
    card = _listed(words, found.items, found.total, decides)
    turned = as_page(words, card, found.number, found.pages, "sheet-requests")
    return turned if found.pages == 1 else replace(turned, rows=[*card.rows, *turned.rows])


def with_requests(words: Words, card: Card, requests: Sequence[Pending], *, decides: bool) -> Card:
    """`card`, and below it the oldest requests, as many as it has room for."""
    if not requests:
        return card
    room = _MAX_ROWS - len(card.rows)
    fits = len(requests) <= min(room, _IN_TODO)
    shown = requests if fits else requests[: max(min(room - 1, _IN_TODO), 0)]
    listed = _listed(words, shown, len(requests), decides)
    rows = [*card.rows, *listed.rows, *([] if fits else [_review(words)])]
    # An embed is lost on those who have link previews off.
    content = lines(Markup(card.content), words("requests-title", total=len(requests)))
    listed = replace(listed, title="", rows=())
    return replace(card, content=content, more=[*card.more, listed], rows=rows[:_MAX_ROWS])
