"""A chunk plan, reviewed through the proposal that holds its boundaries."""

from sqlalchemy import select

from pergamum.db.tables import ChunkPlanRecord, Proposal
from pergamum.domain.chunks import ChunkPlan, render
from pergamum.domain.errors import Conflict
from pergamum.domain.fields import Field
from pergamum.domain.overrides import apply_override
from pergamum.domain.proposals import RETIRED
from pergamum.domain.wire.knowledge import ChunkPlanView, OverrideChunks
from pergamum.domain.wire.proposals import Accept
from pergamum.services import texts
from pergamum.services.cases.current import Case, by_id
from pergamum.services.proposals.decisions import Review
from pergamum.services.rights import require_text
from pergamum.services.transformations import ast_of
from pergamum.services.unit import Unit


def read(unit: Unit, plan_id: str) -> ChunkPlanView:
    case, proposal = _find(unit, plan_id)
    return present(Review(case, proposal))


def approve(unit: Unit, plan_id: str, expected: int, request: Accept) -> Review:
    return Review.open(unit, _find(unit, plan_id)[1].public_id, expected).accept(request)


def override(unit: Unit, plan_id: str, expected: int, request: OverrideChunks) -> Review:
    """The proposed boundaries stay on record beside the new ones, which await approval."""
    review = Review.open(unit, _find(unit, plan_id)[1].public_id, expected)
    plan = apply_override(ast_of(review.case), ChunkPlan.model_validate(review.value), request)
    return review.amend(plan.model_dump(mode="json"), request.rationale)


def present(review: Review) -> ChunkPlanView:
    case, proposal = review.case, review.proposal
    require_text(case)
    record = case.one(ChunkPlanRecord)
    plan = ChunkPlan.model_validate(texts.recall_one(case, proposal.current_digest))
    return ChunkPlanView(
        version=proposal.version,
        chunk_plan_id=record.public_id,
        case_id=case.row.public_id,
        proposal_id=proposal.public_id,
        profile_id=record.profile_id,
        profile_version=record.profile_version,
        status=proposal.status,
        chunks=render(ast_of(case), plan),
    )


def _find(unit: Unit, plan_id: str) -> tuple[Case, Proposal]:
    record = by_id(unit, ChunkPlanRecord, ChunkPlanRecord.public_id, plan_id)
    case = Case.touch(unit, record.case_id)
    if case.find(ChunkPlanRecord) is not record:
        raise Conflict(f"{plan_id} expired when {case.row.public_id} was returned for rework.")
    # A rival plan that is accepted supersedes ZARA's.
    rivals = select(Proposal).filter_by(stage_id=record.stage_id, field=Field.CHUNK_PLAN)
    return case, case.all(rivals.order_by(Proposal.status.in_(RETIRED), Proposal.id))[0]
