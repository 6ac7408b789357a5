"""Feeds the flow to the outline, and hangs footnotes and asides on the result."""

from bisect import bisect_right
from itertools import groupby

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.blocks import Cutter
from pergamum.reading.builder.contents import find_contents, is_entry
from pergamum.reading.builder.figures import Exhibit
from pergamum.reading.builder.flow import Flow
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Grid
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.outline import Outline
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.run_in import part_run_in
from pergamum.reading.builder.tables import BoxedRequirement, read_tables
from pergamum.reading.lines import Line

MOST_COVER_WORDS = 200
_TABLE_PARTS = (NodeType.TABLE_CELL, NodeType.TABLE_ROW)
_LEAVES = (NodeType.PARAGRAPH, NodeType.TABLE, NodeType.LIST_ITEM)


def grow_tree(flow: Flow, grammar: Grammar, ledger: Ledger) -> Part:
    lines = [item for item in flow.items if isinstance(item, Line)]
    cutter, outline = Cutter(lines, grammar), Outline(grammar, flow.body)
    kinds = dict.fromkeys(find_contents(lines, grammar), "contents")
    kinds |= dict.fromkeys(_cover([x for x in lines if x not in kinds], cutter), "cover")

    def kind_of(item: Line | Grid) -> str:
        return "grids" if isinstance(item, Grid) else kinds.get(item, "text")

    for kind, group in groupby(flow.items, key=kind_of):
        items = list(group)
        run = [item for item in items if isinstance(item, Line)]
        if kind == "text":
            outline.add_blocks(
                [x for block in cutter.cut(run) for x in part_run_in(block, grammar)]
            )
        elif kind == "contents":
            outline.add_apart(_contents(run))
        elif kind == "cover":
            parts = [Part(NodeType.PARAGRAPH, block.lines) for block in cutter.cut(run)]
            outline.add_apart(Part(NodeType.COVER, role=ContentClass.METADATA, children=parts))
        for table in read_tables([x for x in items if isinstance(x, Grid)], grammar, ledger):
            if isinstance(table, BoxedRequirement):
                outline.add_box(table, cutter.cut(table.body))
            else:
                outline.add_table(table)
    _hang_exhibits(outline.root, flow.exhibits, ledger)
    _hang_notes(outline.root, flow)
    return outline.root


def _cover(lines: list[Line], cutter: Cutter) -> list[Line]:
    """A first page of few words, with nothing numbered on it and no sentence left open."""
    first = [line for line in lines if line.page.number == 1]
    if len(first) == len(lines) or sum(len(line.words) for line in first) > MOST_COVER_WORDS:
        return []
    blocks = cutter.cut(first)
    if any(block.keyword or (block.label and not block.label.weak) for block in blocks):
        return []
    prose = sum(block.text.endswith((".", ":")) for block in blocks)
    return first if 2 * prose <= len(blocks) and not lines[len(first)].text[:1].islower() else []


def _contents(lines: list[Line]) -> Part:
    """One item to an entry where page numbers end them, else one to a line."""
    contents = Part(NodeType.LIST, role=ContentClass.NON_CONTENT)
    is_paged, is_open = any(map(is_entry, lines)), False
    for line in lines:
        if not is_open:
            contents.add(Part(NodeType.LIST_ITEM))
        contents.children[-1].lines.append(line)
        is_open = is_paged and not is_entry(line) and line is not lines[0]
    return contents


def _hang_exhibits(root: Part, exhibits: list[Exhibit], ledger: Ledger) -> None:
    """After the paragraph or table before it, or first under the heading or provision before it.

    The outline never sees them, so a figure cannot cut a paragraph or a sequence in two.
    """
    if not exhibits:
        return
    parents = {child: part for part in root.walk() for child in (*part.children, *part.notes)}
    # By the last word, since the outline may have split the line.
    holders = {id(line.words[-1]): part for part in parents for line in part.lines}
    for exhibit in reversed(exhibits):
        part = exhibit.as_part()
        before = holders.get(id(exhibit.after.words[-1]), root) if exhibit.after else root
        while before.node_type in _TABLE_PARTS:
            before = parents[before]
        siblings = parents[before].children if before.node_type in _LEAVES else []
        if before in siblings:
            siblings.insert(siblings.index(before) + 1, part)
        else:
            before.children.insert(0, part)
    for exhibit in exhibits:
        if not exhibit.lines and exhibit.page.characters:
            message = f"The {exhibit.node_type} has no text layer: what it says is not in the text."
            remedy = "Read it on the page, and correct the text if it lays anything down."
            ledger.report("picture_without_text", message, exhibit.page.number, remedy=remedy)


def _hang_notes(root: Part, flow: Flow) -> None:
    """A footnote goes under the part that calls it, or else under the last one begun by then."""
    parts = [part for part in root.walk() if part.lines]
    callers = {mark: part for part in reversed(parts) for x in part.lines for mark in x.marks}
    hosts = [
        part for part in parts if part.node_type not in (NodeType.TABLE_CELL, NodeType.LIST_ITEM)
    ]
    pages = [part.lines[0].page.number for part in hosts]

    def host(line: Line) -> Part:
        index = bisect_right(pages, line.page.number)
        return hosts[index - 1] if index else root

    for number, note in enumerate(flow.footnotes):
        step = f"fn_{note.mark if note.mark.isdigit() else 'star'}"
        footnote = Part(NodeType.FOOTNOTE, note.lines, note.label, step)
        (callers.get(number) or host(note.lines[0])).notes.append(footnote)
    for line in flow.asides:
        host(line).notes.append(Part(NodeType.NOTE, [line], role=ContentClass.NOTE))
