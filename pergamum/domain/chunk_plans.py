"""A chunk plan: boundaries over AST positions. It holds no source text, so it outlives a purge."""

from itertools import pairwise
from typing import Self

from pydantic import Field, model_validator

from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.documents import ContentClass
from pergamum.domain.errors import Invalid
from pergamum.domain.measures import Measures
from pergamum.domain.values import Value

# A node's position, and a place in its line.
Cut = tuple[int, int]


class ChunkSpan(Value):
    """Node positions, both ends included. `context` names the nodes that it repeats."""

    first: int = Field(ge=0)
    last: int = Field(ge=0)
    start_char: int = Field(default=0, ge=0, description="Where it begins in the line of `first`.")
    end_char: int | None = Field(
        default=None, ge=1, description="Where the next chunk begins, if in the line of `last`."
    )
    context: tuple[int, ...] = ()
    abridged: bool = Field(default=False, description="Whether long context loses its middle.")
    excluded: bool = False
    content_class: ContentClass | None = None
    purpose: ChunkPurpose | None = None

    @model_validator(mode="after")
    def _runs_forwards(self) -> Self:
        if self.end <= self.start:
            raise ValueError("a chunk ends before it begins")
        if any(position < 0 or (position, 0) >= self.start for position in self.context):
            raise ValueError("a chunk's context must come before it")
        return self

    @property
    def start(self) -> Cut:
        return self.first, self.start_char

    @property
    def end(self) -> Cut:
        return (self.last + 1, 0) if self.end_char is None else (self.last, self.end_char)


class ChunkSpans(Value):
    chunks: tuple[ChunkSpan, ...]


class ChunkPlan(ChunkSpans):
    """A chunk's sequence number is its place here, counted from 1."""

    purpose: ChunkPurpose | None = Field(
        default=None, description="Names a further plan. Null for the one that is searched."
    )

    @model_validator(mode="after")
    def _is_in_order(self) -> Self:
        for sequence, (earlier, later) in enumerate(pairwise(self.chunks), 2):
            if later.start < earlier.end:
                raise ValueError(f"chunk {sequence} begins before chunk {sequence - 1} ends")
        starts = {span.start for span in self.chunks if span.start_char}
        if loose := starts ^ {span.end for span in self.chunks if span.end_char}:
            raise ValueError(f"part of node {min(loose)[0]} is in no chunk")
        return self


def check_fits(measures: Measures, plan: ChunkPlan) -> None:
    nodes = len(measures.parents)
    if plan.chunks and (last := plan.chunks[-1].last) >= nodes:
        raise Invalid(f"The chunk plan reaches node {last}, but the document has {nodes} nodes.")
    for sequence, span in enumerate(plan.chunks, 1):
        if span.start_char and not measures.piece_at(*span.start):
            cuts = ", ".join(map(str, measures.cuts(span.first)[:20]))
            raise Invalid(
                f"Chunk {sequence} begins in mid-sentence. In node {span.first}, "
                f"start_char can be {cuts}."
            )
