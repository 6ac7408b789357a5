from typing import Annotated

from fastapi import APIRouter, Depends, Query

from pergamum.api.calls import Reading, Writing
from pergamum.domain.chunk_plans import Cut
from pergamum.domain.chunk_review import ChunkState
from pergamum.domain.wire.chunks import (
    ChunkingProfiles,
    ChunkPlans,
    ChunkPlanSummary,
    ChunkPlanView,
    ChunksDecided,
    ChunkWindow,
    OverrideChunk,
    OverrideChunks,
    ReprocessChunk,
    RequestChunkPlan,
)
from pergamum.domain.wire.proposals import Accept, Explain
from pergamum.profiles.chunking import shipped_chunking
from pergamum.services.cases.current import Case
from pergamum.services.chunks import views
from pergamum.services.chunks.decisions import Desk
from pergamum.services.chunks.planning import request_plan
from pergamum.services.chunks.states import Standing
from pergamum.services.unit import Unit

router = APIRouter(tags=["Chunk review"])
_PLAN = "/chunk-plans/{plan_id}"
_CHAR = Query(ge=0, description="For a chunk that begins within a node: its `start_char`.")
_OFFER = Query(max_length=40, description="A rival plan. By default, the first on offer.")


class _Named:
    def __init__(self, plan_id: str, proposal_id: Annotated[str | None, _OFFER] = None) -> None:
        self._names = plan_id, proposal_id

    def find(self, unit: Unit) -> Standing:
        return views.find(unit, *self._names)


def _start(node: int, start_char: Annotated[int, _CHAR] = 0) -> Cut:
    return node, start_char


Plan = Annotated[_Named, Depends()]
Start = Annotated[Cut, Depends(_start)]


@router.get("/chunking-profiles")
def list_chunking_profiles(read: Reading) -> ChunkingProfiles:
    """The shipped ones."""
    return read.record(lambda _: ChunkingProfiles(profiles=list(shipped_chunking().values())))


@router.get("/ingest-cases/{case_id}/chunk-plans")
def list_chunk_plans(case_id: str, read: Reading) -> ChunkPlans:
    return read.record(lambda unit: views.listed(Case.read(unit, case_id)))


@router.post("/ingest-cases/{case_id}/chunk-plans", status_code=201)
def request_chunk_plan(case_id: str, body: RequestChunkPlan, write: Writing) -> ChunkPlanSummary:
    """ZARA proposes a further plan, to be reviewed beside the one that is searched."""
    return write.apply(
        lambda unit: request_plan(write.case(unit, case_id), body),
        views.summary,
        ChunkPlanSummary,
    )


@router.get(_PLAN)
def read_chunk_plan(plan: Plan, read: Reading) -> ChunkPlanView:
    """Every chunk at once. Read a long plan by window, from `chunks`."""
    return read.source(lambda unit: views.whole(plan.find(unit)))


@router.get(f"{_PLAN}/summary")
def read_chunk_plan_summary(plan: Plan, read: Reading) -> ChunkPlanSummary:
    return read.record(lambda unit: views.summary(plan.find(unit)))


@router.get(f"{_PLAN}/chunks")
def read_chunks(
    plan: Plan,
    read: Reading,
    state: Annotated[list[ChunkState] | None, Query(description="By default, all.")] = None,
    start: Annotated[int, Query(ge=0)] = 0,
    count: Annotated[int, Query(ge=0, le=1000)] = 50,
    position: Annotated[
        int | None, Query(ge=0, description="Start at the chunk with this node, or the next.")
    ] = None,
    start_char: Annotated[int, _CHAR] = 0,
) -> ChunkWindow:
    place = None if position is None else (position, start_char)
    return read.source(lambda unit: views.window(plan.find(unit), state or (), start, count, place))


@router.post(f"{_PLAN}/approve")
def approve_chunk_plan(plan: Plan, write: Writing, body: Accept | None = None) -> ChunkPlanView:
    """Accepts the boundaries, unless a chunk is rejected or needs review."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit), write.expected).review.accept(body or Accept()),
        lambda review: views.whole(Standing(review.case, review.proposal)),
        ChunkPlanView,
    )


@router.post(f"{_PLAN}/override")
def override_chunk_plan(plan: Plan, body: OverrideChunks, write: Writing) -> ChunkPlanView:
    def override(unit: Unit) -> Desk:
        desk = Desk.open(plan.find(unit), write.expected)
        return desk.override(body.sequence, body, body.rationale)

    return write.apply(override, lambda desk: views.whole(desk.after), ChunkPlanView)


@router.post(f"{_PLAN}/approve-low-risk")
def approve_low_risk_chunks(plan: Plan, write: Writing) -> ChunkPlanSummary:
    """Seals each `proposed` or `overridden` chunk, and accepts the plan if no other is left."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit), write.expected).approve_low_risk(),
        lambda desk: views.summary(desk.after),
        ChunkPlanSummary,
    )


@router.post(f"{_PLAN}/chunks/{{node}}/approve")
def approve_chunk(
    plan: Plan, start: Start, write: Writing, body: Accept | None = None
) -> ChunksDecided:
    """Seals the chunk that begins at `node`. The last seal accepts the plan."""
    why = body.rationale if body else None
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).approve(start, write.expected, why),
        Desk.outcome,
        ChunksDecided,
    )


@router.post(f"{_PLAN}/chunks/{{node}}/reject")
def reject_chunk(plan: Plan, start: Start, body: Explain, write: Writing) -> ChunksDecided:
    """Holds the plan back until someone changes, excludes or approves the chunk."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).reject(start, write.expected, body.rationale),
        Desk.outcome,
        ChunksDecided,
    )


@router.post(f"{_PLAN}/chunks/{{node}}/override")
def override_chunk(plan: Plan, start: Start, body: OverrideChunk, write: Writing) -> ChunksDecided:
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).override_at(start, write.expected, body),
        Desk.outcome,
        ChunksDecided,
    )


@router.post(f"{_PLAN}/chunks/{{node}}/request-reprocessing")
def reprocess_chunk(
    plan: Plan, start: Start, body: ReprocessChunk, write: Writing
) -> ChunksDecided:
    """ZARA cuts this chunk again, and no bulk approval takes the pieces."""
    return write.apply(
        lambda unit: Desk.open(plan.find(unit)).reprocess(start, write.expected, body),
        Desk.outcome,
        ChunksDecided,
    )
