"""The digests that a stage's receipts and approvals are bound to."""

from sqlalchemy import select

from pergamum.db.tables import (
    ConformanceReceipt,
    IngestProfile,
    Proposal,
    StageApproval,
    StepEffect,
    WorkflowStage,
)
from pergamum.domain.values import Digest, digest_of
from pergamum.services.cases.current import Case


def subjects_of(case: Case, run: WorkflowStage) -> dict[str, Digest]:
    subjects = {"plan": case.session.get_one(IngestProfile, case.row.profile_id).digest}
    if capture := case.capture:
        subjects["capture"] = capture.digest
    for effect in case.all(select(StepEffect).filter_by(stage_id=run.id)):
        name = f"{effect.step} {effect.part}".strip()
        subjects[f"{name} input"] = effect.input_digest
        subjects[f"{name} output"] = effect.output_digest
    decided = select(Proposal.public_id, Proposal.status, Proposal.current_digest)
    rows = case.session.execute(decided.filter_by(stage_id=run.id).order_by(Proposal.id))
    subjects["decisions"] = digest_of([tuple(row) for row in rows])
    return subjects


def current_approvals(case: Case, run: WorkflowStage) -> list[StageApproval]:
    """Approvals of the stage as it stands: a later Decision voids those given before it."""
    digest = digest_of(subjects_of(case, run))
    query = select(StageApproval).filter_by(stage_id=run.id, subjects_digest=digest)
    return case.all(query.order_by(StageApproval.id))


def approval_holds(case: Case, run: WorkflowStage) -> bool:
    """Whether enough distinct approvers saw passing receipts for what the stage holds now."""
    approvals = current_approvals(case, run)
    approvers = set()
    for approval in approvals:
        receipt = case.session.get_one(ConformanceReceipt, approval.receipt_id)
        if receipt.outcome.passes and digest_of(receipt.subjects) == approval.subjects_digest:
            approvers.add(approval.on_behalf_of or approval.actor)
    return len(approvers) >= max((one.approvals_needed for one in approvals), default=1)
