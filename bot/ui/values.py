"""A sheet's values as people type them: `health 25, attack 4`, or one on each line."""

import re
from collections.abc import Iterator, Mapping
from itertools import takewhile

from bot.locales import languages, words_in
from bot.services.units.kinds import SheetField, SheetFields
from bot.ui.options import keyword, spelling
from engine.model import Value
from engine.names import QUOTED, is_dash, unquoted
from engine.numbers import typed_number
from engine.refusal import Refusal, Term

_LONGEST_LABEL = 60
# A comma between digits belongs to its number.
_ENTRY = re.compile(rf"(?:{QUOTED}|(?<=\d),(?=\d)|[^,;\n])+")
_AFTER_LABEL = re.compile(r"\s*[:=]\s*|\s+|(?<=\D)(?=[-+−\d])|$")
_AFTER_NUMBER = re.compile(r"(?<=\d)\s+(?=[^\W\d])")


def read_values(typed: str, fields: SheetFields) -> dict[str, Value]:
    """Only the values that were typed. Their ranges are the system's to check."""
    values: dict[str, Value] = {}
    for key, text in _entries(typed, fields):
        if key in values:
            raise Refusal("value-twice", field=fields[key].label)
        values[key] = _value(text, fields[key])
    return values


def _entries(typed: str, fields: SheetFields) -> Iterator[tuple[str, str]]:
    keys = {spelling(name): key for key, field in fields.items() for name in _names(field)}
    keys |= {spelling(key): key for key in fields}
    for entry in _ENTRY.findall(typed):
        rest = entry.strip()
        while rest:
            if not (found := _labelled(rest, keys)):
                known = [field.label for field in fields.values()]
                raise Refusal("value-unknown", typed=rest, known=known)
            key, text = found
            # The comma may be left out after a number: `atk 4 def 2`.
            gaps = _AFTER_NUMBER.finditer(text) if fields[key].column.kind != "gear" else ()
            gap = next((gap for gap in gaps if _labelled(text[gap.end() :], keys)), None)
            text, rest = (text[: gap.start()], text[gap.end() :]) if gap else (text, "")
            yield key, text


def _names(field: SheetField) -> list[str]:
    """Its label in every language, and whatever else a spreadsheet may call it."""
    if not isinstance(field.label, Term):
        return [field.label]
    messages = (field.label.key, f"roster-{field.label.key}")
    catalogs = map(words_in, languages())
    texts = [words.plain(key) for words in catalogs for key in messages if words.has(key)]
    return [name for text in texts for name in text.split(",")]


def _labelled(entry: str, keys: Mapping[str, str]) -> tuple[str, str] | None:
    """The field whose label starts the entry, the longest if several do, and what follows it."""
    gaps = takewhile(lambda gap: gap.start() <= _LONGEST_LABEL, _AFTER_LABEL.finditer(entry))
    for gap in reversed(list(gaps)):
        if key := keys.get(spelling(entry[: gap.start()])):
            return key, entry[gap.end() :]
    return None


def _value(text: str, field: SheetField) -> Value:
    column = field.column
    if not text and column.kind == "flag":
        return True
    if not text or is_dash(text):
        if column.required:
            raise Refusal("field-missing", field=field.label)
        return column.blank
    if column.kind == "number":
        if (number := typed_number(text, column.within)) is None:
            raise Refusal("value-not-a-number", field=field.label, value=text)
        return number
    if column.kind == "flag":
        answer = keyword(text, "answer", ["yes", "no"])
        if answer not in ("yes", "no"):
            raise Refusal("value-not-yes-or-no", field=field.label, value=text)
        return answer == "yes"
    return unquoted(text)
