"""An XLSX file as a package of XML parts, within limits that hold for the whole file.

Spreadsheet libraries build a whole row or tab before their caller can count it. Here, everything
is counted before anything is parsed, and parsing keeps only the elements that are open.
"""

import io
import posixpath
import re
import zipfile
from collections.abc import Collection, Iterator
from itertools import chain, islice
from typing import NamedTuple
from xml.parsers import expat

from engine.refusal import Refusal

MAX_UNPACKED_MB = 12
MAX_PARTS = 1000
MAX_CELLS = 300_000
"""Counting the empty ones that are stored because they are formatted."""
MAX_ELEMENTS = 600_000
"""A filled cell takes two or three."""

_CELL = re.compile(rb"<(?:\w{1,20}:)?c[\s/>]")
_ENDLESS_TAG = re.compile(rb"<[^<]{262144}")
_DEEPEST = 50
_CHUNK = 2**15
_PACKINGS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)


class Link(NamedTuple):
    kind: str
    part: str


Element = tuple[str, dict[str, str], str, str]
"""Its name, its attributes, its text and its parent's name. The names have no prefix."""


class Package:
    """Each part can be read once, so no file takes more work than its size allows for."""

    def __init__(self, data: bytes) -> None:
        with zipfile.ZipFile(io.BytesIO(data)) as packed:
            members = packed.infolist()
            if len(members) > MAX_PARTS:
                raise Refusal("roster-too-many-parts", limit=MAX_PARTS)
            if sum(member.file_size for member in members) > MAX_UNPACKED_MB * 2**20:
                raise Refusal("roster-unpacks-too-big", limit=MAX_UNPACKED_MB)
            self._parts = {member.filename.lower(): _unpack(packed, member) for member in members}
        texts = [part for name, part in self._parts.items() if name.endswith(".xml")]
        cells = chain.from_iterable(map(_CELL.finditer, texts))
        if next(islice(cells, MAX_CELLS, None), None):
            raise Refusal("roster-too-many-cells", limit=MAX_CELLS)
        self._elements_left = MAX_ELEMENTS

    def find(self, pattern: str) -> str | None:
        return next((name for name in self._parts if re.fullmatch(pattern, name)), None)

    def links(self, part: str) -> dict[str, Link]:
        """The parts that `part` refers to, by id."""
        folder, name = posixpath.split(part)
        listed = self.elements(f"{folder}/_rels/{name}.rels", ["Relationship"])
        return {
            link["Id"]: Link(
                posixpath.basename(link["Type"]),
                posixpath.normpath(posixpath.join(folder, link["Target"])).lstrip("/"),
            )
            for _, link, _, _ in listed
        }

    def elements(self, part: str, wanted: Collection[str]) -> Iterator[Element]:
        """Each comes when it ends, and so after its children."""
        xml = self._parts.pop(part.lower())
        self._elements_left -= count_elements(xml)
        if self._elements_left < 0:
            raise Refusal("roster-too-intricate", limit=MAX_ELEMENTS)
        if _ENDLESS_TAG.search(xml):
            raise Refusal("roster-damaged")
        return _parse(xml, frozenset(wanted))


def count_elements(xml: bytes) -> int:
    return xml.count(b"<") - xml.count(b"</")


def _unpack(packed: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    # Only deflate can be told to stop at the size that the member declares.
    if member.compress_type not in _PACKINGS:
        raise Refusal("roster-damaged")
    with packed.open(member) as stream:
        return stream.read(member.file_size)


def _parse(xml: bytes, wanted: frozenset[str]) -> Iterator[Element]:
    ended: list[Element] = []
    text: list[str] = []
    nesting: list[tuple[str, dict[str, str]]] = [("", {})]

    def start(name: str, attributes: dict[str, str]) -> None:
        nesting.append((name.rpartition(":")[2], attributes))
        text.clear()

    def end(_name: str) -> None:
        name, attributes = nesting.pop()
        if name in wanted:
            ended.append((name, attributes, "".join(text), nesting[-1][0]))

    def refuse_doctype(*_: object) -> None:
        # No spreadsheet writes one, and its entities could unpack without end.
        raise Refusal("roster-damaged")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.StartDoctypeDeclHandler = text.append, refuse_doctype
    for at in range(0, len(xml), _CHUNK):
        parser.Parse(xml[at : at + _CHUNK], at + _CHUNK >= len(xml))
        if len(nesting) > _DEEPEST:
            raise Refusal("roster-damaged")
        yield from ended
        ended.clear()
