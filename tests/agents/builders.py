"""Inspections and ASTs written as plain text."""

import re

from pergamum.domain.documents import (
    Ast,
    Content,
    ContentClass,
    Identifier,
    Node,
    NodeType,
    SourceLocator,
    Span,
    Structure,
    content_digest,
)
from pergamum.domain.evidence import EvidenceSource
from pergamum.domain.extraction import InspectedLine, InspectedPage, Inspection

_LINE = re.compile(
    r"(?P<indent> *)(?:<(?P<type>\w+)(?::(?P<role>\w+))?> ?)?"
    r"(?:(?P<label>\d+\.|\(\w+\)|AR \d+\.|Article \d+)(?: |$))?(?P<text>.*)"
)
_LABELS = {
    "(": (NodeType.SUBPARAGRAPH, "point"),
    "AR": (NodeType.APPLICATION_REQUIREMENT, "ar"),
    "Article": (NodeType.ARTICLE, "art"),
    "": (NodeType.NUMBERED_PARAGRAPH, "para"),
}


def inspection(*pages: str, **metadata: str) -> Inspection:
    """A line that starts with `#` is in large type."""
    return Inspection(
        page_count=len(pages),
        metadata=metadata,
        pages=[
            InspectedPage(
                pdf_page=number,
                lines=[
                    InspectedLine(text=line.lstrip("# "), font_size=10 + 8 * line.count("#"))
                    for line in page.strip().splitlines()
                ],
            )
            for number, page in enumerate(pages, 1)
        ],
    )


def assert_quotes_are_exact(suggestion, inspected: Inspection) -> None:
    pages = {page.pdf_page: page.text for page in inspected.pages}
    for one in suggestion.evidence:
        is_metadata = one.source is EvidenceSource.METADATA
        text = inspected.metadata[one.key] if is_metadata else pages[one.pdf_page]
        assert one.quote
        assert text[one.span.start : one.span.end] == one.quote


def outline(*lines: str) -> Ast:
    """Indentation nests. A label gives the node's type, unless `<type>` or `<type:role>` does."""
    nodes: list[Node] = []
    path: list[tuple[int, Node]] = []
    offset = 0
    for line in lines:
        found = _LINE.fullmatch(line)
        indent, label, text = len(found["indent"]), found["label"], found["text"]
        path = [step for step in path if step[0] < indent]
        above = [node for _, node in path]
        node_type, address = NodeType.PARAGRAPH, None
        if label:
            node_type, kind = next(v for start, v in _LABELS.items() if label.startswith(start))
            outer = [node.identifier.address for node in above if node.identifier.address]
            address = "__".join([*outer[-1:], f"{kind}_{label.split()[-1].strip('().')}"])
        node_type = NodeType(found["type"] or node_type)
        start = offset + (len(label) + bool(text) if label else 0)
        node = Node(
            node_id=f"n{len(nodes)}",
            parent_id=above[-1].node_id if above else None,
            node_type=node_type,
            semantic_role=ContentClass(found["role"] or "normative"),
            identifier=Identifier(source_label=label, address=address),
            content=Content(text=text),
            structure=Structure(
                heading_path=[one.line for one in above if one.node_type is NodeType.HEADING]
            ),
            source_locator=SourceLocator(
                pdf_page=1, character_range=Span(start=start, end=start + len(text))
            ),
            content_digest=content_digest(node_type, label, text),
        )
        offset += len(node.line) + 1 if node.line else 0
        nodes.append(node)
        path.append((indent, node))
    return Ast(nodes=nodes)
