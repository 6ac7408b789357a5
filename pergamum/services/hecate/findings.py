"""Stored Findings, and the exceptions that cover them for a time."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import or_, select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.db import tables as t
from pergamum.domain.actors import Role
from pergamum.domain.cases import StageStatus
from pergamum.domain.duties import require_not_submitter
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.findings import Finding, FindingLocator, Severity
from pergamum.domain.hecate.gate import EXCEPTABLE
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.hecate import FindingView, GrantException
from pergamum.services.cases.current import Case, by_id
from pergamum.services.pages import Window
from pergamum.services.unit import Unit

_LONGEST_EXCEPTION = timedelta(days=366)


def record_findings(
    case: Case, stage_id: UUID, findings: Iterable[Finding], execution_id: UUID | None = None
) -> None:
    case.session.add_all(
        t.Finding(
            case_id=case.row.id,
            stage_id=stage_id,
            execution_id=execution_id,
            **finding.model_dump(include={"code", "severity", "message", "remedy"}),
            pdf_page=finding.locator.pdf_page,
            address=finding.locator.address,
        )
        for finding in findings
    )


def step_findings(case: Case, *, whole_case: bool) -> tuple[Finding, ...]:
    query = case.live(t.Finding) if whole_case else case.here(t.Finding)
    rows = case.all(query.filter_by(execution_id=None).order_by(t.Finding.id))
    return tuple(map(_finding, rows))


def exceptions(case: Case) -> dict[tuple[str, int | None], datetime]:
    """The Finding codes and pages that are excepted now, and until when."""
    granted = case.live(t.GateException).where(t.GateException.expires_at > case.unit.now)
    covered = {}
    for exception in case.all(granted.order_by(t.GateException.expires_at)):
        finding = case.session.get_one(t.Finding, exception.finding_id)
        covered[finding.code, finding.pdf_page] = exception.expires_at
    return covered


def list_findings(case: Case, window: Window, code: str | None = None) -> Page[FindingView]:
    """The steps' Findings, and those of each stage's latest Gate."""
    execution = t.ValidationExecution
    latest = (
        select(execution.id)
        .filter_by(case_id=case.row.id)
        .ext(distinct_on(execution.stage_id))
        .order_by(execution.stage_id, execution.id.desc())
    )
    query = case.live(t.Finding).where(
        or_(t.Finding.execution_id.is_(None), t.Finding.execution_id.in_(latest))
    )
    if code:
        query = query.where(t.Finding.code == code)
    return window.page(case.unit, t.Finding, query, lambda rows: present_findings(case, rows))


def grant_exception(unit: Unit, finding_id: str, request: GrantException) -> tuple[Case, t.Finding]:
    finding = by_id(unit, t.Finding, t.Finding.public_id, finding_id)
    case = Case.touch(unit, finding.case_id).change()
    case.require_open()
    unit.caller.require_authority(Role.KNOWLEDGE_GOVERNANCE_APPROVER, "grant an exception")
    require_not_submitter(unit.caller, case.row.submitted_by, case.row.risk)
    run = unit.session.get_one(t.WorkflowStage, finding.stage_id)
    if run.status is StageStatus.EXPIRED or finding.severity is not Severity.BLOCKING:
        raise Conflict(f"{finding_id} blocks nothing.")
    if run.halted or (finding.execution_id and finding.code not in EXCEPTABLE):
        raise Conflict(f"No exception can cover {finding.code}. {finding.remedy or ''}".strip())
    if not unit.now < request.expires_at <= unit.now + _LONGEST_EXCEPTION:
        raise Invalid("An exception must expire in the future, and within a year.")
    exception = t.GateException(
        case_id=case.row.id,
        stage_id=run.id,
        finding_id=finding.id,
        reason=request.reason,
        granted_by=unit.caller.name,
        expires_at=request.expires_at,
    )
    unit.add(exception)
    return case, finding


def present_findings(case: Case, rows: Sequence[t.Finding]) -> list[FindingView]:
    stages, excepted = {run.id: run.name for run in case.runs}, exceptions(case)
    return [
        FindingView(
            **dict(_finding(row)),
            finding_id=row.public_id,
            stage=stages[row.stage_id],
            excepted_until=excepted.get((row.code, row.pdf_page)),
        )
        for row in rows
    ]


def _finding(row: t.Finding) -> Finding:
    return Finding(
        code=row.code,
        severity=row.severity,
        message=row.message,
        remedy=row.remedy,
        locator=FindingLocator(pdf_page=row.pdf_page, address=row.address),
    )
