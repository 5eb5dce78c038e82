import io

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
