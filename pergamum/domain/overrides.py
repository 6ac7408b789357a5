"""A curator's changes to a chunk plan."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from pergamum.domain.chunk_layout import with_lead_ins
from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan
from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.documents import ContentClass
from pergamum.domain.errors import Invalid
from pergamum.domain.measures import Measures
from pergamum.domain.values import Value


class OverrideOperation(StrEnum):
    SPLIT = "split"
    MERGE = "merge"
    MOVE_BOUNDARY = "move_boundary"
    EXCLUDE = "exclude"
    INCLUDE = "include"
    RECLASSIFY = "reclassify"
    CHANGE_PURPOSE = "change_purpose"


ON_A_BOUNDARY = (OverrideOperation.MERGE, OverrideOperation.MOVE_BOUNDARY)


class ChunkChange(Value):
    """`merge` and `move_boundary` act on the boundary between this chunk and the next."""

    operation: OverrideOperation
    at: int | None = Field(default=None, description="The node where the later chunk begins.")
    at_char: int = Field(default=0, ge=0, description="The sentence there, by its `start_char`.")
    content_class: ContentClass | None = None
    purpose: ChunkPurpose | None = None


def affected(plan: ChunkPlan, sequence: int, change: ChunkChange) -> tuple[ChunkSpan, ...]:
    if not 1 <= sequence <= len(plan.chunks):
        raise Invalid(f"There is no chunk {sequence}: the plan has {len(plan.chunks)}.")
    if change.operation not in ON_A_BOUNDARY:
        return (plan.chunks[sequence - 1],)
    if sequence == len(plan.chunks):
        raise Invalid(f"Chunk {sequence} is the last: no chunk follows it.")
    earlier, later = plan.chunks[sequence - 1 : sequence + 1]
    if earlier.excluded != later.excluded:
        raise Invalid(
            f"Only one of chunks {sequence} and {sequence + 1} is excluded: "
            "include or exclude both first."
        )
    return earlier, later


def changed(
    measures: Measures, old: Sequence[ChunkSpan], change: ChunkChange, budget: int
) -> list[ChunkSpan]:
    earlier, later = old[0], old[-1]
    match change.operation:
        case OverrideOperation.SPLIT | OverrideOperation.MOVE_BOUNDARY:
            head, tail = _divide(measures, earlier, later, change)
            is_same = tail.start == later.start
            return [
                head,
                later if is_same else with_lead_ins(measures, tail, budget, yielding=False),
            ]
        case OverrideOperation.MERGE:
            return [earlier.model_copy(update={"last": later.last, "end_char": later.end_char})]
        case OverrideOperation.EXCLUDE | OverrideOperation.INCLUDE:
            excluded = change.operation is OverrideOperation.EXCLUDE
            return [earlier.model_copy(update={"excluded": excluded})]
        case OverrideOperation.RECLASSIFY:
            if change.content_class is None:
                raise Invalid("To reclassify a chunk, name its new content_class.")
            return [earlier.model_copy(update={"content_class": change.content_class})]
        case OverrideOperation.CHANGE_PURPOSE:
            return [earlier.model_copy(update={"purpose": change.purpose})]


def spliced(plan: ChunkPlan, old: Sequence[ChunkSpan], new: Sequence[ChunkSpan]) -> ChunkPlan:
    if list(old) == list(new):
        raise Invalid("The override would change nothing.")
    before = (span for span in plan.chunks if span.start < old[0].start)
    after = (span for span in plan.chunks if span.start > old[-1].start)
    return ChunkPlan(chunks=(*before, *new, *after), purpose=plan.purpose)


def _divide(
    measures: Measures, earlier: ChunkSpan, later: ChunkSpan, change: ChunkChange
) -> tuple[ChunkSpan, ChunkSpan]:
    fragments = [p for p in range(earlier.first, later.last + 1) if p in measures.fragments]
    every = ((p, char) for p in fragments for char in measures.cuts(p))
    cuts = [cut for cut in every if earlier.start <= cut < later.end][1:]
    if not cuts:
        raise Invalid("There is only one sentence here, and a chunk cannot begin inside one.")
    at, char, lowest = change.at, change.at_char, min(cuts[0][0], fragments[0] + 1)
    if at is None or not lowest <= at <= cuts[-1][0]:
        raise Invalid(
            f"Give `at`, the node where the later chunk begins, from {lowest} to {cuts[-1][0]}."
        )
    # Both ends rest on fragments, so that page furniture between them is in neither chunk.
    first = min(p for p in fragments if p >= at)
    if (first, char) not in cuts:
        allowed = ", ".join(str(one) for p, one in cuts if p == first)
        raise Invalid(f"No sentence begins there. In node {first}, `at_char` can be {allowed}.")
    last = first if char else max(p for p in fragments if p < at)
    return (
        earlier.model_copy(update={"last": last, "end_char": char or None}),
        later.model_copy(update={"first": first, "start_char": char}),
    )
