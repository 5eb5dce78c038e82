"""Finds the header in a file, and with it the separator, the worksheets and the columns."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.rosters.columns import NAME, title_of
from bot.rosters.faults import Fault, Place
from bot.rosters.grids import MAX_LINES, Cell, Grid, NumberedRow, Spoiled, check_size, decode
from bot.rosters.guard import is_total
from bot.rosters.vocabulary import Vocabulary
from engine.refusal import Refusal

HEADER_WITHIN = 50
"""How many rows that are not empty may stand above the header."""

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Table:
    columns: dict[str, int]
    """The number of each field's column, from 1."""
    rows: list[tuple[Place, dict[str, Cell]]]
    ignored: list[str]
    """The headers that name no field."""
    totals: list[Place]
    """The rows that were passed over as sums."""
    faults: list[Fault]
    from_text: bool


@dataclass(frozen=True)
class Tables:
    found: list[Table]
    skipped_tabs: list[str]
    code_page: str | None


@dataclass(frozen=True)
class _Header:
    line: int
    """Its index among the grid's lines."""
    fields: list[str | None]

    @property
    def known(self) -> set[str]:
        return {field for field in self.fields if field}

    @property
    def usable(self) -> bool:
        return NAME in self.known and len(self.known) > 1

    @property
    def rank(self) -> tuple[bool, int]:
        return self.usable, len(self.known)


def find_tables(data: bytes, family: str, words: Vocabulary) -> Tables:
    check_size(len(data))
    if data.startswith(_OLD_OR_LOCKED_EXCEL):
        raise Refusal("roster-old-excel")
    code_page = None
    if data.startswith(_ZIP):
        from bot.rosters.workbook import read_workbook  # Loads openpyxl.

        grids = read_workbook(data)
    else:
        text = decode(data)
        tops = {
            sep: _header(text.grid(sep, HEADER_WITHIN), family, words) for sep in text.separators
        }
        grids, code_page = [text.grid(max(tops, key=lambda sep: tops[sep].rank))], text.code_page

    headed = [(grid, _header(grid, family, words)) for grid in grids if grid.lines]
    usable = [(grid, header) for grid, header in headed if header.usable]
    if not usable:
        raise _no_header([header for _, header in headed])
    if sum(len(grid.lines) for grid, _ in usable) > MAX_LINES:
        raise Refusal("roster-too-long", limit=MAX_LINES)
    return Tables(
        [_table(grid, head, grid.tab if len(usable) > 1 else None, words) for grid, head in usable],
        [grid.tab for grid, header in headed if grid.tab and not header.usable],
        code_page,
    )


def _no_header(headers: list[_Header]) -> Refusal:
    if not headers:
        return Refusal("roster-empty")
    if any(len(header.known) > 1 for header in headers):
        return Refusal("roster-no-name-column", field=title_of(NAME))
    return Refusal("roster-no-header", field=title_of(NAME))


def _header(grid: Grid, family: str, words: Vocabulary) -> _Header:
    """The row that names the most columns."""
    candidates = (
        _Header(line, _fields(cells, family, words))
        for line, (_, cells) in enumerate(grid.lines[:HEADER_WITHIN])
    )
    return max(candidates, key=lambda header: header.rank, default=_Header(0, []))


def _fields(cells: list[Cell], family: str, words: Vocabulary) -> list[str | None]:
    texts = [cell if isinstance(cell, str) else "" for cell in cells]
    exact = [words.field(family, text) for text in texts]
    loose = [words.field_despite_remark(family, text) for text in texts]
    # Beside `Troops`, the column `Troops (at the start)` is an extra one.
    return [
        field or (guess if guess not in exact else None)
        for field, guess in zip(exact, loose, strict=True)
    ]


def _table(grid: Grid, header: _Header, tab: str | None, words: Vocabulary) -> Table:
    header_row, titles = grid.lines[header.line]
    columns: dict[str, int] = {}
    faults = []
    for number, field in enumerate(header.fields, 1):
        if field in columns:
            twice = Refusal("column-twice", other=Place(header_row, columns[field]).letter)
            faults.append(Fault(Place(header_row, number, tab), field, twice))
        elif field:
            columns[field] = number

    body = grid.lines[header.line + 1 :]
    broken = dict(_broken_lines(body, len(titles), grid.separator))
    faults += [Fault(Place(row, tab=tab), None, refusal) for row, refusal in broken.items()]
    labels = _pick(titles, columns)
    rows, totals = [], []
    for row, cells in body:
        picked = _pick(cells, columns)
        if row in broken or picked == labels or all(cell == "" for cell in picked.values()):
            continue
        if is_total(str(picked[NAME]), words):
            totals.append(Place(row, tab=tab))
        else:
            rows.append((Place(row, tab=tab), picked))
    ignored = [
        title
        for title, field in zip(titles, header.fields, strict=True)
        if title and isinstance(title, str) and not field
    ]
    return Table(columns, rows, ignored, totals, faults, from_text=grid.separator is not None)


def _pick(cells: list[Cell], columns: dict[str, int]) -> dict[str, Cell]:
    return {field: cells[n - 1] if n <= len(cells) else "" for field, n in columns.items()}


def _broken_lines(
    body: list[NumberedRow], width: int, separator: str | None
) -> Iterator[tuple[int, Refusal]]:
    """The lines of a text file whose cells have slipped out of their columns."""
    if separator is None:
        return
    # Where only some lines are too long, `1,500` may have pushed an empty cell off the end.
    suspect = separator == "," and any(len(cells) <= width for _, cells in body)
    for row, cells in body:
        last = cells[-1]
        if isinstance(last, Spoiled) or (len(cells) < width and "\n" in str(last)):
            yield row, Refusal("row-open-quote")
        elif any(cells[width:]) or (suspect and len(cells) > width):
            yield row, Refusal("row-too-wide", cells=len(cells), columns=width)
