from typing import Annotated

from fastapi import APIRouter, Depends, Query

from pergamum.api.calls import Reading, Writing
from pergamum.domain.chunk_review import ChunkState
from pergamum.domain.wire.chunks import (
    ChunkPlanSummary,
    ChunkPlanView,
    ChunksDecided,
    ChunkWindow,
    OverrideChunk,
    OverrideChunks,
    ReprocessChunk,
)
from pergamum.domain.wire.proposals import Accept, Explain
from pergamum.services.chunks import views
from pergamum.services.chunks.decisions import Desk
from pergamum.services.chunks.states import Standing
from pergamum.services.unit import Unit

router = APIRouter(prefix="/chunk-plans/{plan_id}", tags=["Chunk review"])
_OFFER = Query(max_length=40, description="A rival plan. By default, the first on offer.")


class _Named:
    def __init__(self, plan_id: str, proposal_id: Annotated[str | None, _OFFER] = None) -> None:
        self._names = plan_id, proposal_id

    def find(self, unit: Unit) -> Standing:
        return views.find(unit, *self._names)


Plan = Annotated[_Named, Depends()]


@router.get("")
def read_chunk_plan(plan: Plan, read: Reading) -> ChunkPlanView:
    """Every chunk at once. Read a long plan by window, from `chunks`."""
    return read.source(lambda unit: views.whole(plan.find(unit)))


@router.get("/summary")
def read_chunk_plan_summary(plan: Plan, read: Reading) -> ChunkPlanSummary:
    return read.record(lambda unit: views.summary(plan.find(unit)))


@router.get("/chunks")
def read_chunks(
    plan: Plan,
    read: Reading,
    state: Annotated[list[ChunkState] | None, Query(description="By default, all.")] = None,
    start: Annotated[int, Query(ge=0)] = 0,
    count: Annotated[int, Query(ge=0, le=1000)] = 50,
    position: Annotated[
        int | None, Query(ge=0, description="Start at the chunk with this node, or the next.")
    ] = None,
) -> ChunkWindow:
    return read.source(
        lambda unit: views.window(plan.find(unit), state or (), start, count, position)
    )


@router.post("/approve")
def approve_chunk_plan(plan: Plan, write: Writing, body: Accept | None = None) -> ChunkPlanView:
    """Accepts the boundaries, unless a chunk is rejected or needs review."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit), write.expected).review.accept(body or Accept()),
        lambda review: views.whole(Standing(review.case, review.proposal)),
        ChunkPlanView,
    )


@router.post("/override")
def override_chunk_plan(plan: Plan, body: OverrideChunks, write: Writing) -> ChunkPlanView:
    def override(unit: Unit) -> Desk:
        desk = Desk.open(plan.find(unit), write.expected)
        return desk.override(body.sequence, body, body.rationale)

    return write.apply(override, lambda desk: views.whole(desk.after), ChunkPlanView)


@router.post("/approve-low-risk")
def approve_low_risk_chunks(plan: Plan, write: Writing) -> ChunkPlanSummary:
    """Seals each `proposed` or `overridden` chunk, and accepts the plan if no other is left."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit), write.expected).approve_low_risk(),
        lambda desk: views.summary(desk.after),
        ChunkPlanSummary,
    )


@router.post("/chunks/{node}/approve")
def approve_chunk(
    plan: Plan, node: int, write: Writing, body: Accept | None = None
) -> ChunksDecided:
    """Seals the chunk that begins at `node`. The last seal accepts the plan."""
    why = body.rationale if body else None
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).approve(node, write.expected, why),
        Desk.outcome,
        ChunksDecided,
    )


@router.post("/chunks/{node}/reject")
def reject_chunk(plan: Plan, node: int, body: Explain, write: Writing) -> ChunksDecided:
    """Holds the plan back until someone changes, excludes or approves the chunk."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).reject(node, write.expected, body.rationale),
        Desk.outcome,
        ChunksDecided,
    )


@router.post("/chunks/{node}/override")
def override_chunk(plan: Plan, node: int, body: OverrideChunk, write: Writing) -> ChunksDecided:
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).override_at(node, write.expected, body),
        Desk.outcome,
        ChunksDecided,
    )


@router.post("/chunks/{node}/request-reprocessing")
def reprocess_chunk(plan: Plan, node: int, body: ReprocessChunk, write: Writing) -> ChunksDecided:
    """ZARA cuts this chunk again, and no bulk approval takes the pieces."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).reprocess(node, write.expected, body),
        Desk.outcome,
        ChunksDecided,
    )
