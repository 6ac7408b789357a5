"""Retrieval Chunks: a plan over AST positions, the chunks it yields, and a curator's overrides.

A plan holds no source text, so it can be kept after the text is purged.
"""

import re
from collections.abc import Sequence
from enum import StrEnum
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


class OverrideOperation(StrEnum):
    SPLIT = "split"
    MERGE = "merge"
    MOVE_BOUNDARY = "move_boundary"
    EXCLUDE = "exclude"
    INCLUDE = "include"
    RECLASSIFY = "reclassify"


class Override(Value):
    """`merge` and `move_boundary` act on the boundary between this chunk and the next."""

    operation: OverrideOperation
    sequence: int
    at: int | None = Field(default=None, description="The node where the later chunk begins.")
    content_class: ContentClass | None = None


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
    _check_fits(ast, plan)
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


def _check_fits(ast: Ast, plan: ChunkPlan) -> None:
    if plan.chunks and (last := plan.chunks[-1].last) >= len(ast.nodes):
        raise Invalid(
            f"The chunk plan reaches node {last}, but the document has {len(ast.nodes)} nodes."
        )


def apply_override(ast: Ast, plan: ChunkPlan, override: Override) -> ChunkPlan:
    _check_fits(ast, plan)
    if not 1 <= override.sequence <= len(plan.chunks):
        raise Invalid(f"There is no chunk {override.sequence}: the plan has {len(plan.chunks)}.")
    index = override.sequence - 1
    old = plan.chunks[index : index + (2 if override.operation in _ON_A_BOUNDARY else 1)]
    new = _replacements(ast, old, override)
    return ChunkPlan(chunks=(*plan.chunks[:index], *new, *plan.chunks[index + len(old) :]))


_ON_A_BOUNDARY = (OverrideOperation.MERGE, OverrideOperation.MOVE_BOUNDARY)


def _replacements(ast: Ast, old: Sequence[ChunkSpan], override: Override) -> list[ChunkSpan]:
    earlier, later = old[0], old[-1]
    if override.operation in _ON_A_BOUNDARY:
        if len(old) == 1:
            raise Invalid(f"Chunk {override.sequence} is the last: no chunk follows it.")
        if earlier.excluded != later.excluded:
            raise Invalid(
                f"Only one of chunks {override.sequence} and {override.sequence + 1} is excluded: "
                "include or exclude both first."
            )
    match override.operation:
        case OverrideOperation.SPLIT | OverrideOperation.MOVE_BOUNDARY:
            return _divide(ast, earlier, later, override.at)
        case OverrideOperation.MERGE:
            return [earlier.model_copy(update={"last": later.last})]
        case OverrideOperation.EXCLUDE | OverrideOperation.INCLUDE:
            excluded = override.operation is OverrideOperation.EXCLUDE
            return [earlier.model_copy(update={"excluded": excluded})]
        case OverrideOperation.RECLASSIFY:
            if override.content_class is None:
                raise Invalid("To reclassify a chunk, name its new content_class.")
            return [earlier.model_copy(update={"content_class": override.content_class})]


def _divide(ast: Ast, earlier: ChunkSpan, later: ChunkSpan, at: int | None) -> list[ChunkSpan]:
    fragments = [p for p in range(earlier.first, later.last + 1) if ast.nodes[p].is_fragment]
    if len(fragments) < 2:
        raise Invalid("There is only one fragment here, and a chunk cannot begin inside one.")
    if at is None or not fragments[0] < at <= fragments[-1]:
        raise Invalid(
            "Give `at`, the node where the later chunk begins, "
            f"from {fragments[0] + 1} to {fragments[-1]}."
        )
    context = lead_ins(ast, parent_positions(ast), at)
    return [
        earlier.model_copy(update={"last": at - 1}),
        later.model_copy(update={"first": at, "context": context}),
    ]
