"""The words that a roster may use, gathered from the catalogs of every language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from babel import Locale

from bot.rosters.columns import fields_of
from engine.names import name_key
from engine.systems import SYSTEMS
from engine.validation import field_term

Lookup = Callable[[str, str], str]
"""A catalog message by language and id."""

_LONGEST_WORD = 100


def word_key(text: str) -> str:
    """Equal for `Attack skill:` and `attack_skill`, and for `Nível` and `nivel`."""
    plain = unicodedata.normalize("NFD", name_key(text[:_LONGEST_WORD]))
    return "".join(c for c in plain if c.isalnum())


@dataclass(frozen=True)
class Vocabulary:
    """Each table is by `word_key`."""

    headers: Mapping[str, Mapping[str, str]]
    """For each family, the field that a header names."""
    systems: Mapping[str, str]
    flags: Mapping[str, bool]
    no_owner: frozenset[str]
    totals: frozenset[str]
    months: frozenset[str]

    @classmethod
    def gather(cls, languages: Iterable[str], lookup: Lookup) -> "Vocabulary":
        languages = tuple(languages)

        def words(*ids: str) -> list[str]:
            texts = [lookup(language, message) for language in languages for message in ids]
            return [word_key(word) for text in texts for word in text.split(",")]

        def spellings(field: str) -> list[str]:
            label = field_term(field).key
            return [word_key(field), *words(label, f"roster-{label}")]

        return cls(
            headers={
                family: {word: field for field in fields_of(family) for word in spellings(field)}
                for family in {system.family for system in SYSTEMS.values()}
            },
            systems={
                word: key for key in SYSTEMS for word in (key, *words(f"roster-system-{key}"))
            },
            flags={
                **dict.fromkeys(("1", *words("roster-yes")), True),
                **dict.fromkeys(("0", *words("roster-no")), False),
            },
            no_owner=frozenset(words("roster-no-owner")),
            totals=frozenset(words("roster-total")),
            months=frozenset(
                word_key(month)
                for language in languages
                for widths in locale_of(language).months.values()
                for width in ("wide", "abbreviated")
                for month in widths[width].values()
            ),
        )

    def field(self, family: str, header: str) -> str | None:
        return self.headers[family].get(word_key(header))

    def field_despite_remark(self, family: str, header: str) -> str | None:
        """Reads `Attack (ATK)` as `Attack`."""
        return self.field(family, re.split(r"[(\[]", header)[0])


def locale_of(language: str) -> Locale:
    return Locale.parse(language, sep="-")
