"""Finds the tables in a file: its separator or worksheets, their headers and their rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.rosters.columns import NAME, Layout, layout_of, title_of
from bot.rosters.faults import ALL_ROWS, Fault, Place
from bot.rosters.grids import MAX_LINES, Cell, Grid, NumberedRow, Spoiled, check_size, decode
from bot.rosters.guard import is_total
from bot.rosters.headers import HEADER_WITHIN, Header, find_header, sources_of
from bot.rosters.matching import Matching, Source
from bot.rosters.vocabulary import Vocabulary
from bot.rosters.workbook import read_workbook
from engine.refusal import Refusal

_ZIP = b"PK\x03\x04"
_OLD_OR_LOCKED_EXCEL = b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Table:
    columns: dict[str, int]
    """The number of each field's column, from 1, or `ALL_ROWS` for a field with one value."""
    rows: list[tuple[Place, dict[str, Cell]]]
    ignored: list[str]
    """The headers that name no field."""
    totals: list[Place]
    """The rows that were passed over as sums."""
    faults: list[Fault]
    from_text: bool
    headings: Sequence[Place] = ()
    """The rows that were passed over as the titles of sections."""


@dataclass(frozen=True)
class Tables:
    found: list[Table]
    """Empty until some column holds the names."""
    skipped_tabs: list[str]
    code_page: str | None
    sources: Sequence[Source] = ()


def grids_of(
    data: bytes, layouts: Sequence[Layout], words: Vocabulary
) -> tuple[list[Grid], str | None]:
    """With the code page, if one was guessed. The separator is the one that shows a header."""
    check_size(len(data))
    if data.startswith(_OLD_OR_LOCKED_EXCEL):
        raise Refusal("roster-old-excel")
    if data.startswith(_ZIP):
        return [grid for grid in read_workbook(data) if grid.lines], None
    text = decode(data)

    def rank(separator: str) -> tuple[bool, int, int]:
        top = text.grid(separator, HEADER_WITHIN + 1)
        return max(find_header(top, layout, words).rank for layout in layouts)

    grid = text.grid(max(text.separators, key=rank))
    if len(grid.lines) > MAX_LINES:
        raise Refusal("roster-too-long", limit=MAX_LINES)
    return [grid] if grid.lines else [], text.code_page


def find_tables(
    data: bytes, family: str | Layout, words: Vocabulary, matching: Matching | None = None
) -> Tables:
    """With no `matching`, nobody can be asked, and the titles alone must show the names."""
    layout = layout_of(family)
    grids, code_page = grids_of(data, [layout], words)
    if not grids:
        raise Refusal("roster-empty")
    headed = [(grid, find_header(grid, layout, words)) for grid in grids]
    best = max((header for _, header in headed), key=lambda header: header.rank)
    if not best.plausible:
        raise Refusal("roster-no-header")
    if matching is None and not best.usable:
        raise Refusal("roster-no-name-column", field=title_of(NAME))
    matching = matching or Matching()

    # Tabs that are titled as the best one is belong with it, whatever their titles are.
    offered = [
        (grid, header, sources_of(grid, header, matching))
        for grid, header in headed
        if header.usable or (not best.usable and header.rank == best.rank)
    ]
    named = [tab for tab in offered if any(source.field == NAME for source in tab[2])]
    read = [grid.tab for grid, _, _ in named or offered]
    sources: dict[str, Source] = {}
    for _, _, columns in offered:
        sources |= {source.key: source for source in columns if source.key not in sources}
    return Tables(
        [_table(*tab, matching, layout, words, one_of_many=len(named) > 1) for tab in named],
        [grid.tab for grid in grids if grid.tab and grid.tab not in read],
        code_page,
        list(sources.values()),
    )


def _table(
    grid: Grid,
    header: Header,
    sources: list[Source],
    matching: Matching,
    layout: Layout,
    words: Vocabulary,
    *,
    one_of_many: bool,
) -> Table:
    tab = grid.tab if one_of_many else None
    _, titles = grid.lines[header.line]
    columns, faults = _columns(sources, tab)
    body = grid.lines[header.line + 1 :]
    broken = dict(_broken_lines(body, len(titles), grid.separator))
    faults += [Fault(Place(row, tab=tab), None, refusal) for row, refusal in broken.items()]

    labels = _pick(titles, columns)
    has_sections = len(layout.always_required & columns.keys()) > 1
    rows, totals, headings = [], [], []
    for row, cells in body:
        picked = _pick(cells, columns)
        filled = sum(cell != "" for cell in picked.values())
        if row in broken or picked == labels or not filled:
            continue
        place = Place(row, tab=tab)
        if is_total(str(picked[NAME]), words):
            totals.append(place)
        elif has_sections and filled == 1 and picked[NAME] != "":
            headings.append(place)
        else:
            rows.append((place, picked | matching.values))
    ignored = [source.title for source in sources if source.title and not source.field]
    columns |= dict.fromkeys(matching.values, ALL_ROWS)
    return Table(columns, rows, ignored, totals, faults, grid.separator is not None, headings)


def _columns(sources: list[Source], tab: str | None) -> tuple[dict[str, int], list[Fault]]:
    first: dict[str, Place] = {}
    faults = []
    for source in sources:
        if source.field and (other := first.setdefault(source.field, source.place)) != source.place:
            twice = Refusal("column-twice", other=other.letter)
            faults.append(Fault(Place(other.row, source.place.column, tab), source.field, twice))
    return {field: place.column or 0 for field, place in first.items()}, faults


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
