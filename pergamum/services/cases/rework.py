"""Sending a case back, and ending it short of admission."""

from sqlalchemy import update

from pergamum.db.tables import (
    Finding,
    Proposal,
    Rework,
)
from pergamum.domain.actors import REVIEWERS, Privilege, Role
from pergamum.domain.cases import CaseStatus, StageStatus
from pergamum.domain.errors import Conflict, Forbidden
from pergamum.domain.events import EventType
from pergamum.domain.findings import Severity
from pergamum.domain.proposals import RETIRED, ProposalStatus, check_due_date
from pergamum.domain.wire.cases import Return, ReturnPreview
from pergamum.services.cases.current import Case
from pergamum.services.cases.expiry import expiring, runs_from
from pergamum.services.cases.stages import enter
from pergamum.services.cases.status import close, closures, set_status
from pergamum.services.unit import WORKER
from pergamum.services.work.authority import require_curator

_GOVERNANCE = Role.KNOWLEDGE_GOVERNANCE_APPROVER


def return_for_rework(case: Case, request: Return) -> Case:
    """Also the way out of quarantine: the stage runs again, its checks included."""
    caller = case.unit.caller
    caller.require_person()
    receiving = {stage.role for stage in case.plan.stages if stage.name == request.to_stage}
    if not caller.roles & {*receiving, _GOVERNANCE}:
        deed = f"return the case from {case.stage.name}"
        require_curator(case, case.stage.role, deed, decides=False)
    _require_returnable(case, request.to_stage)
    if case.row.status is CaseStatus.QUARANTINED:
        imposed_by = closures(case)[-1].actor
        if imposed_by not in (WORKER, caller.name):
            caller.require_authority(_GOVERNANCE, f"lift the quarantine that {imposed_by} imposed")
    rework(case, request)
    return case


def preview_return(case: Case, to_stage: str) -> ReturnPreview:
    if not case.unit.caller.roles & REVIEWERS:
        raise Forbidden(f"{case.unit.caller.name} has no role that may return a case.")
    _require_returnable(case, to_stage)
    return ReturnPreview(
        version=case.row.version, to_stage=to_stage, stages=expiring(case, to_stage)
    )


def _require_returnable(case: Case, to_stage: str) -> None:
    if case.row.status is not CaseStatus.QUARANTINED:
        case.require_open()
    if to_stage not in (reached := [run.name for run in case.runs]):
        raise Conflict(f"{case.row.public_id} can return only to {', '.join(reached)}.")


def rework(case: Case, request: Return) -> None:
    """Expires the destination stage and all after it, then enters the destination anew."""
    check_due_date(request.due_at, case.unit.now)
    for row in case.all(case.here(Proposal).where(Proposal.escalated_to.is_not(None))):
        if not case.unit.caller.roles & {row.escalated_to, _GOVERNANCE}:
            raise Conflict(
                f"{row.public_id} is escalated: a {row.escalated_to} must decide it first."
            )
    destination = case.plan.stage(request.to_stage)
    runs, lost = runs_from(case, destination.name), expiring(case, destination.name)
    ids = [run.id for run in runs]
    blockers = case.here(Finding).filter_by(severity=Severity.BLOCKING)
    record = Rework(
        case_id=case.row.id,
        from_stage=case.stage.name,
        to_stage=destination.name,
        reason=request.reason,
        actor=case.unit.caller.name,
        due_at=request.due_at,
        findings=sorted(row.public_id for row in case.all(blockers)),
        expired_approvals=sorted(one.approval_id for stage in lost for one in stage.approvals),
        expired_receipts=sorted(one for stage in lost for one in stage.receipts),
    )
    case.unit.add(record)
    for run in runs:
        run.status = StageStatus.EXPIRED
    case.session.execute(
        update(Proposal)
        .where(Proposal.stage_id.in_(ids), Proposal.status.not_in(RETIRED))
        .values(status=ProposalStatus.EXPIRED, blocking=False, version=Proposal.version + 1)
    )
    case.row.epoch += 1
    case.emit(EventType.CASE_RETURNED, from_stage=record.from_stage, to_stage=record.to_stage)
    for stage in lost:
        for one in stage.approvals:
            case.emit(EventType.RECEIPT_EXPIRED, one.receipt_id, stage=stage.stage, cause="rework")
    enter(case, destination, record)
    if case.row.status is CaseStatus.QUARANTINED:
        set_status(case, CaseStatus.ACTIVE)


def stop(case: Case, status: CaseStatus, reason: str) -> Case:
    """A curator's Decision to reject or quarantine the case."""
    caller = case.unit.caller
    role = _GOVERNANCE if _GOVERNANCE in caller.roles else case.stage.role
    require_curator(case, role, f"stop the case at {case.stage.name}", decides=False)
    if (case.row.status, status) != (CaseStatus.QUARANTINED, CaseStatus.REJECTED):
        case.require_open()
    close(case, status, reason)
    return case


def cancel(case: Case, reason: str) -> Case:
    """The submitter or an operator withdraws the case, which ends its workflow."""
    if case.unit.caller.name != case.row.submitted_by:
        case.unit.caller.require(Privilege.OPERATE)
    if case.row.status is not CaseStatus.QUARANTINED:
        case.require_open()
    close(case, CaseStatus.WITHDRAWN, reason)
    return case
