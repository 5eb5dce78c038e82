"""Cards for spreadsheets: what an import would do, what is wrong with it, and an export."""

import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import islice

from bot.cards import figures
from bot.cards.card import (
    Button,
    Card,
    Colour,
    Field,
    File,
    Row,
    Style,
    control_id,
    dotted,
    shorten,
)
from bot.locales import Words, markup
from bot.locales.markup import Markup, bold, escape, join, lines
from bot.rosters.cells import Detail
from bot.rosters.columns import NAME, OWNER, SYSTEM, fields_of, sheet_columns, title_of
from bot.rosters.faults import Fault
from bot.rosters.reader import Roster
from bot.services.transfer.roster_plan import Change, fields_of_unit
from bot.services.transfer.rosters import Exported, Imported, Preview
from engine.armory import gear_name
from engine.model import Value
from engine.refusal import Term
from engine.systems import GEAR_KINDS

LINES_ON_A_CARD = 12
MOST_IN_A_FILE = 15_000
"""Lines, which keeps it under Discord's 10 MiB."""

_MARKDOWN = re.compile(r"\\(.)|\*\*|`")
_ROOM = 1600
_NOTED = 8


def draft_buttons(words: Words, verb: str, kind: str, draft_id: int, style: Style) -> list[Row]:
    confirm = Button(words.plain("button-confirm"), control_id(verb, draft_id), style)
    return [[confirm, Button(words.plain("button-cancel"), control_id("drop", kind, draft_id))]]


def preview_card(words: Words, preview: Preview) -> Card:
    roster = preview.roster
    noted = _notes(words, roster)
    notes = [Field(words("roster-notes-title"), noted)] if noted else []
    if faults := roster.faults:
        first = [_fault(words, fault) for fault in faults[:LINES_ON_A_CARD]]
        whole = (_fault(words, fault) for fault in faults)
        listed, files = _listing(words, len(faults), first, whole, "faults.txt")
        # In the content, which shows even where embeds are turned off.
        return Card(
            lines(words("roster-faults", count=len(faults)), listed), fields=notes, files=files
        )
    if preview.draft_id is None:
        return Card(words("roster-same", count=len(roster.rows)), fields=notes)

    # What is overwritten matters more than what is added, so it comes first.
    changes = sorted(preview.changes, key=lambda change: change.before is None)
    created = sum(change.before is None for change in changes)
    first = [_change(words, change, partial(_value, words)) for change in changes[:LINES_ON_A_CARD]]
    whole = (_change(words, change, partial(_ungrouped, words)) for change in changes)
    listed, files = _listing(words, len(changes), first, whole, "changes.txt")
    content = words(
        "roster-preview",
        created=created,
        changed=len(changes) - created,
        same=len(roster.rows) - len(changes),
    )
    rows = draft_buttons(words, "import-roster", "roster", preview.draft_id, "success")
    return Card(
        content, description=listed, fields=notes, rows=rows, files=files, colour=Colour.WAITING
    )


def _listing(
    words: Words, count: int, first: list[Markup], whole: Iterable[Markup], file_name: str
) -> tuple[Markup, list[File]]:
    """The first few lines for the card and, if there are more, all of them as a file."""
    while sum(map(len, first)) > _ROOM:
        first.pop()
    if len(first) == count:
        return lines(*first), []
    marked_up = "\n".join(islice(whole, MOST_IN_A_FILE))
    text = _MARKDOWN.sub(lambda mark: mark[1] or "", marked_up)
    more = words("roster-more", count=count - len(first))
    return lines(*first, more), [File(file_name, text.encode())]


def _fault(words: Words, fault: Fault) -> Markup:
    place, refusal = fault.place, fault.refusal
    row = str(place.row)
    where = words("roster-row", row=row)
    if place.column and fault.field:
        where = words("roster-cell", row=row, column=place.letter, field=title_of(fault.field))
    cause = words(f"refusal-{refusal.code}", **refusal.facts)
    return words("roster-fault", where=dotted(place.tab, where), cause=cause)


def _change(words: Words, change: Change, value: Callable[[str, Value | Detail], str]) -> Markup:
    now, name = fields_of_unit(change.after), bold(change.after.name)
    label = partial(_label, words)
    if change.before:
        was = fields_of_unit(change.before)
        parts = [
            Markup(f"{label(f)} {value(f, was[f])} → {value(f, now[f])}") for f in change.differing
        ]
        return Markup(f"✏️ {name}: {dotted(*parts)}")
    columns, shown = sheet_columns(change.after.sheet.system), fields_of(change.after.system.family)
    parts = [
        Markup(f"{label(field)} {value(field, now[field])}")
        for field in shown
        if field in now and field != NAME
        if (now[field] != columns[field].blank if field in columns else now[field])
    ]
    return Markup(f"🆕 {name}: {dotted(*parts)}")


@cache
def _label(words: Words, field: str) -> Markup:
    return words(title_of(field).key)


def _ungrouped(words: Words, field: str, value: Value | Detail) -> str:
    """Grouping the digits of thousands of rows would take longer than reading them."""
    return str(value) if type(value) is int and field != OWNER else _value(words, field, value)


@lru_cache(maxsize=1024, typed=True)
def _value(words: Words, field: str, value: Value | Detail) -> Markup:
    if field == OWNER:
        return markup.user(value) if isinstance(value, int) else words("roster-gm")
    if field == SYSTEM:
        return words(f"system-{value}")
    if isinstance(value, bool):
        return words("roster-flag", on=value)
    if isinstance(value, int | Fraction):
        return figures.number(words, value)
    if not value:
        return Markup("—")
    if field in GEAR_KINDS and isinstance(stock := gear_name(str(value)), Term):
        return words(stock.key)
    return join(", ", value) if isinstance(value, tuple) else escape(value)


def _notes(words: Words, roster: Roster) -> Markup:
    """Whatever was passed over or assumed."""
    totals = [join(" ", [place.tab, str(place.row)]) for place in roster.skipped_totals]
    passed_over: dict[str, Sequence[str]] = {
        "columns": roster.ignored_columns,
        "tabs": roster.skipped_tabs,
        "totals": totals,
    }
    return lines(
        words("roster-note-code-page", name=roster.code_page) if roster.code_page else None,
        *(
            words(f"roster-note-{what}", count=len(names), names=_some(names))
            for what, names in passed_over.items()
            if names
        ),
    )


def _some(names: Sequence[str]) -> Markup:
    more = ["…"] if len(names) > _NOTED else []
    return join(", ", [*(shorten(name, 20) for name in names[:_NOTED]), *more])


def imported_card(words: Words, done: Imported) -> Card:
    return Card(words("roster-imported", created=done.created, changed=done.changed))


def export_card(words: Words, family: str, export: Exported) -> Card:
    command = markup.code(f"/{family} import")
    return Card(
        lines(
            words("roster-exported", count=export.sheets, command=command),
            words("roster-withheld", count=export.withheld) if export.withheld else None,
        ),
        files=[File(export.file.name, export.file.data)],
    )
