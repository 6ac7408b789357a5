"""A curator's changes to a chunk plan."""

from collections.abc import Sequence
from enum import StrEnum

from pydantic import Field

from pergamum.domain.chunks import ChunkPlan, ChunkSpan, check_fits, lead_ins, parent_positions
from pergamum.domain.documents import Ast, ContentClass
from pergamum.domain.errors import Invalid
from pergamum.domain.values import Value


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


def apply_override(ast: Ast, plan: ChunkPlan, override: Override) -> ChunkPlan:
    check_fits(ast, plan)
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
