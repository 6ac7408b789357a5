"""A sheet of cells as a table: without its empty rows and columns, and with its title set apart."""

import re
from bisect import bisect_right
from collections.abc import Mapping
from itertools import groupby, product

from pergamum.domain.documents import Cell
from pergamum.reading.formats.counters import spell_number
from pergamum.reading.formats.elements import Element, Kind, Run

Place = tuple[int, int]  # row and column, counted from 1
SPARSEST, MOST_TITLES = 10, 30
_NUMBER = re.compile(r"[-+]?[\d.,]+%?")


def sheet_elements(
    values: Mapping[Place, Run], merged: Mapping[Place, Place], prefix: str = ""
) -> list[Element]:
    """`merged` gives the last place of each merged range by its first.

    The header is the first row that is more than half full, with any row of groups above it.
    """
    rows = [list(places) for _, places in groupby(sorted(values), key=lambda place: place[0])]
    if not rows:
        return []
    widest = max(map(len, rows[:MOST_TITLES]))
    start = next(at for at, row in enumerate(rows) if 2 * len(row) > widest)
    spans = (merged.get(place, place)[1] - place[1] + 1 for place in rows[start - 1])
    is_grouped = start > 0 and any(1 < span < widest for span in spans)
    is_grouped = is_grouped and rows[start - 1][0][0] + 1 == rows[start][0][0]
    start -= is_grouped
    titles = [
        Element(
            Kind.VERBATIM,
            [run for place in row for run in (values[place], Run(" "))],
            prefix + _name(row[0]),
        )
        for row in rows[:start]
    ]
    return [*titles, _table(rows[start:], values, merged, prefix, 1 + is_grouped)]


def _table(
    rows: list[list[Place]],
    values: Mapping[Place, Run],
    merged: Mapping[Place, Place],
    prefix: str,
    header_rows: int,
) -> Element:
    """Empty cells get nodes too, unless nine in ten are empty."""
    numbers = [row[0][0] for row in rows]
    columns = sorted({column for row in rows for _, column in row})
    index = {column: at for at, column in enumerate(columns)}
    is_dense = len(numbers) * len(columns) <= SPARSEST * len(values)
    has_header = len(rows) > 1 and not all(_NUMBER.fullmatch(values[x].text) for x in rows[0])
    covered: set[Place] = set()
    table = Element(Kind.TABLE, path=prefix + _name((numbers[0], columns[0])), ruled=True)
    header_rows *= has_header
    for at, (number, filled) in enumerate(zip(numbers, rows, strict=True)):
        row = Element(Kind.ROW, path=f"{prefix}{number}:{number}")
        for place in [(number, column) for column in columns] if is_dense else filled:
            if place in covered and place not in values:
                continue
            last_row, last_column = merged.get(place, place)
            down = bisect_right(numbers, last_row) - at
            across = bisect_right(columns, last_column) - index[place[1]]
            if is_dense and down * across > 1:
                spanned = columns[index[place[1]] :][:across]
                covered.update(product(numbers[at : at + down], spanned))
            if at == 0 and has_header and down < len(rows):
                header_rows = max(header_rows, down)
            cell = Cell(
                row=at,
                column=index[place[1]],
                row_span=down,
                column_span=across,
                header=at < header_rows,
            )
            runs = [values[place]] if place in values else []
            row.children.append(Element(Kind.CELL, runs, prefix + _name(place), cell=cell))
        table.children.append(row)
    return table


def _name(place: Place) -> str:
    row, column = place
    letters = ""
    while column:
        column, rest = divmod(column - 1, 26)
        letters = spell_number(rest + 1, "A") + letters
    return f"{letters}{row}"
