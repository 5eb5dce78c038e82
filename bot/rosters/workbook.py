"""From an XLSX file to one grid for each visible worksheet."""

import io
import re
import warnings
import zipfile
from contextlib import closing
from typing import Any

from openpyxl import load_workbook
from openpyxl.utils.cell import column_index_from_string

from bot.rosters.grids import MAX_COLUMNS, MAX_LINES, Cell, Grid, Spoiled
from engine.refusal import Refusal

MAX_UNPACKED_MB = 12

_LAST_ROW = 1_048_576
_MOST_CELLS = 2_000_000
"""Counting the empty ones to the left of a filled one, which take no room in the file."""
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})"')
_NO_RESULT = Spoiled("cell-formula", "")

# It warns of every feature that it skips, such as drop-down lists.
warnings.filterwarnings("ignore", module="openpyxl")

Rows = dict[int, list[Cell]]


def read_workbook(data: bytes) -> list[Grid]:
    try:
        _check_package(data)
        tabs = _read_tabs(data, results=False)
        if any(map(_has_formulas, tabs.values())):
            _fill_in_results(tabs, _read_tabs(data, results=True))
    except Refusal:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise Refusal("roster-damaged") from error
    return [Grid(sorted(rows.items()), tab=tab) for tab, rows in tabs.items()]


def _check_package(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        # The sizes can be trusted: zipfile never unpacks more than a member declares.
        if sum(member.file_size for member in package.infolist()) > MAX_UNPACKED_MB * 2**20:
            raise Refusal("roster-unpacks-too-big", limit=MAX_UNPACKED_MB)
        if not any(re.fullmatch(r"xl/workbook\d*\.xml", name) for name in package.namelist()):
            raise Refusal("roster-not-a-spreadsheet")
        # No spreadsheet writes one, and its entities could unpack without end. NULs hide UTF-16.
        if any(b"<!DOCTYPE" in package.read(m).replace(b"\0", b"") for m in package.infolist()):
            raise Refusal("roster-damaged")


def _read_tabs(data: bytes, *, results: bool) -> dict[str, Rows]:
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=results, keep_links=False)
    with closing(book):
        return {
            tab.title: _read_tab(tab) for tab in book.worksheets if tab.sheet_state == "visible"
        }


def _read_tab(tab: Any) -> Rows:
    rows: Rows = {}
    seen = 0
    tab.reset_dimensions()  # Some programs declare a smaller range than they fill.
    for number, row in enumerate(tab.iter_rows(max_row=_LAST_ROW), 1):
        if not row:
            continue
        if (seen := seen + len(row)) > _MOST_CELLS:
            raise Refusal("roster-unpacks-too-big", limit=MAX_UNPACKED_MB)
        cells = [_cell(cell) for cell in row[:MAX_COLUMNS]]
        while cells and cells[-1] == "":
            cells.pop()
        if cells:
            rows[number] = cells
        if len(rows) > MAX_LINES:
            break
    _fill_merged(tab, rows)
    return rows


def _cell(cell: Any) -> Cell:
    value, kind = cell.value, cell.data_type
    if kind == "f":
        return _NO_RESULT
    if value is None:
        # A formula whose result is an empty text differs from one that has no result.
        return " " if kind == "str" else ""
    if kind == "e":
        return Spoiled("cell-error", str(value))
    if kind == "d":
        return Spoiled("cell-date", str(value).removesuffix(" 00:00:00"))
    return value if kind in ("n", "b") else str(value).strip()


def _has_formulas(rows: Rows) -> bool:
    return any(cell is _NO_RESULT for cells in rows.values() for cell in cells)


def _fill_in_results(tabs: dict[str, Rows], results: dict[str, Rows]) -> None:
    for tab, rows in tabs.items():
        for number, cells in rows.items():
            for column, result in enumerate(results[tab].get(number, ())[: len(cells)]):
                if cells[column] is _NO_RESULT and result != "":
                    cells[column] = "" if result == " " else result


def _fill_merged(tab: Any, rows: Rows) -> None:
    """A cell merged down several rows, such as a faction, holds for each of them."""
    # The streaming reader does not report merged cells, and the other one builds them all.
    with tab._get_source() as source:
        merged = _MERGED.findall(source.read())
    for letter, top, bottom in merged:
        column = column_index_from_string(letter.decode()) - 1
        first = rows.get(int(top), [])
        if column >= len(first) or first[column] == "":
            continue
        for number in range(int(top) + 1, int(bottom) + 1):
            cells = rows.get(number)
            if cells is None or (column < len(cells) and cells[column] != ""):
                break
            cells.extend([""] * (column + 1 - len(cells)))
            cells[column] = first[column]
