"""From an XLSX file to one grid for each visible worksheet."""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from xml.parsers.expat import ExpatError

from bot.rosters.grids import MAX_COLUMNS, MAX_LINES, Cell, Grid, Spoiled
from bot.rosters.package import MAX_CELLS, Element, Package
from bot.rosters.package import MAX_UNPACKED_MB as MAX_UNPACKED_MB
from engine.refusal import Refusal

MAX_TABS = 50

_LONGEST_TEXT = 2000
"""One long text can stand in any number of cells, at no cost to the file."""
_DAMAGE = (zipfile.BadZipFile, zlib.error, ExpatError, EOFError, RuntimeError)
_MISSHAPEN = (LookupError, ValueError, OverflowError)
_DATE_FORMATS = {*range(14, 23), *range(27, 37), *range(45, 48), *range(50, 59)}
"""The built-in number formats that show a date or a time."""
_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].')
_MERGED = re.compile(r"([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
_ESCAPED = re.compile("_(?-i:x)(00[01][0-9A-F]|005F|FFF[EF])_", re.IGNORECASE)

Rows = dict[int, list[Cell]]


def read_workbook(data: bytes) -> list[Grid]:
    try:
        return _Workbook(Package(data)).grids()
    except (*_DAMAGE, *_MISSHAPEN) as error:
        raise Refusal("roster-damaged") from error


class _Workbook:
    def __init__(self, package: Package) -> None:
        main = package.find(r"xl/workbook\d*\.xml")
        if main is None:
            raise Refusal("roster-not-a-spreadsheet")
        self._package, links = package, package.links(main)
        self._day_zero = datetime(1899, 12, 30, tzinfo=UTC)
        self._tabs: list[tuple[str, str]] = []
        for name, about, _, _ in package.elements(main, ["sheet", "workbookPr"]):
            if name == "workbookPr":
                if about.get("date1904") in ("1", "true"):
                    self._day_zero = datetime(1904, 1, 1, tzinfo=UTC)
            elif about.get("state", "visible") == "visible":
                link = links[next((about[key] for key in about if key.endswith(":id")), "")]
                if link.kind == "worksheet":
                    self._tabs.append((about["name"][:100], link.part))
            if len(self._tabs) > MAX_TABS:
                raise Refusal("roster-too-many-tabs", limit=MAX_TABS)

        parts = {link.kind: link.part for link in links.values()}
        strings, styles = parts.get("sharedStrings"), parts.get("styles")
        self._texts = list(_texts(package.elements(strings, ["t", "si"]))) if strings else []
        self._dates = _date_styles(package.elements(styles, ["numFmt", "xf"])) if styles else set()
        self._lines_left, self._merges_left = MAX_LINES, MAX_CELLS

    def grids(self) -> list[Grid]:
        return [Grid(sorted(self._rows(part).items()), tab=tab) for tab, part in self._tabs]

    def _rows(self, part: str) -> Rows:
        rows: Rows = {}
        cells: list[Cell] = []
        value, has_formula, filled, column, number = None, False, False, 0, 0
        wanted = ["v", "t", "f", "c", "row", "mergeCell"]
        for name, about, text, parent in self._package.elements(part, wanted):
            if name == "c":
                # A cell or a row that does not say where it is follows the one before.
                column = _column(about["r"].rstrip("0123456789")) if "r" in about else column + 1
                if (value is not None or has_formula) and (cell := self._cell(about, value)) != "":
                    filled = True
                    if column <= MAX_COLUMNS:
                        _put(cells, column, cell)
                value, has_formula = None, False
            elif name == "v":
                value = text if text or not has_formula else value
            elif name == "t":
                value = value if parent == "rPh" else (value or "")[: _LONGEST_TEXT + 1] + text
            elif name == "f":
                has_formula = parent == "c"
            elif name == "row":
                number = int(about.get("r", number + 1))
                if cells:
                    rows[number] = cells
                self._lines_left -= filled
                if self._lines_left < 0:
                    raise Refusal("roster-too-long", limit=MAX_LINES)
                cells, filled, column = [], False, 0
            else:
                self._fill_merged(rows, about["ref"])
        return rows

    def _cell(self, about: dict[str, str], value: str | None) -> Cell:
        kind = about.get("t", "n")
        if kind in ("str", "inlineStr"):
            return _text((value or "")[: _LONGEST_TEXT + 1])
        if value is None:
            return Spoiled("cell-formula", "")
        if not value:
            return ""
        if kind == "s":
            return self._texts[int(value)]
        if kind == "b":
            return value in ("1", "true")
        if kind == "e":
            return Spoiled("cell-error", value)
        if kind == "d":
            return Spoiled("cell-date", value)
        number = int(value) if value.removeprefix("-").isdecimal() else float(value)
        if about.get("s", "0") in self._dates and 0 <= number < 2_000_000:
            moment = self._day_zero + timedelta(seconds=round(number * 86400))
            shown = f"{moment:%X}" if number < 1 else f"{moment:%Y-%m-%d %X}"
            return Spoiled("cell-date", shown.removesuffix(" 00:00:00"))
        return number if abs(number) < 1e300 else value

    def _fill_merged(self, rows: Rows, extent: str) -> None:
        """A cell merged down several rows, such as a faction, holds for each of them."""
        if not (merged := _MERGED.fullmatch(extent)):
            return
        column, top, bottom = _column(merged[1]), int(merged[2]), int(merged[3])
        first = rows.get(top, [])
        if column > len(first) or first[column - 1] == "":
            return
        for number in range(top + 1, bottom + 1):
            cells = rows.get(number)
            if cells is None or (column <= len(cells) and cells[column - 1] != ""):
                return
            self._merges_left -= 1
            if self._merges_left < 0:
                raise Refusal("roster-too-many-cells", limit=MAX_CELLS)
            _put(cells, column, first[column - 1])


def _put(cells: list[Cell], column: int, cell: Cell) -> None:
    if column > len(cells):
        cells += [""] * (column - len(cells))
    cells[column - 1] = cell


@lru_cache(maxsize=MAX_COLUMNS)
def _column(letters: str) -> int:
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(letters)
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))


@lru_cache(maxsize=256)
def _text(stored: str) -> Cell:
    if len(stored) > _LONGEST_TEXT:
        return Spoiled("cell-too-long", stored[:20])
    if "_x" in stored:
        stored = _ESCAPED.sub(lambda escape: chr(int(escape[1], 16)), stored)
    return stored.strip()


def _texts(elements: Iterable[Element]) -> Iterator[Cell]:
    """The shared strings. One may come in several runs, and with a guide to its pronunciation."""
    runs: list[str] = []
    for name, _, text, parent in elements:
        if name == "si":
            yield _text("".join(runs)[: _LONGEST_TEXT + 1])
            runs = []
        elif parent != "rPh":
            runs.append(text)


def _date_styles(elements: Iterable[Element]) -> set[str]:
    """A date is stored as a number. Only its style tells it from one."""
    formats, styles = set(_DATE_FORMATS), []
    for name, about, _, parent in elements:
        if parent == "cellXfs":
            styles.append(int(about.get("numFmtId", 0)))
        elif name == "numFmt" and parent == "numFmts":
            shows_date = re.search("[dmyhs]", _LITERAL.sub("", about["formatCode"][:255].lower()))
            (formats.add if shows_date else formats.discard)(int(about["numFmtId"]))
    return {str(style) for style, number_format in enumerate(styles) if number_format in formats}
