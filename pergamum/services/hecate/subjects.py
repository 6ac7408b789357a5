"""The digests that a stage's receipts and approvals are bound to."""

from sqlalchemy import select

from pergamum.db.tables import (
    ConformanceReceipt,
    Proposal,
    StageApproval,
    StepEffect,
    WorkflowStage,
)
from pergamum.domain.values import Digest, digest_of
from pergamum.services.cases.current import RUN_ID, Case

_DECIDED = (
    select(Proposal.public_id, Proposal.status, Proposal.current_digest)
    .filter_by(stage_id=RUN_ID)
    .order_by(Proposal.id)
)


def subjects_of(case: Case, run: WorkflowStage) -> dict[str, Digest]:
    subjects = {"plan": case.profile_digest}
    if capture := case.capture:
        subjects["capture"] = capture.digest
    for effect in case.rows_of(run, StepEffect):
        name = f"{effect.step} {effect.part}".strip()
        subjects[f"{name} input"] = effect.input_digest
        subjects[f"{name} output"] = effect.output_digest

    def decisions() -> Digest:
        return digest_of([tuple(row) for row in case.session.execute(_DECIDED, {"run": run.id})])

    return subjects | {"decisions": case.session.remembered(Proposal, run.id, decisions)}


def current_approvals(case: Case, run: WorkflowStage) -> list[StageApproval]:
    """Approvals of the stage as it stands: a later Decision voids those given before it."""
    if not (given := case.rows_of(run, StageApproval)):
        return []
    digest = digest_of(subjects_of(case, run))
    return [one for one in given if one.subjects_digest == digest]


def approval_holds(case: Case, run: WorkflowStage) -> bool:
    """Whether enough distinct approvers saw passing receipts for what the stage holds now."""
    approvals = current_approvals(case, run)
    approvers = set()
    for approval in approvals:
        receipt = case.session.get_one(ConformanceReceipt, approval.receipt_id)
        if receipt.outcome.passes and digest_of(receipt.subjects) == approval.subjects_digest:
            approvers.add(approval.on_behalf_of or approval.actor)
    return len(approvers) >= max((one.approvals_needed for one in approvals), default=1)
