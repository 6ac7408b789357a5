"""Tables as parts, joined across pages, and the boxes that hold Application Requirements."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product, takewhile

from pergamum.domain.documents import Cell as Place
from pergamum.domain.documents import NodeType
from pergamum.reading.builder.blocks import is_stopped
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Cell, Grid, Slot
from pergamum.reading.builder.headers import header_rows
from pergamum.reading.builder.labels import Label, read_label
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.parts import Part
from pergamum.reading.layout import Word
from pergamum.reading.lines import Line

LONGEST_HEADER = 4

Row = list[Slot]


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
    head = 0
    for before, grid in zip([None, *grids], grids, strict=False):
        is_top = before is not None and _runs_on(before, grid)
        if not is_top or (rows and len(rows[0]) != len(grid.rows[0])):
            yield from filter(None, (box, _table(rows, head)))
            rows, box, head = [], None, grid.head
        repeated = _repeated(rows, grid.rows)
        ledger.discard("".join(slot.text for row in grid.rows[:repeated] for slot in row))
        head = max(head, repeated)
        for row in grid.rows[repeated:]:
            if label := _requirement(row, grammar):
                yield from filter(None, (box, _table(rows, head)))
                rows, box, head = [], BoxedRequirement(label, row[0].lines, row[1].lines), 0
            elif box and len(row) == 2:
                box.side += row[0].lines
                box.body += row[1].lines
            elif is_top and rows and _is_remainder(rows[-1], row):
                _extend(rows, row)
            else:
                rows.append(row)
            is_top = False
    yield from filter(None, (box, _table(rows, head)))


def _repeated(rows: list[Row], following: list[Row]) -> int:
    """How many of the table's first rows are printed again on its next page."""
    pairs = zip(rows[:LONGEST_HEADER], following, strict=False)
    return len(list(takewhile(lambda pair: _wording(pair[0]) == _wording(pair[1]), pairs)))


def _wording(row: Row) -> list[str]:
    """Without raised marks, since only the one on its footnote's page has left the text."""
    return [
        "".join(x.text for line in slot.lines for x in line.words if not _is_raised(x, line))
        for slot in row
    ]


def _is_raised(word: Word, line: Line) -> bool:
    return word.size < 0.85 * line.size and word.baseline < line.baseline - 0.1 * line.size


def _extend(rows: list[Row], rest: Row) -> None:
    """Gives the rest of a row that a page cut to the cells above it."""
    for column, slot in enumerate(rest):
        owners = (
            one
            for up, row in enumerate(reversed(rows))
            for left, one in enumerate(row[: column + 1])
            if not one.is_covered and one.rows > up and left + one.columns > column
        )
        owner = next(owners, rows[-1][column])
        owner.lines += slot.lines


def _runs_on(before: Grid, grid: Grid) -> bool:
    widths = [one.xs[-1] - one.xs[0] for one in (before, grid)]
    return grid.page.number == before.page.number + 1 and abs(widths[0] - widths[1]) < 8


def _requirement(row: Row, grammar: Grammar) -> Label | None:
    if len(row) != 2 or not all(slot.lines for slot in row):
        return None
    label = read_label(row[0].lines[0], grammar.requirement)
    return label if label and label.is_requirement else None


def _texts(row: Row) -> list[str]:
    return [slot.text for slot in row]


def _is_remainder(above: Row, row: Row) -> bool:
    pairs = [(a, b) for a, b in zip(_texts(above), _texts(row), strict=True) if b]
    is_cut = any(a and not is_stopped(a) and b[0].islower() for a, b in pairs)
    if not row[0].lines:
        return is_cut or len(pairs) == 1
    return is_cut and _is_lower(row[0].lines, above[0].lines)


def _is_lower(cell: list[Line], above: list[Line]) -> bool:
    return bool(above) and cell[0].text[:1].islower() and not above[0].text[:1].islower()


def _table(rows: list[Row], head: int) -> Part | None:
    """A row that is cut or left out can leave a span wrong, so each is measured here."""
    if not rows:
        return None
    table, head = Part(NodeType.TABLE), head if 0 < head < len(rows) else header_rows(rows)
    taken: set[tuple[int, int]] = set()
    for top, row in enumerate(rows):
        cells = table.add(Part(NodeType.TABLE_ROW)).children
        for left, slot in enumerate(row):
            if (top, left) in taken and not slot.lines:
                continue
            across, down = range(left, left + slot.columns), 1
            while down < slot.rows and top + down < len(rows):
                if not all(rows[top + down][n].is_covered for n in across):
                    break
                down += 1
            taken.update(product(range(top, top + down), across))
            place = Place(
                row=top, column=left, row_span=down, column_span=len(across), header=top < head
            )
            cells.append(Part(NodeType.TABLE_CELL, slot.lines, cell=place))
    return table
