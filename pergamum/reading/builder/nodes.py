"""Writes the finished tree as nodes in pre-order, with their text, boxes and offsets."""

from collections.abc import Sequence

from pergamum.domain.documents import (
    ContentClass,
    Identifier,
    Node,
    SourceLocator,
    Span,
    Structure,
    content_digest,
)
from pergamum.reading.builder.addresses import assign_addresses
from pergamum.reading.builder.footnotes import Footnote
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.page_breaks import PageBreak
from pergamum.reading.builder.parts import Part
from pergamum.reading.builder.ranges import Target, content_of
from pergamum.reading.builder.roles import SECTIONS
from pergamum.reading.builder.spelling import Speller
from pergamum.reading.lines import boxes_of


def write_nodes(
    root: Part, speller: Speller, ledger: Ledger, footnotes: Sequence[Footnote] = ()
) -> tuple[Node, ...]:
    addresses = assign_addresses(root)
    begun = {part.lines[0]: address for part, address in addresses.items() if part.lines}
    targets = {
        number: Target(note.label, begun.get(note.lines[0]))
        for number, note in enumerate(footnotes)
        if note.lines
    }
    nodes: list[Node] = []
    offset = 0

    def visit(part: Part, parent_id: str | None, path: tuple[str, ...], within: str | None) -> None:
        nonlocal offset
        label, address = part.label, addresses.get(part)
        content = content_of(part.lines, speller.join(part.lines), label or "", targets)
        text = content.text
        start = offset + (len(label) + bool(text) if label else 0)
        page = _page(part)
        node = Node(
            node_id=f"n{len(nodes)}",
            parent_id=parent_id,
            node_type=part.node_type,
            semantic_role=part.role or ContentClass.NORMATIVE,
            identifier=Identifier(source_label=label, address=address),
            content=content,
            structure=Structure(
                heading_path=path,
                heading_level=len(path) + 1 if part.node_type in SECTIONS else None,
                cell=part.cell,
            ),
            source_locator=SourceLocator(
                pdf_page=page or None,
                path=part.path,
                bounding_boxes=(*part.boxes, *boxes_of(part.lines)) if page else (),
                character_range=Span(start=start, end=start + len(text)),
            ),
            content_digest=content_digest(part.node_type, label, text),
        )
        nodes.append(node)
        offset += len(node.line) + 1 if node.line else 0
        _report(part, address or within, ledger)
        inner = (*path, node.line) if part.node_type in SECTIONS else path
        for child in (*part.children, *part.notes):
            visit(child, node.node_id, inner, address or within)

    visit(root, None, (), None)
    return tuple(nodes)


def _page(part: Part) -> int:
    if isinstance(part, PageBreak):
        return part.page
    if part.boxes:
        return part.boxes[0].pdf_page
    return next((one.lines[0].page.number for one in part.walk() if one.lines), 0)


def _report(part: Part, address: str | None, ledger: Ledger) -> None:
    if part.out_of_sequence:
        message = "The label does not follow the one before it. It is kept as printed."
        ledger.report("numbering_gap", message, part.lines[0].page.number, address)
