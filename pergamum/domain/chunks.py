"""Retrieval Chunks: a plan over AST positions, and the chunks that it yields.

A plan holds no source text, so it can be kept after the text is purged.
"""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Self

from pydantic import Field, model_validator

from pergamum.domain.documents import Ast, ContentClass, Node, NodeType, Span, reading_text
from pergamum.domain.errors import Invalid
from pergamum.domain.values import Digest, Line, Value, Version, digest_of


class ChunkingProfile(Value):
    profile_id: Line
    profile_version: Version
    purpose: Line
    max_tokens: int = Field(default=400, ge=1, description="Only a single node may exceed it.")
    min_tokens: int = Field(default=40, ge=0, description="Shorter unnumbered text is merged.")

    @model_validator(mode="after")
    def _has_room(self) -> Self:
        if self.min_tokens > self.max_tokens:
            raise ValueError("min_tokens is above max_tokens")
        return self


class ChunkSpan(Value):
    """Node positions, both ends included. `context` names earlier nodes repeated as a lead-in."""

    first: int = Field(ge=0)
    last: int = Field(ge=0)
    context: tuple[int, ...] = ()
    excluded: bool = False
    content_class: ContentClass | None = None

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.last < self.first:
            raise ValueError("a chunk ends before it begins")
        if any(not 0 <= position < self.first for position in self.context):
            raise ValueError("a chunk's context must come before it")
        return self


class ChunkPlan(Value):
    """A chunk's sequence number is its place here, counted from 1."""

    chunks: tuple[ChunkSpan, ...]

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        for sequence, (earlier, later) in enumerate(pairwise(self.chunks), 2):
            if later.first <= earlier.last:
                raise ValueError(f"chunk {sequence} begins before chunk {sequence - 1} ends")
        return self


class Chunk(Value):
    sequence: int
    text: str
    context: str
    offset: Span
    heading_path: tuple[str, ...]
    addresses: tuple[str, ...]
    positions: tuple[int, ...]
    pdf_page: int | None
    paragraph_range: tuple[str, str] | None
    content_class: ContentClass
    tokens: int = Field(description="An estimate for text and context; no tokeniser is run.")
    excluded: bool
    content_digest: Digest


_TOKEN = re.compile(r"[A-Za-zÀ-ɏ]{1,8}|\d{1,3}|\S")


def estimate_tokens(text: str) -> int:
    """Counts signs, short words and pieces of long ones, roughly as a subword tokeniser would."""
    return len(_TOKEN.findall(text))


def parent_positions(ast: Ast) -> list[int | None]:
    position_of = {node.node_id: position for position, node in enumerate(ast.nodes)}
    return [position_of.get(node.parent_id or "") for node in ast.nodes]


def lead_ins(ast: Ast, parents: Sequence[int | None], position: int) -> tuple[int, ...]:
    """The nodes that this one continues: the provisions above it, and its table's first row."""
    found: list[int] = []
    child = position
    while (parent := parents[child]) is not None:
        node = ast.nodes[parent]
        if node.node_type is NodeType.TABLE:
            found += _first_row(ast, parents, parent, before=child)
        if node.content.text and node.node_type not in TITLES:
            found.append(parent)
        child = parent
    return tuple(sorted(found))


# These reach a chunk through its heading path.
TITLES = frozenset({NodeType.DOCUMENT, NodeType.HEADING, NodeType.APPENDIX, NodeType.ARTICLE})


def _first_row(ast: Ast, parents: Sequence[int | None], table: int, before: int) -> list[int]:
    row = []
    for position in range(table + 1, before):
        if position > table + 1 and parents[position] == table:
            break
        if ast.nodes[position].line:
            row.append(position)
    return row


def render(ast: Ast, plan: ChunkPlan) -> tuple[Chunk, ...]:
    check_fits(ast, plan)
    whole = reading_text(ast.nodes)
    starts = [0, *accumulate(len(node.line) + 1 if node.line else 0 for node in ast.nodes)]
    top_labels = _top_labels(ast)

    def chunk(sequence: int, span: ChunkSpan) -> Chunk:
        start = starts[span.first]
        offset = Span(start=start, end=max(start, starts[span.last + 1] - 1))
        text = whole[offset.start : offset.end]
        context = "\n".join(ast.nodes[position].line for position in span.context)
        positions = [p for p in range(span.first, span.last + 1) if ast.nodes[p].is_fragment]
        provisions = _cited([p for p in positions if ast.nodes[p].is_provision], ast)
        nodes = [ast.nodes[p] for p in provisions or positions or [span.first]]
        subject = next((n for n in nodes if n.node_type not in TITLES), nodes[-1])
        return Chunk(
            sequence=sequence,
            text=text,
            context=context,
            offset=offset,
            heading_path=subject.structure.heading_path,
            addresses=tuple(
                address
                for node in (ast.nodes[p] for p in positions)
                if node.is_provision and (address := node.identifier.address)
            ),
            positions=tuple(positions),
            pdf_page=_first_page([subject, *nodes]),
            paragraph_range=(
                (top_labels[provisions[0]], top_labels[provisions[-1]]) if provisions else None
            ),
            content_class=span.content_class or subject.semantic_role,
            tokens=estimate_tokens(context) + estimate_tokens(text),
            excluded=span.excluded,
            content_digest=digest_of([context, text]),
        )

    return tuple(chunk(sequence, span) for sequence, span in enumerate(plan.chunks, 1))


def _cited(provisions: list[int], ast: Ast) -> list[int]:
    """An article's title only introduces the provisions that share its chunk."""
    return [p for p in provisions if ast.nodes[p].node_type is not NodeType.ARTICLE] or provisions


def _first_page(nodes: Sequence[Node]) -> int | None:
    return next((page for node in nodes if (page := node.source_locator.pdf_page)), None)


def _top_labels(ast: Ast) -> list[str]:
    """For each node, the label of the outermost provision that holds it, as in "17" or "AR 5"."""
    labels: list[str] = []
    for node, parent in zip(ast.nodes, parent_positions(ast), strict=True):
        own = (node.identifier.source_label or "").rstrip(".") if node.is_provision else ""
        labels.append((labels[parent] if parent is not None else "") or own)
    return labels


def check_fits(ast: Ast, plan: ChunkPlan) -> None:
    if plan.chunks and (last := plan.chunks[-1].last) >= len(ast.nodes):
        raise Invalid(
            f"The chunk plan reaches node {last}, but the document has {len(ast.nodes)} nodes."
        )
