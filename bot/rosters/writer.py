"""Writes a roster that a spreadsheet opens as it is meant, and that reads back unchanged."""

import csv
import io
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from babel.numbers import get_decimal_symbol

from bot.locales import Words
from bot.rosters.cells import Detail, is_blank
from bot.rosters.columns import FACTION, NAME, OWNER, SYSTEM, TAGS, fields_of, title_of
from bot.rosters.guard import GUARD, guarded, is_total
from bot.rosters.vocabulary import Vocabulary, locale_of
from engine.model import Value

Format = Literal["xlsx", "csv"]

Fields = Mapping[str, Value | Detail]
"""A unit by field. It leaves out the columns of other systems."""

_Out = str | int | Fraction | None

_TEXT_FORMAT = "@"
_TYPED_AS_TEXT = (NAME, OWNER, FACTION, TAGS)
"""So that `007` or a user id, typed into a new row, stays as typed."""
_WIDTHS = range(8, 53)


@dataclass(frozen=True)
class RosterWriter:
    family: str
    say: Words
    words: Vocabulary

    def write(self, records: Iterable[Fields], file_format: Format) -> bytes:
        """With no records, a template."""
        fields = fields_of(self.family)
        header = [self.say.plain(title_of(field).key) for field in fields]
        rows = [[self._cell(field, record.get(field)) for field in fields] for record in records]
        return self._csv(header, rows) if file_format == "csv" else self._xlsx(header, rows)

    def _cell(self, field: str, value: Value | Detail) -> _Out:
        if value is None:
            return None
        if field == OWNER:
            return _Word(f"<@{value}>")  # As a number, an id would lose all but 15 digits.
        if field == SYSTEM:
            return _Word(value)
        if isinstance(value, bool):
            words = self.say.plain("roster-yes" if value else "roster-no")
            return _Word(words.split(",")[0])
        return ", ".join(value) or None if isinstance(value, tuple) else value

    def _csv(self, header: list[str], rows: list[list[_Out]]) -> bytes:
        # Excel splits at semicolons wherever the comma is the decimal mark. A `sep=` line would
        # tell it so, but also makes it ignore the byte-order mark that says UTF-8.
        mark = get_decimal_symbol(locale_of(self.say.language))

        def text(cell: _Out) -> str:
            if cell is None or isinstance(cell, _Word):
                return cell or ""
            if isinstance(cell, str):
                return guarded(cell, self.words)
            return f"{float(cell):.15g}".replace(".", mark)

        out = io.StringIO()
        separator = ";" if mark == "," else ","
        csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL).writerows(
            [header, *(map(text, row) for row in rows)]
        )
        return out.getvalue().encode("utf-8-sig")

    def _xlsx(self, header: list[str], rows: list[list[_Out]]) -> bytes:
        from openpyxl import Workbook
        from openpyxl.cell import WriteOnlyCell
        from openpyxl.styles import Font
        from openpyxl.utils import get_column_letter

        book = Workbook(write_only=True)
        tab = book.create_sheet(self.say.plain(f"roster-tab-{self.family}"))
        # Without it, a reader has to go through the whole file to learn its size.
        extent = f"A1:{get_column_letter(len(header))}{len(rows) + 1}"
        tab.calculate_dimension = lambda: extent
        tab.freeze_panes = "B2"
        for number, field in enumerate(fields_of(self.family)):
            column = tab.column_dimensions[get_column_letter(number + 1)]
            longest = max([len(header[number]), *(len(str(row[number] or "")) for row in rows)])
            column.width = min(max(longest + 3, _WIDTHS.start), _WIDTHS.stop)
            if field in _TYPED_AS_TEXT:
                column.number_format = _TEXT_FORMAT

        def cell(value: _Out) -> object:
            if not isinstance(value, str):
                return float(value) if isinstance(value, Fraction) else value
            # The cell's type keeps it text. Only what reading would alter needs the guard.
            alters = value.startswith(GUARD) or is_blank(value) or is_total(value, self.words)
            made = WriteOnlyCell(tab, guarded(value, self.words) if alters else value)
            made.data_type = "s"
            made.number_format = _TEXT_FORMAT
            return made

        titles = [WriteOnlyCell(tab, title) for title in header]
        for title in titles:
            title.font = Font(bold=True)
        tab.append(titles)
        for row in rows:
            tab.append([cell(value) for value in row])
        out = io.BytesIO()
        book.save(out)
        return out.getvalue()


class _Word(str):
    """Text of our own, which needs no guard."""

    __slots__ = ()
