"""Reads a roster into rows of typed values, and finds every fault that the file alone shows."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.rosters.cells import CellReader, Detail, is_blank, is_number
from bot.rosters.columns import (
    DETAILS,
    NAME,
    SYSTEM,
    sheet_columns,
    systems_of,
    title_of,
)
from bot.rosters.faults import Fault, Place, in_order
from bot.rosters.grids import Cell
from bot.rosters.numbers import decimal_marks
from bot.rosters.tables import Table, find_tables
from bot.rosters.vocabulary import Vocabulary
from engine.model import Value
from engine.names import name_key
from engine.refusal import Refusal

_NOT_OF_A_SHEET = (NAME, SYSTEM, *DETAILS)


@dataclass(slots=True)
class Row:
    """One unit. A column that the file lacks, and a cell with a fault, leave their key out."""

    place: Place
    columns: Mapping[str, int]
    name: str = ""
    key: str = ""
    """The name's `name_key`."""
    system: str | None = None
    """None where the row does not show it, and then it has no values either."""
    values: dict[str, Value] = field(default_factory=dict)
    details: dict[str, Detail] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)

    def refuse(self, field: str | None, refusal: Refusal) -> None:
        column = self.columns.get(field) if field else None
        # Its traceback would keep every frame alive, for each of thousands of faults.
        bare = Refusal(refusal.code, **refusal.facts)
        self.faults.append(Fault(replace(self.place, column=column), field, bare))

    @contextmanager
    def checking(self, field: str | None) -> Iterator[None]:
        """Turns a refusal into a fault of this row's cell, and goes on."""
        try:
            yield
        except Refusal as refusal:
            self.refuse(field, refusal)


@dataclass(frozen=True)
class Roster:
    rows: list[Row]
    layout_faults: list[Fault]
    ignored_columns: list[str]
    skipped_totals: list[Place]
    skipped_tabs: list[str]
    code_page: str | None

    @property
    def faults(self) -> list[Fault]:
        return in_order([*self.layout_faults, *(f for row in self.rows for f in row.faults)])


def read_roster(data: bytes, family: str, words: Vocabulary, most_rows: int) -> Roster:
    """Refuses a file that cannot be read at all. Any other fault comes back with its place."""
    tables = find_tables(data, family, words)
    count = sum(len(table.rows) for table in tables.found)
    layout_faults = [fault for table in tables.found for fault in table.faults]
    if count > most_rows:
        raise Refusal("roster-too-long", limit=most_rows)
    if not count and not layout_faults:
        raise Refusal("roster-empty")
    rows = [row for table in tables.found for row in _read_table(table, family, words)]
    _refuse_repeats(rows)
    ignored = dict.fromkeys(title for table in tables.found for title in table.ignored)
    totals = [place for table in tables.found for place in table.totals]
    return Roster(rows, layout_faults, list(ignored), totals, tables.skipped_tabs, tables.code_page)


def _read_table(table: Table, family: str, words: Vocabulary) -> Iterator[Row]:
    of_sheets = [field for field in table.columns if field not in _NOT_OF_A_SHEET]
    texts = {cells[field] for _, cells in table.rows for field in of_sheets}
    marks = decimal_marks(text for text in texts if isinstance(text, str))
    reader = CellReader(words, marks, table.from_text)
    # A long roster repeats the same few values down each column.
    remember = lru_cache(maxsize=1024, typed=True)
    read_detail, read_value = remember(reader.detail), remember(reader.value)
    for place, cells in table.rows:
        row = Row(place, table.columns)
        with row.checking(NAME):
            if cells[NAME] == "":
                raise Refusal("cell-empty")
            row.name = reader.name(cells[NAME])
            row.key = name_key(row.name)
        sheet = {field: cells[field] for field in of_sheets}
        with row.checking(SYSTEM):
            if is_blank(named := cells.get(SYSTEM, "")):
                row.system = _infer_system(sheet, family, reader)
            else:
                row.system = reader.system(named, family)
        columns = sheet_columns(row.system) if row.system else {}
        for name, cell in cells.items():
            try:
                if name in DETAILS:
                    row.details[name] = read_detail(name, cell)
                elif name in columns:
                    row.values[name] = read_value(row.system, name, cell)
                elif row.system and name in sheet and not reader.says_nothing(cell):
                    raise Refusal("cell-of-another-system", system=row.system)
            except Refusal as refusal:
                row.refuse(name, refusal)
        yield row


def _infer_system(sheet: Mapping[str, Cell], family: str, reader: CellReader) -> str | None:
    """The one system that has all the filled columns, or else takes the kind of value in them."""
    systems = [system.key for system in systems_of(family)]
    if len(systems) == 1:
        return systems[0]
    filled = {field: cell for field, cell in sheet.items() if not is_blank(cell)}
    if not filled:
        return None
    telling = {field for field, cell in filled.items() if not reader.says_nothing(cell)}
    fitting = [key for key in systems if telling <= sheet_columns(key).keys()]
    if len(fitting) > 1:
        fitting = [
            key
            for key in fitting
            if all(
                (column := sheet_columns(key).get(field))
                and (column.kind == "number") == is_number(cell)
                for field, cell in filled.items()
            )
        ]
    if len(fitting) != 1:
        raise Refusal("row-system-unclear", field=title_of(SYSTEM), options=systems)
    return fitting[0]


def _refuse_repeats(rows: list[Row]) -> None:
    first: dict[str, Row] = {}
    for row in rows:
        if row.name and (earlier := first.setdefault(row.key, row)) is not row:
            row.refuse(NAME, Refusal("row-repeated", name=row.name, row=str(earlier.place.row)))
