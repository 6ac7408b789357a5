"""Exceptions: each lets one blocking Finding pass, until it expires or is revoked."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import ENDED, StageStatus
from pergamum.domain.duties import require_not_submitter
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.findings import FindingLocator, Severity
from pergamum.domain.hecate.gate import EXCEPTABLE
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.hecate import ExceptionView, GrantException
from pergamum.domain.work import Term, check_expiry, term_of
from pergamum.services import audit
from pergamum.services.cases.current import Case, standing
from pergamum.services.hecate.cover import UNENDED, in_force, lapsed_receipts
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction
from pergamum.services.work.authority import require_independent

_LONGEST = timedelta(days=366)


def grant(unit: Unit, finding_id: str, request: GrantException) -> tuple[Case, t.Finding]:
    finding = by_id(unit, t.Finding, t.Finding.public_id, finding_id)
    case = _as_approver(Case.touch(unit, finding.case_id).change())
    case.require_open()
    require_not_submitter(unit.caller, case.row.submitted_by, case.row.risk)
    require_independent(case, case.row.submitted_by, "submitted this case")
    run = unit.session.get_one(t.WorkflowStage, finding.stage_id)
    if run.status is StageStatus.EXPIRED or finding.severity is not Severity.BLOCKING:
        raise Conflict(f"{finding_id} blocks nothing.")
    if run.halted or (finding.execution_id and finding.code not in EXCEPTABLE):
        raise Conflict(f"No exception can cover {finding.code}. {finding.remedy or ''}".strip())
    check_expiry("An exception", request.expires_at, unit.now, _LONGEST)
    exception = t.GateException(
        case_id=case.row.id,
        stage_id=run.id,
        finding_id=finding.id,
        reason=request.reason,
        granted_by=unit.caller.name,
        expires_at=request.expires_at,
    )
    _tell(case, unit.add(exception), EventType.EXCEPTION_GRANTED)
    return case, finding


def revoke(unit: Unit, exception_id: str, reason: str) -> ExceptionView:
    row = by_id(unit, t.GateException, t.GateException.public_id, exception_id)
    case = _as_approver(Case.touch(unit, row.case_id).change())
    if (status := _present(unit, [row])[0].status) is not Term.IN_FORCE:
        raise Conflict(f"{exception_id} is already {status}.")
    _end(case, row, reason)
    return _present(unit, [row])[0]


def list_exceptions(
    unit: Unit, window: Window, case: Case | None, *, only_in_force: bool
) -> Page[ExceptionView]:
    unit.caller.require(Privilege.VALIDATE)
    query = select(t.GateException)
    if only_in_force:
        query = standing(t.GateException).where(in_force(unit.now))
    if case:
        query = query.where(t.GateException.case_id == case.row.id)
    return window.page(unit, t.GateException, query, lambda rows: _present(unit, rows))


def announce_expiries(runtime: Runtime, scope_id: UUID) -> datetime | None:
    """A Gate closes by the clock alone. This tells people, and returns the next expiry."""
    unended, expiry = standing(t.GateException).where(UNENDED), t.GateException.expires_at
    while True:
        with transaction(runtime, system_caller(scope_id)) as unit:
            first = unit.session.scalar(unended.order_by(expiry).limit(1))
            if first is None or first.expires_at > unit.now:
                return first.expires_at if first else None
            case = Case.touch(unit, first.case_id).lock()
            if case.count(unended.where(t.GateException.id == first.id)):
                unit.subject = first.public_id
                _end(case, first, None)
                audit.record(unit, AuditKind.CHANGE, "expire_exception")


def _as_approver(case: Case) -> Case:
    case.unit.caller.require_person()
    case.unit.caller.require(Privilege.CREATE_EXCEPTION)
    return case


def _end(case: Case, row: t.GateException, reason: str | None) -> None:
    name = case.unit.caller.name if reason else None
    owning = {"case_id": row.case_id, "stage_id": row.stage_id}
    case.unit.add(t.ExceptionEnd(**owning, exception_id=row.id, revoked_by=name, reason=reason))
    _tell(case, row, EventType.EXCEPTION_REVOKED if reason else EventType.EXCEPTION_EXPIRED)
    if case.row.status in ENDED:
        return
    stages = {run.id: run.name for run in case.runs}
    for receipt in case.all(lapsed_receipts(case, row.id)):
        stage = stages[receipt.stage_id]
        case.emit(EventType.RECEIPT_EXPIRED, receipt.public_id, stage=stage, cause="exception")


def _tell(case: Case, row: t.GateException, event: EventType) -> None:
    case.emit(
        event,
        row.public_id,
        stage=case.session.get_one(t.WorkflowStage, row.stage_id).name,
        finding=case.session.get_one(t.Finding, row.finding_id).public_id,
        granted_by=row.granted_by,
        expires_at=row.expires_at.isoformat(),
    )


def _present(unit: Unit, rows: Sequence[t.GateException]) -> list[ExceptionView]:
    exception, end = t.GateException, t.ExceptionEnd
    query = (
        select(exception, t.Finding, t.WorkflowStage, t.IngestCase.public_id, end)
        .join(t.Finding, t.Finding.id == exception.finding_id)
        .join(t.WorkflowStage, t.WorkflowStage.id == exception.stage_id)
        .join(t.IngestCase, t.IngestCase.id == exception.case_id)
        .outerjoin(end, end.exception_id == exception.id)
        .where(exception.id.in_([row.id for row in rows]))
    )
    return [
        ExceptionView(
            exception_id=row.public_id,
            case_id=case_id,
            stage=run.name,
            finding_id=finding.public_id,
            code=finding.code,
            locator=FindingLocator(pdf_page=finding.pdf_page, address=finding.address),
            reason=row.reason,
            granted_by=row.granted_by,
            granted_at=row.recorded_at,
            expires_at=row.expires_at,
            status=_status(unit, row, run, ended),
            revoked_by=ended and ended.revoked_by,
            revocation_reason=ended and ended.reason,
        )
        for row, finding, run, case_id, ended in unit.session.execute(query.order_by(exception.id))
    ]


def _status(
    unit: Unit, row: t.GateException, run: t.WorkflowStage, ended: t.ExceptionEnd | None
) -> Term:
    """Rework ends an exception along with the run whose Finding it covered."""
    status = term_of(row.expires_at, unit.now, revoked=bool(ended and ended.revoked_by))
    over = ended or run.status is StageStatus.EXPIRED
    return Term.EXPIRED if over and status is Term.IN_FORCE else status
