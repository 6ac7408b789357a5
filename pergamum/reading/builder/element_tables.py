"""Tells tables of data from those that only lay text out, as EUR-Lex does with every point."""

from collections.abc import Iterable, Iterator

from pergamum.reading.formats.elements import STEP, Element, Kind, Run, leading_label


def unfold(elements: Iterable[Element], shift: float = 0) -> Iterator[Element]:
    """A label in a cell of its own goes before the text beside it, which is nested one step."""
    for element in elements:
        element.indent += shift
        if element.kind is not Kind.TABLE or not _is_layout(element):
            element.children = list(unfold(element.children))
            yield element
            continue
        for row in element.children:
            cells = _filled(row)
            if _is_item(cells):
                yield from _item(cells, element.indent)
            else:
                yield from unfold((x for cell in cells for x in cell.children), element.indent)


def words_of(element: Element) -> str:
    return " ".join(filter(None, (one.text for one in element.walk())))


def _filled(row: Element) -> list[Element]:
    return [
        cell
        for cell in row.children
        if any(one.text or one.kind is Kind.FIGURE for one in cell.walk())
    ]


def _is_item(cells: list[Element]) -> bool:
    """Labels, such as "1." and "(a)", and then one cell of text."""
    labels = map(words_of, cells[:-1])
    return len(cells) > 1 and all(label and leading_label(label) == label for label in labels)


def _is_layout(table: Element) -> bool:
    cells = [cell for row in table.children for cell in row.children]
    if any(cell.runs or (cell.cell and cell.cell.header) for cell in cells):
        return False
    if len(cells) <= 1:
        return True
    if table.ruled:
        return False
    if any(one.kind is Kind.HEADING for cell in cells for one in cell.children):
        return True
    rows = [_filled(row) for row in table.children]
    holds_tables = any(one.kind is Kind.TABLE for cell in cells for one in cell.children)
    if all(len(row) < 2 or _is_item(row) for row in rows):
        return holds_tables or len(rows) == 1 or any(map(_is_item, rows))
    return len(rows) == 1 and any(len(cell.children) > 5 for cell in cells)


def _item(cells: list[Element], indent: float) -> Iterator[Element]:
    *labels, body = cells
    for depth, cell in enumerate(labels):
        runs = [run for one in cell.walk() for run in (Run(f" {one.label} "), *one.runs)]
        item = Element(Kind.TEXT, runs, body.path, indent=indent + depth * STEP)
        if cell is not labels[-1]:
            yield item
    inner = list(unfold(body.children, item.indent + STEP))
    first = inner[0] if inner else None
    if first and first.kind in (Kind.TEXT, Kind.HEADING) and not _is_nested(first, body):
        first.runs = [*item.runs, Run(f"\t{first.label} "), *first.runs]
        first.label, first.indent, first.hang = "", item.indent, 0
    else:
        yield item
    yield from inner


def _is_nested(first: Element, body: Element) -> bool:
    return bool(first.label) or not any(first is child for child in body.children)
