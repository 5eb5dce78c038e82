"""Matching a file's columns to a roster's fields, where their titles do not settle it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from bot.rosters.columns import NAME, Layout
from bot.rosters.faults import Place
from bot.rosters.vocabulary import Vocabulary, word_key
from engine.model import Model
from engine.numbers import readings

_SHORTEST_STEM = 3


class Source(NamedTuple):
    """A column of the file."""

    key: str
    """The same on every tab: its title, and which of the columns with that title it is."""
    place: Place
    title: str
    samples: tuple[str, ...]
    field: str | None

    @property
    def has_numbers(self) -> bool:
        return any(readings(sample) for sample in self.samples)


class Matching(Model):
    """What has been chosen or guessed. Any other column is known by its title, or left out."""

    columns: dict[str, str | None] = {}
    """The key of each field's source. None reads it from no column."""
    values: dict[str, str] = {}
    """One value for all rows, as it was typed."""
    guessed: tuple[str, ...] = ()

    def field_of(self, key: str, by_title: str | None) -> str | None:
        chosen = next((field for field, source in self.columns.items() if source == key), None)
        return chosen or (None if by_title in self.columns else by_title)

    def with_column(self, field: str, key: str | None) -> "Matching":
        """A column holds one field, so the field that had it goes without."""
        others = {name: None if source == key else source for name, source in self.columns.items()}
        return Matching(
            columns={**others, field: key},
            values={name: value for name, value in self.values.items() if name != field},
            guessed=tuple(name for name in self.guessed if name != field and others[name]),
        )

    def with_values(self, typed: Mapping[str, str]) -> "Matching":
        """What was left empty stays as it is."""
        given = {field: text.strip() for field, text in typed.items() if text.strip()}
        matching = self
        for field in given:
            matching = matching.with_column(field, None)
        return matching.but(values={**matching.values, **given})

    def with_guesses(self, guesses: Mapping[str, str]) -> "Matching":
        return self.but(columns={**self.columns, **guesses}, guessed=(*self.guessed, *guesses))


def likely_columns(
    fields: Iterable[str], sources: Sequence[Source], layout: Layout, words: Vocabulary
) -> dict[str, str]:
    """A free column's key for each of the fields that one resembles."""
    found: dict[str, str] = {}
    for resembles in (_is_kin, _is_part, _is_misspelt, _is_first_text):
        for field in fields:
            fitting = (
                source.key
                for source in sources
                if not source.field and source.key not in found.values()
                if _holds_its_kind(source, field, layout)
                and resembles(source.title, field, layout, words)
            )
            if field not in found and (key := next(fitting, None)):
                found[field] = key
    return found


def _holds_its_kind(source: Source, field: str, layout: Layout) -> bool:
    if field == NAME:
        return not all(readings(sample) for sample in source.samples)
    columns = [sheet[field] for sheet in layout.sheets.values() if field in sheet]
    return source.has_numbers or any(column.kind != "number" for column in columns)


def _is_kin(title: str, field: str, _layout: Layout, words: Vocabulary) -> bool:
    """What other games call it: Toughness for RES."""
    return word_key(title) in words.kin.get(field, ())


def _is_part(title: str, field: str, layout: Layout, words: Vocabulary) -> bool:
    """`att` for Attack, or `Melee attack`."""
    key, spellings = word_key(title), words.spellings(layout, field)
    if len(key) >= _SHORTEST_STEM and any(word.startswith(key) for word in spellings):
        return True
    return any(word_key(part) in spellings for part in re.split(r"[\W_]+", title))


def _is_misspelt(title: str, field: str, layout: Layout, words: Vocabulary) -> bool:
    return bool(get_close_matches(word_key(title), words.spellings(layout, field), cutoff=0.8))


def _is_first_text(_title: str, field: str, _layout: Layout, _words: Vocabulary) -> bool:
    """Whatever it is called, the first column of text is likely to hold the names."""
    return field == NAME
