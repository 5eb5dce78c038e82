"""Reads a roster into rows of typed values, and finds every fault that the file alone shows."""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bot.rosters.cells import CellReader, Detail, is_blank, is_number, is_zero_dash
from bot.rosters.columns import DETAILS, NAME, OWNER, SYSTEM, Layout, layout_of, title_of
from bot.rosters.faults import Fault, Place, in_order
from bot.rosters.grids import Cell
from bot.rosters.matching import Matching, Source
from bot.rosters.numbers import decimal_marks
from bot.rosters.tables import Table, find_tables
from bot.rosters.vocabulary import Vocabulary
from engine.model import Value
from engine.names import clean_name, name_key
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
    username: str | None = None
    """An owner who is given by name. The cell is at fault until `name_owner` says who that is."""
    dashes: int = 0
    """How many of its values are a dash that was read as 0."""

    def name_owner(self, owner_id: int) -> None:
        self.details[OWNER] = owner_id
        self.withdraw(OWNER)

    def withdraw(self, field: str) -> None:
        self.faults = [fault for fault in self.faults if fault.field != field]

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
    sources: Sequence[Source] = ()
    skipped_headings: Sequence[Place] = ()

    @property
    def has_names(self) -> bool:
        """If not, it has no rows either."""
        return any(source.field == NAME for source in self.sources)

    @property
    def faults(self) -> list[Fault]:
        return in_order([*self.layout_faults, *(f for row in self.rows for f in row.faults)])


def read_roster(
    data: bytes,
    family: str | Layout,
    words: Vocabulary,
    most_rows: int,
    matching: Matching | None = None,
    stored: Container[str] = (),
) -> Roster:
    """Refuses a file that cannot be read at all. Any other fault comes back with its place.

    A name whose key is `stored` is taken as it is, even if no new unit could have it.
    """
    layout = layout_of(family)
    tables = find_tables(data, layout, words, matching)
    count = sum(len(table.rows) for table in tables.found)
    layout_faults = [fault for table in tables.found for fault in table.faults]
    if count > most_rows:
        raise Refusal("roster-too-long", limit=most_rows)
    headings = [place for table in tables.found for place in table.headings]
    if tables.found and not count and not layout_faults:
        raise Refusal("roster-empty")
    rows = [row for table in tables.found for row in _read_table(table, layout, words, stored)]
    _refuse_repeats(rows)
    return Roster(
        rows,
        layout_faults,
        list(dict.fromkeys(title for table in tables.found for title in table.ignored)),
        [place for table in tables.found for place in table.totals],
        tables.skipped_tabs,
        tables.code_page,
        tables.sources,
        headings,
    )


def _read_table(
    table: Table, layout: Layout, words: Vocabulary, stored: Container[str]
) -> Iterator[Row]:
    """Uses up the table."""
    of_sheets = [field for field in table.columns if field not in _NOT_OF_A_SHEET]
    texts = {cells[field] for _, cells in table.rows for field in of_sheets}
    marks = decimal_marks(text for text in texts if isinstance(text, str))
    reader = CellReader(words, marks, table.from_text, layout)
    # A long roster repeats the same few values down each column.
    remember = lru_cache(maxsize=1024, typed=True)
    read_detail, read_value = remember(reader.detail), remember(reader.value)
    table.rows.reverse()
    while table.rows:
        place, cells = table.rows.pop()  # Each row that is read takes the memory of the last.
        row = Row(place, table.columns)
        with row.checking(NAME):
            if cells[NAME] == "":
                raise Refusal("cell-empty")
            typed = reader.text(cells[NAME])
            row.key = name_key(typed)
            row.name = typed if row.key in stored else clean_name(typed)
        sheet = {field: cells[field] for field in of_sheets}
        with row.checking(SYSTEM):
            if is_blank(named := cells.get(SYSTEM, "")):
                row.system = _infer_system(sheet, layout, reader)
            else:
                row.system = reader.system(named, layout)
        columns = layout.sheets[row.system] if row.system else {}
        for name, cell in cells.items():
            try:
                if name in DETAILS:
                    row.details[name] = read_detail(name, cell)
                elif name in columns:
                    row.values[name] = read_value(row.system, name, cell)
                    row.dashes += is_zero_dash(cell, columns[name])
                elif row.system and name in sheet and not reader.says_nothing(cell):
                    raise Refusal("cell-of-another-system", system=row.system)
            except Refusal as refusal:
                row.refuse(name, refusal)
                if refusal.code == "cell-not-an-owner":
                    row.username = reader.username(cell)
        yield row


def _infer_system(sheet: Mapping[str, Cell], layout: Layout, reader: CellReader) -> str | None:
    """The one system that has all the filled columns, or else takes the kind of value in them."""
    systems = list(layout.sheets)
    if len(systems) == 1:
        return systems[0]
    filled = {field: cell for field, cell in sheet.items() if not is_blank(cell)}
    if not filled:
        return None
    telling = {field for field, cell in filled.items() if not reader.says_nothing(cell)}
    fitting = [key for key in systems if telling <= layout.sheets[key].keys()]
    if len(fitting) > 1:
        fitting = [
            key
            for key in fitting
            if all(
                (column := layout.sheets[key].get(field))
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
