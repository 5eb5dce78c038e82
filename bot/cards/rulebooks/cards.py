"""Previews, forms and lists of rulebooks."""

import re
from collections.abc import Iterator, Sequence

from bot.cards import dice, figures
from bot.cards.card import (
    INPUT_LIMIT,
    Button,
    Card,
    Colour,
    Field,
    File,
    Form,
    Input,
    Menu,
    Row,
    control_id,
    dotted,
    length,
)
from bot.cards.rulebooks import contents
from bot.locales import Words
from bot.locales.markup import Markup, bold, lines
from bot.services.rulebooks.editing import Preview
from bot.services.rulebooks.impact import Impact
from bot.services.rulebooks.shelf import Shelved
from engine.notation.formulas import Result
from engine.rulebook.flaws import Flawed
from engine.rulebook.samples import samples
from engine.rulebook.sheet import Rulebook
from engine.table import Gauge

MOST_ALTERED = 8
MOST_OPTIONS = 25
MOST_QUOTED = 3000


def preview_card(words: Words, preview: Preview, *, again: bool = False) -> Card:
    rulebook, impact = preview.rulebook, preview.impact
    book, fields = rulebook.book, contents.contents(words, rulebook.book)
    if preview.sample:
        told = lines(*contents.told(words, rulebook, preview.sample))
        fields.append(Field(words("rulebook-sample-round"), told))
    if preview.odds:
        fields.append(Field(words("rulebook-mirror"), contents.mirror(words, book, preview.odds)))
    if impact and (changes := lines(*_changes(words, impact, preview.battles))):
        fields.insert(0, Field(words("rulebook-impact", count=impact.units), changes))
    confirm = control_id("book-save", preview.draft_id, impact.digest if impact else None)
    buttons = [Button(words.plain("button-confirm"), confirm, "success")]
    if fits_form(rulebook.text):
        buttons.append(
            Button(words.plain("button-edit-sheet"), control_id("book-redo", preview.draft_id))
        )
    return Card(
        lines(
            words("rulebook-preview-again") if again else None,
            words("rulebook-preview", name=rulebook.name, replaces=impact is not None),
            contents.trial_fault(words, preview.fault) if preview.fault else None,
        ),
        title=rulebook.name,
        description=contents.introduction(words, book),
        fields=fields,
        colour=Colour.WAITING,
        rows=[[*buttons, Button(words.plain("button-cancel"), control_id("cancel"))]],
    )


def _changes(words: Words, impact: Impact, battles: Sequence[int]) -> Iterator[Markup]:
    def shown(value: Result | Gauge) -> Markup:
        if isinstance(value, Gauge):
            return Markup("/".join(figures.number(words, part) for part in value))
        return dice.value(words, value)

    if battles:
        yield words("rulebook-battles-keep", numbers=figures.numbered(battles[:MOST_ALTERED]))
    if impact.removed:
        yield words("rulebook-fields-removed", names=impact.removed)
    if impact.added:
        added = [words("stat", name=name, value=shown(value)) for name, value in impact.added]
        yield words("rulebook-fields-added", values=added)
    if impact.kept:
        yield words("rulebook-fields-kept", names=impact.kept)
    for each in impact.altered[:MOST_ALTERED]:
        before, after = shown(each.before), shown(each.after)
        yield words(
            "rulebook-altered", unit=each.unit, field=each.field, before=before, after=after
        )
    if len(impact.altered) > MOST_ALTERED:
        yield words("and-more", count=len(impact.altered) - MOST_ALTERED)
    if impact.units and not (impact.removed or impact.added or impact.altered):
        yield words("rulebook-sheets-stay")


def flaws_card(words: Words, flawed: Flawed) -> Card:
    return Card(lines(words("rulebook-flaws"), *contents.flaws(words, flawed)))


def saved_card(words: Words, shelved: Shelved) -> Card:
    text = words("rulebook-saved", name=shelved.rulebook.name)
    return Card(lines(text, _behind(words, shelved)), rows=_take_up(words, shelved))


def rulebook_card(words: Words, shelved: Shelved) -> Card:
    """With the rulebook's own text, or with its file where that would not stay text."""
    rulebook = shelved.rulebook
    quoted = length(rulebook.text) <= MOST_QUOTED and "`" not in rulebook.text
    source = Markup(f"```toml\n{rulebook.text}```") if quoted else None
    return Card(
        lines(bold(rulebook.name), _behind(words, shelved)),
        description=lines(contents.introduction(words, rulebook.book), source),
        fields=[] if quoted else contents.contents(words, rulebook.book),
        colour=Colour.SHEET,
        rows=_take_up(words, shelved),
        files=[] if quoted else [file_of(rulebook)],
    )


def _behind(words: Words, shelved: Shelved) -> Markup | None:
    numbers = sorted(battle.number for battle in shelved.behind)[:MOST_OPTIONS]
    return words("rulebook-battles-behind", numbers=figures.numbered(numbers)) if numbers else None


def _take_up(words: Words, shelved: Shelved) -> list[Row]:
    buttons = [
        Button(words.plain("button-take-up", number=each.number), control_id("book-take", each.id))
        for each in shelved.behind[:MOST_OPTIONS]
    ]
    return [buttons[start : start + 5] for start in range(0, len(buttons), 5)]


def list_card(words: Words, rulebooks: Sequence[Rulebook]) -> Card:
    if not rulebooks:
        return Card(words("refusal-rulebook-none"))
    return Card(lines(dotted(*(bold(each.name) for each in rulebooks)), words("rulebook-list")))


def samples_card(words: Words) -> Card:
    options = {key: key.title() for key in samples()}
    notes = {key: words.plain(f"sample-{key}") for key in options}
    menu = Menu(words.plain("rulebook-samples"), control_id("book-sample"), options, notes=notes)
    return Card(words("rulebook-samples"), rows=[menu])


def fits_form(text: str) -> bool:
    return length(text) <= INPUT_LIMIT


def form(words: Words, text: str) -> Form:
    label = words.plain("rulebook-form")
    return Form(label, control_id("book-typed"), [Input(label, text, long=True)])


def file_of(rulebook: Rulebook) -> File:
    stem = re.sub(r"\W+", "-", rulebook.name).strip("-") or rulebook.system
    return File(f"{stem}.toml", rulebook.text.encode())
