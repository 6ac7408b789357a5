"""A registry in CSV or XLSX: every sheet that has a header with a column of citations."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

from pergamum.domain.registries import COMPONENT, MODULE
from pergamum.reading.formats.elements import Element, Kind, Source, Style
from pergamum.reading.registries.entries import Cited, Collector, Part, refusal
from pergamum.reading.registries.headers import Column, column_of, kind_named

Row = dict[int, str]
_HEADER_WITHIN = 30
_NAMING = (Part.ID, Part.NAME, Part.COMPONENT, Part.MODULE)
_DOUBTS = ("assumed_encoding", "uneven_rows", "formula_without_value", "hidden_sheet", "nul_bytes")


def read_sheets(source: Source, found: Collector) -> None:
    sheets = [(one.text, one.children) for one in source.elements if one.kind is Kind.HEADING]
    usable = []
    for title, elements in sheets or [("", source.elements)]:
        rows = list(_rows(title, elements, found))
        if header := _header(rows, found):
            usable.append((title, header[1], rows[header[0]][1], rows[header[0] + 1 :]))
        elif rows and len(sheets) > 1:
            found.note(
                title, "The sheet has no header with a column of citations, and was left out."
            )
    if not usable:
        raise refusal(
            "No header was found. A registry needs a column `id` or `name`, and one of citations "
            "such as `cites`, `article` or `paragraph`."
        )
    for title, columns, header_row, rows in usable:
        kinds = (kind_named(title), *(column.kind for column in columns.values()))
        kind = min(filter(None, kinds), key=lambda one: one in (MODULE, COMPONENT), default=None)
        given = {Part.KIND: kind} if kind else {}
        if len(usable) > 1 and not kind_named(title):
            given[Part.MODULE] = title
        _read(columns, [one for one in rows if one[1] != header_row], given, found)
    for finding in source.findings:
        if finding.code in _DOUBTS:
            found.note(None, f"{finding.message} {finding.remedy or ''}".strip())


def _rows(title: str, elements: Sequence[Element], found: Collector) -> Iterator[tuple[str, Row]]:
    """A cell that is merged downwards gives its value to each of its rows."""
    below: dict[int, Row] = {}
    rows = (row for one in elements if one.kind is Kind.TABLE for row in one.children)
    for at, row in enumerate(rows):
        number = (row.path or "").rpartition(":")[2]
        place, values = f"{title}, row {number}" if title else f"Row {number}", below.pop(at, {})
        filled = [(one.cell, one.runs[0]) for one in row.children if one.cell and one.runs]
        if filled and all(run.style & Style.STRUCK for _, run in filled):
            found.note(place, "The row is struck through, and was left out.")
            continue
        for cell, run in filled:
            values[cell.column] = run.text
            for step in range(1, cell.row_span):
                below.setdefault(at + step, {})[cell.column] = run.text
        yield place, values


def _header(
    rows: Sequence[tuple[str, Row]], found: Collector
) -> tuple[int, dict[int, Column]] | None:
    for at, (_, row) in enumerate(rows[:_HEADER_WITHIN]):
        named = ((index, column_of(text[:200], found.grammar)) for index, text in row.items())
        columns = {index: column for index, column in named if column}
        parts = [column.part for column in columns.values()]
        if (None in parts or Part.DEPENDS_ON in parts) and any(one in parts for one in _NAMING):
            return at, columns
    return None


def _read(
    columns: Mapping[int, Column],
    rows: Sequence[tuple[str, Row]],
    given: dict[Part, str],
    found: Collector,
) -> None:
    ranked = sorted(columns.items(), key=lambda item: -item[1].rank)
    chosen = {column.part: at for at, column in ranked if column.part}
    if Part.KIND in chosen and columns[chosen[Part.KIND]].kind:
        del chosen[Part.KIND]  # "Data type" only shows what the entries are
    series = columns[chosen[Part.SOURCE]].source if Part.SOURCE in chosen else None
    before: dict[Part, str] = {}
    for place, row in rows:
        own = {part: row[at] for part, at in chosen.items() if at in row}
        if series and not own.get(Part.SOURCE, series).casefold().startswith(series.casefold()):
            own[Part.SOURCE] = f"{series} {own[Part.SOURCE]}"
        cells = _cells({at: one for at, one in columns.items() if not one.part}, row)
        naming = next((part for part in _NAMING if part in own), None)
        if not cells and (len(row) == 1 or (naming is not Part.ID and Part.DEPENDS_ON not in own)):
            continue  # a heading, a total or a remark
        if naming is None and not before:
            found.note(place, "The row has no id and no name, and was left out.")
            continue
        if naming is None:
            own = before | own
        elif naming is not Part.ID:
            own[Part.ID] = own[naming][:200]
            if naming is not Part.NAME:
                own.setdefault(Part.KIND, naming.value)
        found.add(place, given | (before := own), cells)


def _cells(columns: Mapping[int, Column], row: Row) -> list[Cited]:
    """Columns for an article, its paragraph and its point make one citation together."""
    filled = [(column, row[at]) for at, column in columns.items() if at in row]
    inner = [one for one in filled if one[0].unit in ("para", "point") and not one[0].related]
    outer = [one for one in filled if one[0].unit in ("art", "annex") and not one[0].related]
    chain = outer[:1] + sorted(inner, key=lambda one: one[0].unit)
    if len({column.unit for column, _ in chain}) == len(chain) > 1:
        lists = [re.split(r"\s*[,;]\s*", text) for _, text in chain]
        joined = [
            first + "".join(f"({one})" if one.isalnum() else f" {one}" for one in rest)
            for first, *rest in product(*(values[:20] for values in lists))
        ]
        filled = [(chain[0][0], "; ".join(joined)), *(one for one in filled if one not in chain)]
    return [Cited(text, column.unit, column.related, column.source) for column, text in filled]
