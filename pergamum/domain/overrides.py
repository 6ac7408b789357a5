"""A curator's changes to a chunk plan."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from pergamum.domain.chunks import ChunkPlan, ChunkPurpose, ChunkSpan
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


def changed(measures: Measures, old: Sequence[ChunkSpan], change: ChunkChange) -> list[ChunkSpan]:
    earlier, later = old[0], old[-1]
    match change.operation:
        case OverrideOperation.SPLIT | OverrideOperation.MOVE_BOUNDARY:
            return _divide(measures, earlier, later, change.at)
        case OverrideOperation.MERGE:
            return [earlier.model_copy(update={"last": later.last})]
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
    before = (span for span in plan.chunks if span.first < old[0].first)
    after = (span for span in plan.chunks if span.first > old[-1].first)
    return ChunkPlan(chunks=(*before, *new, *after))


def _divide(
    measures: Measures, earlier: ChunkSpan, later: ChunkSpan, at: int | None
) -> list[ChunkSpan]:
    fragments = [p for p in range(earlier.first, later.last + 1) if p in measures.fragments]
    if len(fragments) < 2:
        raise Invalid("There is only one fragment here, and a chunk cannot begin inside one.")
    if at is None or not fragments[0] < at <= fragments[-1]:
        raise Invalid(
            "Give `at`, the node where the later chunk begins, "
            f"from {fragments[0] + 1} to {fragments[-1]}."
        )
    # Both ends rest on fragments, so that page furniture between them is in neither chunk.
    last, first = max(p for p in fragments if p < at), min(p for p in fragments if p >= at)
    return [
        earlier.model_copy(update={"last": last}),
        later.model_copy(update={"first": first, "context": measures.lead_ins(first)}),
    ]
