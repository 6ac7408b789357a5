"""A case as the API shows it."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind
from pergamum.domain.cases import CaseStatus, Purpose
from pergamum.domain.wire.cases import (
    ApprovalView,
    CaptureView,
    CaseSummary,
    CaseView,
    ClosureView,
    ReworkView,
    ScopeView,
    StageView,
)
from pergamum.domain.wire.common import Lineage, Page
from pergamum.services.cases.current import CASE_ID, Case, counting, standing
from pergamum.services.cases.status import closures, waiting_for
from pergamum.services.chunks.plans import chunks_searched_in, searched_plan
from pergamum.services.pages import Window
from pergamum.services.replies import shown
from pergamum.services.transformations import Method
from pergamum.services.unit import Unit

_COUNTS = counting(
    standing(t.SourceFragment).filter_by(case_id=CASE_ID),
    chunks_searched_in(CASE_ID),
    standing(t.KnowledgeAssertion).filter_by(case_id=CASE_ID),
    select(t.Transformation).filter_by(case_id=CASE_ID, method=Method.AST),
    select(t.ReviewDecision).filter_by(case_id=CASE_ID, grouped=False, actor_kind=ActorKind.PERSON),
    # An override counts as a Decision on the plan's proposal.
    select(t.ChunkDecision).filter_by(case_id=CASE_ID, grouped=False, originals_digest=None),
)


def list_cases(
    unit: Unit, window: Window, status: CaseStatus | None, stage: str | None, digest: str | None
) -> Page[CaseSummary]:
    query = select(t.IngestCase)
    if status:
        query = query.filter_by(status=status)
    if stage:
        query = query.filter_by(stage=stage)
    if digest:
        query = query.join(t.SourceCapture).where(t.SourceCapture.digest == digest)
    return window.page(
        unit, t.IngestCase, query, lambda rows: [summarise(Case.of(unit, row.id)) for row in rows]
    )


def summarise(case: Case) -> CaseSummary:
    row, capture = case.row, case.capture
    return CaseSummary(
        version=row.version,
        case_id=row.public_id,
        case_status=row.status,
        current_stage=row.stage,
        profile=case.plan.name,
        risk_level=row.risk,
        source_artifact=CaptureView.model_validate(capture) if capture else None,
        created_at=row.recorded_at,
    )


def present_case(case: Case) -> CaseView:
    row, session = case.row, case.session
    source, version = case.find(t.SourceObjectVersion), case.find(t.DocumentVersion)
    source_object = source and session.get_one(t.SourceObject, source.source_object_id)
    document = version and session.get_one(t.KnowledgeDocument, version.document_id)
    chunk_plan, admission = searched_plan(case), case.find(t.AdmissionDecision)
    instance = case.rows(t.WorkflowInstance)[0]
    reworks = case.rows(t.Rework)
    ended = closures(case)
    fragments, chunks, assertions, asts, *singly = case.tally(_COUNTS)
    return CaseView(
        **dict(summarise(case)),
        profile_id=case.plan.profile_id,
        profile_version=case.plan.profile_version,
        plan_digest=instance.plan_digest,
        source_class=row.source_class,
        source_url=row.source_url,
        submitted_by=row.submitted_by,
        intended_purpose=[Purpose(purpose) for purpose in row.intended_purpose],
        confidentiality=row.confidentiality,
        risk_reason=row.risk_reason,
        scope=ScopeView.model_validate(session.held(t.Scope, row.scope_id)),
        waiting_for=waiting_for(case),
        closing_reason=ended[-1].reason if ended and ended[-1].status is row.status else None,
        closures=[ClosureView.model_validate(one) for one in ended],
        workflow_id=instance.workflow_id,
        stages=_stages(case),
        reworks=[ReworkView.model_validate(rework) for rework in reworks],
        source_object_id=source_object.public_id if source_object else None,
        ast_version=asts or None,
        document_id=document.public_id if document else None,
        chunk_plan_id=chunk_plan.public_id if chunk_plan else None,
        admission_id=admission.public_id if admission else None,
        fragments=fragments,
        chunks=chunks,
        assertions=assertions,
        review_items=sum(singly),
        provenance=Lineage.model_validate(row),
    )


def _stages(case: Case) -> list[StageView]:
    tasks = {task.stage_id: task for task in case.live_rows(t.WorkflowTask)}
    approvals = case.live_rows(t.StageApproval)
    receipts = {row.id: row.public_id for row in case.live_rows(t.ConformanceReceipt)}
    reached = [
        StageView(
            name=run.name,
            role=tasks[run.id].required_role,
            status=run.status,
            task_id=tasks[run.id].public_id,
            assigned_to=tasks[run.id].assigned_to,
            due_at=tasks[run.id].due_at,
            approvals=[
                present_approval(row, receipts[row.receipt_id])
                for row in approvals
                if row.stage_id == run.id
            ],
        )
        for run in case.runs
    ]
    ahead = case.plan.stages_after(case.stage)
    return reached + [StageView(name=stage.name, role=stage.role) for stage in ahead]


def present_approval(row: t.StageApproval, receipt_id: str) -> ApprovalView:
    return shown(ApprovalView, row, approval_id=row.public_id, receipt_id=receipt_id)
