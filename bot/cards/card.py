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


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1].rstrip("\\") + "…"


def fit(text: str, limit: int) -> Markup:
    """Drops whole lines from the end, so that no formatting is cut in half."""
    if len(text) <= limit:
        return Markup(text)
    kept, found, _ = text[: limit - 1].rpartition("\n")
    return Markup(f"{kept}\n…" if found else shorten(text, limit))


def fitted(card: Card) -> Card:
    """The card as it can be sent. Only a pile of long names and effects ever needs this."""
    title, description = shorten(card.title, TITLE_LIMIT), fit(card.description, DESCRIPTION_LIMIT)
    fields = [Field(shorten(n, TITLE_LIMIT), fit(v, FIELD_LIMIT)) for n, v in card.fields if v]
    room = EMBED_LIMIT - len(title) - len(card.footer) - sum(len(name) for name, _ in fields)
    while len(description) + sum(len(value) for _, value in fields) > room:
        longest = max(range(len(fields)), key=lambda n: len(fields[n].value))
        name, value = fields[longest]
        if len(description) > len(value):
            description = fit(description, len(description) - 100)
        else:
            fields[longest] = Field(name, fit(value, len(value) - 100))
    content = fit(card.content, CONTENT_LIMIT)
    return replace(card, content=content, title=title, description=description, fields=fields)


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


def dotted(*parts: str | None) -> Markup:
    return join(" · ", parts)
