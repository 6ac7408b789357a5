"""Tables as parts, joined across pages, and the boxes that hold Application Requirements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pergamum.domain.documents import NodeType
from pergamum.reading.builder.blocks import is_stopped
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Cell, Grid
from pergamum.reading.builder.labels import Label, read_label
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.parts import Part
from pergamum.reading.lines import Line

Row = list[Cell]


@dataclass
class BoxedRequirement:
    """`side` is the left cell: the label, the paragraphs that it is for, and a caption."""

    label: Label
    side: Cell
    body: Cell


def read_tables(
    grids: Sequence[Grid], grammar: Grammar, ledger: Ledger
) -> Iterator[Part | BoxedRequirement]:
    """For grids with no text between them."""
    rows: list[Row] = []
    box: BoxedRequirement | None = None
    for before, grid in zip([None, *grids], grids, strict=False):
        runs_on = before is not None and _runs_on(before, grid)
        if not runs_on or (rows and len(rows[0]) != len(grid.rows[0])):
            yield from filter(None, (box, _table(rows)))
            rows, box = [], None
        is_top = runs_on
        for row in grid.rows:
            if label := _requirement(row, grammar):
                yield from filter(None, (box, _table(rows)))
                rows, box = [], BoxedRequirement(label, *row)
            elif box and len(row) == 2:
                box.side += row[0]
                box.body += row[1]
            elif is_top and rows and row is grid.rows[0] and _texts(row) == _texts(rows[0]):
                ledger.discard("".join(_texts(row)))
                continue
            elif is_top and rows and _is_remainder(rows[-1], row):
                rows[-1] = [upper + lower for upper, lower in zip(rows[-1], row, strict=True)]
            else:
                rows.append(row)
            is_top = False
    yield from filter(None, (box, _table(rows)))


def _runs_on(before: Grid, grid: Grid) -> bool:
    widths = [one.xs[-1] - one.xs[0] for one in (before, grid)]
    return grid.page.number == before.page.number + 1 and abs(widths[0] - widths[1]) < 8


def _requirement(row: Row, grammar: Grammar) -> Label | None:
    label = read_label(row[0][0], grammar.requirement) if len(row) == 2 and all(row) else None
    return label if label and label.is_requirement else None


def _texts(row: Row) -> list[str]:
    return [" ".join(line.text for line in cell) for cell in row]


def _is_remainder(above: Row, row: Row) -> bool:
    pairs = [(a, b) for a, b in zip(_texts(above), _texts(row), strict=True) if b]
    is_cut = any(a and not is_stopped(a) and b[0].islower() for a, b in pairs)
    return (not row[0] and (is_cut or len(pairs) == 1)) or (is_cut and _is_lower(row[0], above[0]))


def _is_lower(cell: list[Line], above: list[Line]) -> bool:
    return bool(above) and cell[0].text[:1].islower() and not above[0].text[:1].islower()


def _table(rows: list[Row]) -> Part | None:
    parts = [
        Part(NodeType.TABLE_ROW, children=[Part(NodeType.TABLE_CELL, cell) for cell in row])
        for row in rows
    ]
    return Part(NodeType.TABLE, children=parts) if parts else None
