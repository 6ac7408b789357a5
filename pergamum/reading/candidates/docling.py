"""The text of a DoclingDocument, in the order of its body."""

from collections.abc import Iterator
from typing import Literal

from pydantic import BaseModel, Field

from pergamum.reading.candidates.blocks import Block, storable

_KINDS = {
    "title": "heading",
    "section_header": "heading",
    "page_header": "furniture",
    "page_footer": "furniture",
}


class Reference(BaseModel):
    target: str = Field(alias="$ref")


class Provenance(BaseModel):
    page_no: int


class TableCell(BaseModel):
    text: str = ""
    start_row_offset_idx: int = 0
    start_col_offset_idx: int = 0


class TableData(BaseModel):
    table_cells: list[TableCell] = []


class Formatting(BaseModel):
    bold: bool = False
    italic: bool = False


class Item(BaseModel):
    """`orig` is the text as printed, with the marker that `text` leaves out of a list item."""

    label: str = ""
    content_layer: str = "body"
    text: str = ""
    orig: str = ""
    children: list[Reference] = []
    prov: list[Provenance] = []
    data: TableData | None = None
    formatting: Formatting | None = None


class DoclingDocument(BaseModel):
    schema_name: Literal["DoclingDocument"]
    version: str = "unknown"
    body: Item = Item()
    groups: list[Item] = []
    texts: list[Item] = []
    tables: list[Item] = []
    pictures: list[Item] = []


def docling_blocks(document: DoclingDocument) -> Iterator[Block]:
    """Each item comes once, and those that the body does not reach come last."""
    items = {
        f"#/{name}/{index}": item
        for name in ("groups", "texts", "tables", "pictures")
        for index, item in enumerate(getattr(document, name))
    }
    waiting = [*(child.target for child in document.body.children), *items][::-1]
    while waiting:
        if item := items.pop(waiting.pop(), None):
            yield from _blocks(item)
            waiting += [child.target for child in reversed(item.children)]


def _blocks(item: Item) -> Iterator[Block]:
    page = item.prov[0].page_no if item.prov else None
    if text := storable(item.orig if item.text in item.orig else item.text).strip():
        kind = "furniture" if item.content_layer == "furniture" else _KINDS.get(item.label, "text")
        is_styled = item.formatting and (item.formatting.bold or item.formatting.italic)
        yield Block(text=text, kind=kind, page=page, emphasis=((0, len(text)),) * bool(is_styled))
    rows: dict[int, list[TableCell]] = {}
    for cell in item.data.table_cells if item.data else ():
        rows.setdefault(cell.start_row_offset_idx, []).append(cell)
    for _, cells in sorted(rows.items()):
        cells.sort(key=lambda cell: cell.start_col_offset_idx)
        text = "\t".join(" ".join(storable(cell.text).split()) for cell in cells)
        yield Block(text=text, kind="table", page=page)
