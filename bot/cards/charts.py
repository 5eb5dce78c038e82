"""Pictures from plain labels and numbers, as PNG bytes.

They are drawn for a phone, which shows them at under half their size, and bring their own
background, so the theme does not matter. No meaning rests on colour alone.
"""

import io
import math
from collections.abc import Sequence
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

WIDTH = 720
_MARGIN = 24
_TEXT = 28
_ROW = 42

_PAPER, _INK, _FAINT, _GRID = "#f7f5f0", "#1d1f23", "#50555d", "#d5d2ca"
_COLOURS = ("#005a9e", "#d97a00", "#70757d")
"""The two sides, which also differ in lightness, then whatever belongs to neither."""

_MOST_MARKERS = 25
_DASH = 14

_Point = tuple[float, float]


class Series(NamedTuple):
    side: int
    name: str
    note: str
    shares: Sequence[float]
    """From 0 to 1, at the start and after each round."""


class Bar(NamedTuple):
    label: str
    size: float
    figure: str


class Bars(NamedTuple):
    side: int | None
    name: str
    note: str
    bars: Sequence[Bar]


def line_chart(lines: Sequence[Series], levels: Sequence[str], across: str) -> bytes:
    """`levels` label the vertical axis at even steps from 0 to 1; `across` names the other."""
    top = _MARGIN + _ROW * len(lines) + 30
    bottom = top + 270
    # Pillow smooths text but not slanted lines, so these are drawn larger and then shrunk.
    canvas = _Canvas(bottom + 2 * _ROW + 14, zoom=2)
    left, right = _MARGIN + max(map(canvas.width, levels)) + 14, WIDTH - _MARGIN - 20
    last = max(len(lines[0].shares) - 1, 1)

    def at(step: float, share: float) -> _Point:
        return left + (right - left) * step / last, bottom - (bottom - top) * share

    for number, label in enumerate(levels):
        share = number / (len(levels) - 1)
        canvas.line([at(0, share), at(last, share)], _GRID, 2)
        canvas.text((left - 14, at(0, share)[1]), label, "rm", _FAINT)
    for step in range(0, last + 1, _tick(last)):
        x = at(step, 0)[0]
        canvas.line([(x, bottom), (x, bottom + 8)], _FAINT, 2)
        canvas.text((x, bottom + 32), str(step), "mm", _FAINT)
    canvas.text(((left + right) / 2, bottom + 68), across, "mm", _FAINT)

    for row, line in enumerate(lines):
        y = _MARGIN + _ROW * row + _TEXT / 2
        _trace(canvas, line.side, [(_MARGIN, y), (_MARGIN + 70, y)], [(_MARGIN + 35, y)])
        canvas.heading((_MARGIN + 84, y), line.name, line.note)
        points = [at(step, share) for step, share in enumerate(line.shares)]
        _trace(canvas, line.side, points, points if last <= _MOST_MARKERS else points[-1:])
    return canvas.png()


def bar_chart(title: str, groups: Sequence[Bars]) -> bytes:
    """Horizontal bars on one scale. A group without a name has no heading."""
    bars = [bar for group in groups for bar in group.bars]
    rows = 1 + len(bars) + sum(bool(group.name) for group in groups)
    canvas = _Canvas(2 * _MARGIN + _ROW * rows + 12 * len(groups) - 12)
    left = _MARGIN + max(canvas.width(bar.label) for bar in bars) + 16
    room = WIDTH - _MARGIN - left - max(canvas.width(bar.figure) for bar in bars) - 12
    scale = room / max(bar.size for bar in bars)

    y = _MARGIN + _TEXT / 2
    canvas.text((_MARGIN, y), canvas.fit(title, WIDTH - 2 * _MARGIN), "lm", _FAINT)
    for group in groups:
        y += 12
        if group.name:
            y += _ROW
            canvas.heading((_MARGIN, y), group.name, group.note)
        for bar in group.bars:
            y += _ROW
            end = left + max(bar.size * scale, 2)
            colour = _COLOURS[2 if group.side is None else group.side]
            canvas.text((left - 16, y), bar.label, "rm", _FAINT)
            canvas.line([(left, y), (end, y)], colour if bar.size else _GRID, 28)
            canvas.text((end + 12, y), bar.figure, "lm", _INK)
    return canvas.png()


def _tick(last: int) -> int:
    """A round step that leaves room between the labels."""
    steps = (unit * 10**power for power in range(len(str(last)) + 1) for unit in (1, 2, 5))
    return int(next(step for step in steps if last / step <= (8 if last < 1000 else 5)))


def _trace(canvas: "_Canvas", side: int, points: list[_Point], marked: list[_Point]) -> None:
    """One side is a solid line with discs, the other a dashed one with hollow squares."""
    colour = _COLOURS[side]
    for stroke in _dashes(points) if side else [points]:
        canvas.line(stroke, colour, 6)
    for x, y in marked:
        (canvas.square if side else canvas.disc)(x, y, colour)


def _dashes(points: list[_Point]) -> list[list[_Point]]:
    dashes: dict[int, list[_Point]] = {}
    travelled = 0.0
    for (x0, y0), (x1, y1) in pairwise(points):
        length = math.hypot(x1 - x0, y1 - y0)
        pieces = math.ceil(length)
        for piece in range(pieces):
            part = piece / pieces
            number, along = divmod(travelled + length * part, _DASH * 1.6)
            if along < _DASH:
                point = x0 + (x1 - x0) * part, y0 + (y1 - y0) * part
                dashes.setdefault(int(number), []).append(point)
        travelled += length
    return [[dash[0], dash[-1]] for dash in dashes.values()]


class _Canvas:
    def __init__(self, height: int, zoom: int = 1) -> None:
        # A bot that never draws need not keep Pillow in memory.
        from PIL import Image, ImageDraw, ImageFont

        self._zoom = zoom
        self._image = Image.new("RGB", (WIDTH * self._zoom, height * self._zoom), _PAPER)
        self._draw = ImageDraw.Draw(self._image)
        font = io.BytesIO((files("bot.cards") / "fonts" / "DejaVuSans.ttf").read_bytes())
        self._font = ImageFont.truetype(font, _TEXT * self._zoom)

    def width(self, text: str) -> float:
        return self._font.getlength(text) / self._zoom

    def fit(self, text: str, room: float) -> str:
        if self.width(text) <= room:
            return text
        while text and self.width(f"{text}…") > room:
            text = text[:-1]
        return f"{text.rstrip()}…"

    def text(self, at: _Point, text: str, anchor: str, colour: str, *, bold: bool = False) -> None:
        outline = bold * self._zoom / 2
        place = at[0] * self._zoom, at[1] * self._zoom
        self._draw.text(place, text, colour, self._font, anchor, stroke_width=outline)

    def heading(self, at: _Point, name: str, note: str) -> None:
        """A long name gives way to its note."""
        right = WIDTH - _MARGIN
        name = self.fit(self._drawable(name), right - at[0] - self.width(note) - 20)
        self.text(at, name, "lm", _INK, bold=True)
        self.text((right, at[1]), note, "rm", _INK)

    def _drawable(self, name: str) -> str:
        """Leaves out what would come out as an empty box, such as an emoji, if anything is left."""
        box = bytes(self._font.getmask("\U0010ffff"))
        return "".join(c for c in name if bytes(self._font.getmask(c)) != box).strip() or name

    def line(self, points: list[_Point], colour: str, width: int) -> None:
        zoomed = [(x * self._zoom, y * self._zoom) for x, y in points]
        self._draw.line(zoomed, colour, width * self._zoom, joint="curve")

    def disc(self, x: float, y: float, colour: str) -> None:
        self._draw.circle((x * self._zoom, y * self._zoom), 10 * self._zoom, fill=colour)

    def square(self, x: float, y: float, colour: str) -> None:
        box = [self._zoom * edge for edge in (x - 8, y - 8, x + 8, y + 8)]
        self._draw.rectangle(box, outline=colour, width=4 * self._zoom, fill=_PAPER)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(self._zoom).save(file, "PNG")
        return file.getvalue()
