"""Text set in rows, and rows dealt into pages. Lengths are in points."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest
from typing import NamedTuple

from reportlab.pdfbase.pdfmetrics import stringWidth

WIDTH, HEIGHT = 595.28, 841.89
LEFT, RIGHT = 72.0, WIDTH - 72
TOP, BOTTOM = HEIGHT - 80, 76.0
PADDING = 7.0
NOTE_GAP = 14.0

INK, BLUE, GREY = "#1a1a1a", "#16406b", "#5c6670"


class Style(NamedTuple):
    font: str
    size: float
    leading: float
    colour: str = INK

    def width(self, text: str) -> float:
        return float(stringWidth(text, self.font, self.size))


BODY = Style("Helvetica", 10.5, 15)
BOLD = Style("Helvetica-Bold", 10.5, 15)
SMALL = Style("Helvetica", 8.5, 11.5)
MARK = Style("Helvetica", 6.5, 0)

_MARK = re.compile(r"\[\^(\d+)\]")


class Run(NamedTuple):
    x: float
    text: str
    style: Style
    rise: float = 0
    column: int = 0


class Cells(NamedTuple):
    """A ruled band: the positions of its upright rules, and which of its cells are shaded."""

    name: str
    edges: tuple[float, ...]
    shaded: tuple[int, ...] = ()


@dataclass(frozen=True)
class Row:
    height: float
    runs: tuple[Run, ...] = ()
    keep_with_next: bool = False
    cells: Cells | None = None
    notes: tuple["Row", ...] = field(default=(), repr=False)
    heading: tuple[int, str] | None = None

    @property
    def marks(self) -> list[int]:
        return [int(run.text) for run in self.runs if run.style is MARK]


def space(height: float) -> Row:
    return Row(height)


def kept(rows: Sequence[Row]) -> list[Row]:
    """The same rows, on one page with whatever follows them."""
    return [replace(row, keep_with_next=True) for row in rows]


def wrap(
    text: str,
    style: Style = BODY,
    left: float = LEFT,
    right: float = RIGHT,
    label: Run | None = None,
) -> list[Row]:
    """`[^3]` in the text is set as a raised 3. No row is left alone on a page."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and style.width(_MARK.sub(r"\1", longer)) > right - left:
            lines.append(word)
        else:
            lines[-1] = longer
    return [
        Row(
            style.leading,
            (*([label] if label and index == 0 else []), *_runs(line, style, left)),
            keep_with_next=len(lines) > 1 and index in (0, len(lines) - 2),
        )
        for index, line in enumerate(lines)
    ]


def _runs(line: str, style: Style, x: float) -> Iterator[Run]:
    for index, piece in enumerate(_MARK.split(line)):
        run = Run(x, piece, MARK, rise=4) if index % 2 else Run(x, piece, style)
        x += run.style.width(piece)
        if piece:
            yield run


def columns(cells: Cells) -> list[tuple[float, float]]:
    return [(left + PADDING, right - PADDING) for left, right in pairwise(cells.edges)]


def band(cells: Cells, contents: Sequence[Sequence[Row]], unbroken: int) -> list[Row]:
    """Cells side by side. A page may end inside them, but not in their first `unbroken` rows."""
    rows = [Row(PADDING - 2, keep_with_next=True, cells=cells)]
    for index, across in enumerate(zip_longest(*contents, fillvalue=space(0))):
        runs = (run._replace(column=n) for n, row in enumerate(across) for run in row.runs)
        keep = index < unbroken or any(row.keep_with_next for row in across)
        rows.append(Row(max(row.height for row in across), tuple(runs), keep, cells))
    return [*rows[:-1], *kept(rows[-1:]), Row(PADDING - 2, cells=cells)]


def paginate(rows: Sequence[Row]) -> list[list[Row]]:
    pages: list[list[Row]] = [[]]
    group: list[Row] = []
    for index, row in enumerate(rows, 1):
        group.append(row)
        if row.keep_with_next and index < len(rows):
            continue
        if _height([*pages[-1], *group]) > TOP - BOTTOM and any(one.runs for one in group):
            pages.append([])
        pages[-1] += group
        group = []
    return [_trimmed(page) for page in pages]


def _height(rows: Sequence[Row]) -> float:
    notes = sum(note.height for row in rows for note in row.notes)
    return sum(row.height for row in rows) + (notes + NOTE_GAP if notes else 0)


def _trimmed(page: list[Row]) -> list[Row]:
    return page[next((n for n, row in enumerate(page) if row.runs or row.cells), 0) :]
