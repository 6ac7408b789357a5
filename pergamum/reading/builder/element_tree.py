"""Feeds elements to the outline, which gives them the same tree as it gives a page's lines."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.contents import find_contents
from pergamum.reading.builder.element_lines import BODY, hang_of
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.headings import LONGEST
from pergamum.reading.builder.labels import read_label
from pergamum.reading.builder.outline import Outline
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.run_in import part_run_in
from pergamum.reading.builder.tables import BoxedRequirement
from pergamum.reading.formats.elements import Element, Kind
from pergamum.reading.lines import Line

LONGEST_SENTENCE_AS_HEADING = 100
_TYPES = {
    **{Kind.VERBATIM: NodeType.PARAGRAPH, Kind.NOTE: NodeType.NOTE, Kind.GROUP: NodeType.LIST},
    **{Kind.FIGURE: NodeType.FIGURE, Kind.FORMULA: NodeType.FORMULA},
    **{Kind.TABLE: NodeType.TABLE, Kind.ROW: NodeType.TABLE_ROW, Kind.CELL: NodeType.TABLE_CELL},
    **{Kind.FIELD: NodeType.LIST_ITEM, Kind.HEADING: NodeType.HEADING},
}


class ElementTree:
    def __init__(self, lines: Mapping[Element, Line], grammar: Grammar) -> None:
        self._lines, self._grammar = lines, grammar
        self._has_headings = any(element.kind is Kind.HEADING for element in lines)
        _mark_new_pages(lines)

    def lines_in(self, element: Element) -> list[Line]:
        return [self._lines[one] for one in element.walk() if one in self._lines]

    def grow(self, elements: Sequence[Element]) -> Part:
        outline = Outline(self._grammar, BODY)
        elements = [x for x in elements if x in self._lines or not _is_prose(x)]
        contents = find_contents([self._lines[x] for x in elements if _is_prose(x)], self._grammar)

        def kind_of(element: Element) -> Kind:
            if not _is_prose(element):
                return Kind.GROUP if element.kind is Kind.HEADING else element.kind
            return Kind.CONTENTS if self._lines[element] in contents else Kind.TEXT

        for kind, group in groupby(elements, key=kind_of):
            run = list(group)
            if kind is Kind.TEXT:
                outline.add_blocks(self._blocks(run))
            elif kind in (Kind.CONTENTS, Kind.FRONT):
                outline.add_apart(self._apart(kind, run))
            else:
                for element in run:
                    self._add_whole(element, outline)
        return outline.root

    def _blocks(self, elements: Sequence[Element]) -> list[Block]:
        blocks: list[Block] = []
        for element in filter(self._lines.__contains__, elements):
            line = self._lines[element]
            label = read_label(line, self._grammar.requirement, element.kind is Kind.HEADING)
            block = Block([line], label, self._grammar.keyword(line.text))
            block.level = self._level(element, line)
            block.hangs_at = hang_of(element) if label else None
            block.is_declared = bool(element.label)
            last = blocks[-1] if blocks else None
            if last and last.label and last.label.text == last.text and not (label or block.level):
                last.lines.append(line)
            else:
                blocks.append(block)
        return [one for block in blocks for one in part_run_in(block, self._grammar)]

    def _level(self, element: Element, line: Line) -> int | None:
        """Contracts set whole clauses in a heading's style, to have them numbered."""
        if element.kind is Kind.HEADING:
            longest = LONGEST_SENTENCE_AS_HEADING if line.text[-1] in ".;:" else LONGEST
            is_clause = element.label and len(line.text) > longest
            return 0 if is_clause else max(element.level, 1)
        is_plain = not line.bold and element.size <= 1.25
        return 0 if is_plain and self._has_headings else None

    def _apart(self, kind: Kind, elements: list[Element]) -> Part:
        lines = [line for element in elements for line in self.lines_in(element)]
        if kind is Kind.FRONT:
            parts = [Part(NodeType.PARAGRAPH, [line]) for line in lines]
            return Part(NodeType.COVER, role=ContentClass.METADATA, children=parts)
        parts = [Part(NodeType.LIST_ITEM, [line]) for line in lines]
        return Part(NodeType.LIST, role=ContentClass.NON_CONTENT, children=parts)

    def _add_whole(self, element: Element, outline: Outline) -> None:
        boxes = [self._box(row) for row in element.children] if element.kind is Kind.TABLE else []
        if boxes and all(boxes):
            for row, box in zip(element.children, filter(None, boxes), strict=True):
                outline.add_box(box, self._blocks(list(row.children[1].walk())))
        elif element.kind is Kind.FIGURE or element.kind is Kind.HEADING or self.lines_in(element):
            outline.add_table(self._part(element), element.indent)

    def _box(self, row: Element) -> BoxedRequirement | None:
        cells = row.children if len(row.children) == 2 else []
        sides = [self.lines_in(cell) for cell in cells if cell.children]
        if len(sides) != 2 or not all(sides):
            return None
        label = read_label(sides[0][0], self._grammar.requirement)
        return BoxedRequirement(label, *sides) if label and label.is_requirement else None

    def _part(self, element: Element) -> Part:
        part = Part(_TYPES[element.kind], role=element.role, cell=element.cell, path=element.path)
        if element.kind in (Kind.TABLE, Kind.ROW):
            part.children = [self._part(child) for child in element.children]
            if element.kind is Kind.TABLE:
                _find_header(part.children)
        elif element.kind in (Kind.GROUP, Kind.FIELD, Kind.HEADING):
            part.lines = [self._lines[element]] if element in self._lines else []
            part.children = self.grow(element.children).children if element.children else []
            part.step = f"id_{element.key.lower()}" if element.key else None
        else:
            part.lines = self.lines_in(element)
        return part


def _mark_new_pages(lines: Mapping[Element, Line]) -> None:
    """A form feed before an element's words opens a page there, and a later one at the next."""
    is_due = False
    for element, line in lines.items():
        text = "".join([run.text for run in element.runs])
        words = text.lstrip()
        line.opens_page = is_due or "\f" in text.removesuffix(words)
        is_due = "\f" in words


def _find_header(rows: list[Part]) -> None:
    """Few writers declare a header: they set the first row in bold."""
    bold = [[line.bold for cell in row.children for line in cell.lines] for row in rows[:2]]
    if len(bold) == 2 and bold[0] and all(bold[0]) and not all(bold[1]):
        for cell in rows[0].children:
            cell.cell = cell.cell and cell.cell.model_copy(update={"header": True})


def _is_prose(element: Element) -> bool:
    """A sheet, or a record with a title, is a heading that brings its own children."""
    return element.kind is Kind.TEXT or (element.kind is Kind.HEADING and not element.children)
