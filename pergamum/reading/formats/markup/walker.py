"""Turns a tree in the common tags into elements.

The common tags are HTML's, with these besides: `item` (its label in the attribute or the child
`marker`), `heading` (`level`), `footnote` and `call` (`key`), `hidden`, and a tag for each of
the kinds in `WHOLE` and `HOLDERS`. Any other tag is inline.
"""

from dataclasses import replace

from pergamum.domain.documents import Cell, ContentClass
from pergamum.reading.formats.elements import STEP, Element, Kind, Run, Style
from pergamum.reading.formats.markup.trees import PATH, Tag, name_of, text_of

STYLES = {
    **dict.fromkeys(("b", "strong"), Style.BOLD),
    **dict.fromkeys(("i", "em"), Style.ITALIC),
    **dict.fromkeys(("del", "s", "strike"), Style.STRUCK),
    **{"sup": Style.RAISED, "mark": Style.HIGHLIGHTED, "ins": Style.INSERTED},
    "hidden": Style.HIDDEN,
}
BLOCKS = frozenset(
    {"p", "div", "section", "article", "main", "header", "footer", "aside", "blockquote", "hr"}
    | {"ul", "ol", "dl", "dt", "dd", "item", "details", "summary", "address", "center", "form"}
    | {"body", "fieldset", "legend", "hgroup", "tr", "td", "th"}
)
WHOLE = {
    "heading": Kind.HEADING,
    "verbatim": Kind.VERBATIM,
    "note": Kind.NOTE,
    "formula": Kind.FORMULA,
    "picture": Kind.FIGURE,
}
HOLDERS = {
    "contents": Kind.CONTENTS,
    "front": Kind.FRONT,
    "furniture": Kind.FURNITURE,
    "footnote": Kind.FOOTNOTE,
}
_INDENTED = ("item", "dd", "blockquote")
_OUT_OF_FLOW = ("footnote", "furniture", "picture")
WIDEST_SPAN = 1000


def elements_of(tag: Tag, style: int = 0) -> list[Element]:
    walker = _Walker()
    walker.inside(tag, Element(Kind.TEXT, path=tag.get(PATH)), style)
    walker.flush()
    return walker.elements


class _Walker:
    def __init__(self) -> None:
        self.elements: list[Element] = []
        self._open: Element | None = None
        self._waiting: list[Element] = []
        self._item: Element | None = None

    def flush(self) -> None:
        if self._open:
            self.elements.append(self._open)
        self.elements += self._waiting
        self._open, self._waiting = None, []

    def inside(self, tag: Tag, like: Element, style: int) -> None:
        self._write(Run(tag.text or "", style), like)
        for child in tag:
            if name_of(child):
                self._visit(child, like, style)
            self._write(Run(child.tail or "", style), like)

    def _write(self, run: Run, like: Element) -> None:
        if not self._open and run.text.strip():
            self._open = replace(like, runs=[], children=[])
            if item := self._item:
                self._open.label, self._open.indent, self._item = item.label, item.indent, None
        if self._open and run.text:
            self._open.runs.append(run)

    def _visit(self, tag: Tag, like: Element, style: int) -> None:
        name = name_of(tag)
        style |= STYLES.get(name, 0) | int(tag.get("data-style", 0))
        if name == "call":
            self._write(Run(text_of(tag), style, tag.get("key", "")), like)
        elif name == "br":
            self._write(Run("\n", style), like)
        elif name in HOLDERS or name == "picture":
            self._hold(tag, like, style)
        elif name == "table" and like.kind is Kind.TEXT:
            self._close_item()
            self.elements += _table(tag, like.indent, style)
        elif like.kind is not Kind.TEXT or not (name in BLOCKS or name in WHOLE):
            gap = Run(" " if name in BLOCKS or name in WHOLE or name == "marker" else "", style)
            self._write(Run(f" {tag.get('marker')} " if tag.get("marker") else gap.text), like)
            self.inside(tag, like, style)
            self._write(gap, like)
        else:
            self._block(tag, name, like, style)

    def _block(self, tag: Tag, name: str, like: Element, style: int) -> None:
        self.flush()
        inner = Element(WHOLE.get(name, Kind.TEXT), path=tag.get(PATH) or like.path)
        inner.indent = like.indent + float(tag.get("data-indent", 0))
        inner.hang = max(float(tag.get("data-hang", 0)), 0)
        inner.level = int(tag.get("level", 0)) if name == "heading" else 0
        inner.centred = like.centred or name == "center" or tag.get("align") == "center"
        inner.role = ContentClass(role) if (role := tag.get("data-content-class")) else like.role
        if name == "item":
            self._close_item()
            if (label := tag.get("marker", "")) and style & (Style.STRUCK | Style.HIDDEN):
                self._write(Run(f"{label} ", style), inner)
            elif label:
                self._item = replace(inner, label=label)
        inner.indent += STEP * (name in _INDENTED)
        self.inside(tag, inner, style)
        self.flush()
        if name == "item":
            self._close_item()

    def _close_item(self) -> None:
        """An item with no words of its own still has its label."""
        self.flush()
        if self._item:
            self.elements.append(self._item)
        self._item = None

    def _hold(self, tag: Tag, like: Element, style: int) -> None:
        name = name_of(tag)
        held = Element(HOLDERS.get(name, Kind.FIGURE), path=tag.get(PATH), indent=like.indent)
        held.key, held.children = tag.get("key", ""), elements_of(tag, style)
        if name not in _OUT_OF_FLOW:
            self.flush()
        (self._waiting if self._open or self._item else self.elements).append(held)


def _table(tag: Tag, indent: float, style: int) -> list[Element]:
    """The caption, then the table."""
    table = Element(Kind.TABLE, path=tag.get(PATH), indent=indent, ruled="ruled" in tag.attrib)
    captions: list[Element] = []
    rows: list[Tag] = []
    for child in tag:
        for one in child if child.tag in ("thead", "tbody", "tfoot") else [child]:
            if one.tag == "tr":
                rows.append(one)
            elif name_of(one):
                captions += [replace(x, indent=indent) for x in elements_of(one, style)]
    busy_until: dict[int, int] = {}
    for number, row in enumerate(rows):
        table.children.append(Element(Kind.ROW, path=row.get(PATH)))
        parent, column = row.getparent(), 0
        for cell in filter(name_of, row):
            while busy_until.get(column, 0) > number:
                column += 1
            down, across = _span(cell, "rowspan", len(rows) - number), _span(cell, "colspan")
            is_header = cell.tag == "th" or (parent is not None and parent.tag == "thead")
            place = Cell(
                row=number, column=column, row_span=down, column_span=across, header=is_header
            )
            if down > 1:
                busy_until |= dict.fromkeys(range(column, column + across), number + down)
            column += across
            own = style | int(row.get("data-style", 0)) | int(cell.get("data-style", 0))
            table.children[-1].children.append(
                Element(Kind.CELL, path=cell.get(PATH), cell=place, children=elements_of(cell, own))
            )
    for caption in captions:
        caption.kind = Kind.VERBATIM if caption.kind is Kind.TEXT else caption.kind
    return [*captions, table]


def _span(cell: Tag, name: str, most: int = WIDEST_SPAN) -> int:
    value = cell.get(name, "").strip()[:9]
    return min(max(int(value), 1), most) if value.isdecimal() else 1
