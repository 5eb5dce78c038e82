"""A message as plain data, and the means to keep it inside Discord's limits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal, NamedTuple

from bot.locales import Words
from bot.locales.markup import Markup, join

CONTENT_LIMIT = 2000
DESCRIPTION_LIMIT = 4096
FIELD_LIMIT = 1024
TITLE_LIMIT = 256
EMBED_LIMIT = 6000
LABEL_LIMIT = 80

CONTROL_PREFIX = "wp"

NO_NAME = "\u200b"
"""A field must have a name, even where it needs no heading."""

Style = Literal["primary", "secondary", "success", "danger"]


class Colour(IntEnum):
    QUIET = 0x80848E
    WAITING = 0xE0A030
    FIGHTING = 0xC8453C
    OVER = 0x3C9A5F
    SHEET = 0x5865F2


def control_id(verb: str, *arguments: int | str | None) -> str:
    """What a button says when pressed. Old cards keep theirs for ever, so never change a verb."""
    parts = ("" if a is None else str(int(a) if isinstance(a, bool) else a) for a in arguments)
    return ":".join((CONTROL_PREFIX, verb, *parts))


class Button(NamedTuple):
    label: str
    id: str
    style: Style = "secondary"
    disabled: bool = False


class Menu(NamedTuple):
    """The picked value becomes the last argument of `id`."""

    placeholder: str
    id: str
    options: dict[str, str]
    """Labels by value."""


class Field(NamedTuple):
    name: str
    value: str


class File(NamedTuple):
    name: str
    data: bytes
    alt_text: str | None = None


Row = Sequence[Button] | Menu


@dataclass(frozen=True)
class Card:
    content: str = ""
    title: str = ""
    description: str = ""
    fields: Sequence[Field] = ()
    footer: str = ""
    colour: Colour = Colour.QUIET
    rows: Sequence[Row] = ()
    files: Sequence[File] = ()
    picture: File | None = None
    """Shown inside the embed."""
    ping_users: Sequence[int] = ()
    ping_roles: Sequence[int] = ()

    @property
    def has_embed(self) -> bool:
        return bool(self.title or self.description or self.fields)


def length(text: str) -> int:
    """In UTF-16 units, where an emoji is two: the strictest way in which Discord counts."""
    return len(text.encode("utf-16-le")) // 2


def _start(text: str, limit: int) -> str:
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", errors="ignore")


def shorten(text: str, limit: int) -> str:
    return text if length(text) <= limit else _start(text, limit - 1).rstrip("\\") + "…"


def fit(text: str, limit: int) -> Markup:
    """Drops whole lines from the end, so that no formatting is cut in half."""
    if length(text) <= limit:
        return Markup(text)
    kept, found, _ = _start(text, limit - 1).rpartition("\n")
    return Markup(f"{kept}\n…" if found else shorten(text, limit))


def fitted(card: Card) -> Card:
    """The card as it can be sent. Only a pile of long names and effects ever needs this."""
    title, fields = (
        shorten(card.title, TITLE_LIMIT),
        [field for field in card.fields if field.value],
    )
    names = [shorten(field.name, TITLE_LIMIT) for field in fields]
    texts = [fit(card.description, DESCRIPTION_LIMIT), *(fit(f.value, FIELD_LIMIT) for f in fields)]
    room = EMBED_LIMIT - sum(map(length, [title, card.footer, *names]))
    while sum(map(length, texts)) > room:
        longest = max(range(len(texts)), key=lambda n: length(texts[n]))
        texts[longest] = fit(texts[longest], length(texts[longest]) * 9 // 10)
    return replace(
        card,
        content=fit(card.content, CONTENT_LIMIT),
        title=title,
        description=texts[0],
        fields=list(map(Field, names, texts[1:])),
    )


def confirmation(words: Words, question: str, control: str) -> Card:
    """For what cannot be taken back."""
    confirm = Button(words.plain("button-confirm"), control, "danger")
    return Card(
        question, rows=[[confirm, Button(words.plain("button-cancel"), control_id("cancel"))]]
    )


def page_turner(
    words: Words, number: int, pages: int, verb: str, *arguments: int | str | None
) -> list[Row]:
    """The page number becomes the first argument of `verb`."""
    if pages == 1:
        return []
    back, on = (control_id(verb, page, *arguments) for page in (number - 1, number + 1))
    return [
        [
            Button(words.plain("button-previous"), back, disabled=number == 1),
            Button(words.plain("button-next"), on, disabled=number == pages),
        ]
    ]


def as_page(
    words: Words, card: Card, number: int, pages: int, verb: str, *arguments: int | str | None
) -> Card:
    if pages == 1:
        return card
    card = replace(card, rows=page_turner(words, number, pages, verb, *arguments))
    place = words("page", number=number, pages=pages)
    if card.has_embed:
        return replace(card, footer=place)
    return replace(card, content=f"{card.content}\n-# {place}")


def dotted(*parts: str | None) -> Markup:
    return join(" · ", parts)
