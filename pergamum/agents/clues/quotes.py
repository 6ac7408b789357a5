"""Exact quotations from the nodes of an AST."""

from pergamum.domain.documents import Ast, Span
from pergamum.domain.evidence import Evidence, EvidenceSource

_GLIMPSE = 120


def quoted(ast: Ast, position: int, start: int = 0, end: int | None = None) -> Evidence:
    """`start` and `end` count in the node's own text."""
    node = ast.nodes[position]
    quote, offset = node.content.text[start:end], node.source_locator.character_range.start + start
    return Evidence(
        source=EvidenceSource.FRAGMENT,
        quote=quote,
        span=Span(start=offset, end=offset + len(quote)),
        pdf_page=node.source_locator.pdf_page,
        position=position,
    )


def glimpse(ast: Ast, position: int, at: int = 0) -> Evidence:
    """Whole words around an offset."""
    text = ast.nodes[position].content.text
    start = text.rfind(" ", 0, max(at - _GLIMPSE // 2, 0)) + 1
    end = text.find(" ", max(start + _GLIMPSE, at))
    return quoted(ast, position, start, len(text) if end < 0 else end)
