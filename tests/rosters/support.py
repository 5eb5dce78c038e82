import io
import zipfile

from openpyxl import Workbook

from bot.rosters.reader import read_roster
from bot.rosters.vocabulary import vocabulary

HEADER = "name,units,atk,def,dam,res,size"


def read(source, family="battalion"):
    data = source.encode() if isinstance(source, str) else source
    return read_roster(data, family, vocabulary(), 5000)


def sheets(source, family="battalion"):
    roster = read(source, family)
    assert roster.faults == []
    return {row.name: row.values for row in roster.rows}


def faults(source, family="battalion"):
    found = read(source, family).faults
    return [(f"{fault.place.letter}{fault.place.row}", fault.refusal.code) for fault in found]


def workbook(*tabs, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(tabs, 1):
        tab = book.create_sheet(f"Tab {number}")
        for row in rows:
            tab.append(row)
    change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def repacked(data, member, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as target,
    ):
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, change(content) if name.endswith(member) else content)
    return out.getvalue()


def by_hand(*tabs, strings="", styles=""):
    """A workbook from the XML of each tab's rows, for what no library would write."""
    parts = {
        f"sheet{n}.xml": ("worksheet", f"<sheetData>{rows}</sheetData>")
        for n, rows in enumerate(tabs)
    }
    parts |= {"strings.xml": ("sharedStrings", strings), "styles.xml": ("styles", styles)}
    links = "".join(
        f'<Relationship Id="{name}" Type="x/{kind}" Target="{name}"/>'
        for name, (kind, _) in parts.items()
    )
    sheets = "".join(f'<sheet name="Tab {n}" r:id="sheet{n}.xml"/>' for n in range(len(tabs)))
    parts |= {
        "workbook.xml": ("workbook", sheets),
        "_rels/workbook.xml.rels": ("Relationships", links),
    }
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as package:
        for name, (root, xml) in parts.items():
            package.writestr(f"xl/{name}", f"<{root}>{xml}</{root}>")
    return out.getvalue()
