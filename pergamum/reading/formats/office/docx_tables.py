"""Word's tables, whose merged cells are written as cells that continue the one above."""

from collections.abc import Callable, Iterator

from pergamum.domain.documents import Cell
from pergamum.reading.formats.elements import Element, Kind
from pergamum.reading.formats.markup.trees import Tag, name_of
from pergamum.reading.formats.office.docx_styles import attribute, integer, is_on, properties_of

Blocks = Callable[[Tag, str], Iterator[Element]]


def read_table(tag: Tag, path: str, blocks: Blocks) -> Element:
    borders = [attribute(x) for x in tag.iterfind("{*}tblPr/{*}tblBorders/*")]
    is_grid = "grid" in properties_of(tag.find("{*}tblPr")).get("tblStyle", "").lower()
    is_ruled = any(border not in ("nil", "none") for border in borders) if borders else is_grid
    table = Element(Kind.TABLE, path=path, ruled=is_ruled)
    above: dict[int, Element] = {}
    for number, row_tag in enumerate(_members(tag, "tr")):
        row = Element(Kind.ROW, path=f"{path}/tr[{number + 1}]")
        of_row = properties_of(row_tag.find("{*}trPr"))
        column = max(integer(of_row.get("gridBefore")), 0)
        for index, cell_tag in enumerate(_members(row_tag, "tc"), 1):
            own, at = properties_of(cell_tag.find("{*}tcPr")), f"{row.path}/tc[{index}]"
            content, across = list(blocks(cell_tag, at)), max(integer(own.get("gridSpan"), 1), 1)
            upper = above.get(column) if own.get("vMerge", "restart") != "restart" else None
            if upper and upper.cell:
                upper.cell = upper.cell.model_copy(update={"row_span": number - upper.cell.row + 1})
                upper.children += content
            else:
                is_header = is_on(of_row, "tblHeader")
                place = Cell(row=number, column=column, column_span=across, header=is_header)
                above[column] = Element(Kind.CELL, path=at, cell=place, children=content)
                row.children.append(above[column])
            column += across
        table.children.append(row)
    return table


def _members(tag: Tag, name: str) -> Iterator[Tag]:
    """Rows and cells may be wrapped in content controls."""
    for child in tag:
        yield from [child] if name_of(child) == name else _members(child, name)
