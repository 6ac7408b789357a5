"""Retrieval Chunks: a plan over AST positions, and the chunks that it yields.

A plan holds no source text, so it can be kept after the text is purged.
"""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import Self

from pydantic import Field, model_validator

from pergamum.domain.documents import Ast, ContentClass, Node, Span
from pergamum.domain.errors import Invalid
from pergamum.domain.measures import TITLES, Measures, measure
from pergamum.domain.values import Digest, Line, Value, Version, digest_of


class ChunkPurpose(StrEnum):
    REGULATORY_EVIDENCE = "regulatory_evidence"
    GENERAL_RAG = "general_rag"
    LEGAL_REVIEW = "legal_review"
    CHANGE_DETECTION = "change_detection"
    ACADEMY_LEARNING = "academy_learning"
    DATASET_EXTRACTION = "dataset_extraction"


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
    purpose: ChunkPurpose | None = None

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
    purpose: ChunkPurpose | None = Field(description="Null where it is the Chunking Profile's.")
    tokens: int = Field(description="An estimate for text and context; no tokeniser is run.")
    excluded: bool
    content_digest: Digest


def tokens_of(measures: Measures, span: ChunkSpan) -> int:
    return measures.size(span.first, span.last) + sum(measures.tokens[at] for at in span.context)


def render(ast: Ast, plan: ChunkPlan) -> tuple[Chunk, ...]:
    check_fits(ast, plan)
    measures, nodes = measure(ast), dict(enumerate(ast.nodes))
    return tuple(
        render_chunk(measures, nodes, span, sequence)
        for sequence, span in enumerate(plan.chunks, 1)
    )


def positions_to_render(measures: Measures, span: ChunkSpan) -> set[int]:
    return {*range(span.first, span.last + 1), *span.context, *measures.upwards(span.first)}


def render_chunk(
    measures: Measures, nodes: Mapping[int, Node], span: ChunkSpan, sequence: int
) -> Chunk:
    """`nodes` need hold only the `positions_to_render`."""

    def top_label(position: int) -> str:
        """That of the outermost provision that holds the node, as in "17" or "AR 5"."""
        *_, top = (at for at in measures.upwards(position) if at in measures.provisions)
        return (nodes[top].identifier.source_label or "").rstrip(".")

    within, start = range(span.first, span.last + 1), measures.starts[span.first]
    text = "\n".join(line for at in within if (line := nodes[at].line))
    context = "\n".join(nodes[at].line for at in span.context)
    positions = [at for at in within if at in measures.fragments]
    provisions = [at for at in positions if at in measures.provisions]
    # An article's title only introduces the provisions that share its chunk.
    cited = [at for at in provisions if at not in measures.titles] or provisions
    main = [nodes[at] for at in cited or positions or [span.first]]
    subject = next((node for node in main if node.node_type not in TITLES), main[-1])
    return Chunk(
        sequence=sequence,
        text=text,
        context=context,
        offset=Span(start=start, end=start + len(text)),
        heading_path=subject.structure.heading_path,
        addresses=tuple(filter(None, (nodes[at].identifier.address for at in provisions))),
        positions=tuple(positions),
        pdf_page=next(filter(None, (n.source_locator.pdf_page for n in (subject, *main))), None),
        paragraph_range=(top_label(cited[0]), top_label(cited[-1])) if cited else None,
        content_class=span.content_class or subject.semantic_role,
        purpose=span.purpose,
        tokens=tokens_of(measures, span),
        excluded=span.excluded,
        content_digest=digest_of([context, text]),
    )


def check_fits(ast: Ast, plan: ChunkPlan) -> None:
    if plan.chunks and (last := plan.chunks[-1].last) >= len(ast.nodes):
        raise Invalid(
            f"The chunk plan reaches node {last}, but the document has {len(ast.nodes)} nodes."
        )


def passage(heading_path: Sequence[str], context: str, text: str) -> str:
    return "\n".join(filter(None, [*heading_path[-1:], context, text]))
