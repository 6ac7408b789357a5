"""Sending a case back, and ending it short of admission."""

from sqlalchemy import select, update

from pergamum.db.tables import (
    ConformanceReceipt,
    Finding,
    Proposal,
    Rework,
    StageApproval,
)
from pergamum.domain.actors import Privilege, Role
from pergamum.domain.cases import CaseStatus, StageStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.findings import Severity
from pergamum.domain.proposals import RETIRED, ProposalStatus, check_due_date
from pergamum.domain.wire.cases import Return
from pergamum.services.cases.current import Case
from pergamum.services.cases.stages import enter
from pergamum.services.cases.status import close, closures, set_status
from pergamum.services.unit import WORKER

_GOVERNANCE = Role.KNOWLEDGE_GOVERNANCE_APPROVER


def return_for_rework(case: Case, request: Return) -> Case:
    """Also the way out of quarantine: the stage runs again, its checks included."""
    if case.row.status is not CaseStatus.QUARANTINED:
        case.require_open()
    caller = case.unit.caller
    reached = [run.name for run in case.runs]
    if request.to_stage not in reached:
        raise Conflict(f"{case.row.public_id} can return only to {', '.join(reached)}.")
    caller.require_person()
    if not caller.roles & {case.plan.stage(request.to_stage).role, _GOVERNANCE}:
        caller.require_authority(case.stage.role, f"return the case from {case.stage.name}")
    if case.row.status is CaseStatus.QUARANTINED:
        imposed_by = closures(case)[-1].actor
        if imposed_by not in (WORKER, caller.name):
            caller.require_authority(_GOVERNANCE, f"lift the quarantine that {imposed_by} imposed")
    rework(case, request)
    return case


def rework(case: Case, request: Return) -> None:
    """Expires the destination stage and all after it, then enters the destination anew."""
    check_due_date(request.due_at, case.unit.now)
    for row in case.all(case.here(Proposal).where(Proposal.escalated_to.is_not(None))):
        if not case.unit.caller.roles & {row.escalated_to, _GOVERNANCE}:
            raise Conflict(
                f"{row.public_id} is escalated: a {row.escalated_to} must decide it first."
            )
    destination = case.plan.stage(request.to_stage)
    expiring = case.runs[case.plan.stages.index(destination) :]
    ids = [run.id for run in expiring]
    blockers = case.here(Finding).filter_by(severity=Severity.BLOCKING)
    approvals = select(StageApproval).where(StageApproval.stage_id.in_(ids))
    receipts = select(ConformanceReceipt).where(ConformanceReceipt.stage_id.in_(ids))
    record = Rework(
        case_id=case.row.id,
        from_stage=case.stage.name,
        to_stage=destination.name,
        reason=request.reason,
        actor=case.unit.caller.name,
        due_at=request.due_at,
        findings=sorted(row.public_id for row in case.all(blockers)),
        expired_approvals=sorted(row.public_id for row in case.all(approvals)),
        expired_receipts=sorted(row.public_id for row in case.all(receipts)),
    )
    case.unit.add(record)
    for run in expiring:
        run.status = StageStatus.EXPIRED
    case.session.execute(
        update(Proposal)
        .where(Proposal.stage_id.in_(ids), Proposal.status.not_in(RETIRED))
        .values(status=ProposalStatus.EXPIRED, blocking=False, version=Proposal.version + 1)
    )
    case.row.epoch += 1
    case.emit(EventType.CASE_RETURNED, from_stage=record.from_stage, to_stage=record.to_stage)
    enter(case, destination, record)
    if case.row.status is CaseStatus.QUARANTINED:
        set_status(case, CaseStatus.ACTIVE)


def stop(case: Case, status: CaseStatus, reason: str) -> Case:
    """A curator's Decision to reject or quarantine the case."""
    caller = case.unit.caller
    if (case.row.status, status) != (CaseStatus.QUARANTINED, CaseStatus.REJECTED):
        case.require_open()
    role = _GOVERNANCE if _GOVERNANCE in caller.roles else case.stage.role
    caller.require_authority(role, f"stop the case at {case.stage.name}")
    close(case, status, reason)
    return case


def cancel(case: Case, reason: str) -> Case:
    """The submitter or an operator withdraws the case, which ends its workflow."""
    if case.row.status is not CaseStatus.QUARANTINED:
        case.require_open()
    if case.unit.caller.name != case.row.submitted_by:
        case.unit.caller.require(Privilege.OPERATE)
    close(case, CaseStatus.WITHDRAWN, reason)
    return case
