"""Stored Findings, and until when each is excepted."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import or_, select
from sqlalchemy.dialects.postgresql import distinct_on

from pergamum.db import tables as t
from pergamum.db.moments import NOW
from pergamum.domain.findings import Finding, FindingLocator
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.hecate import FindingView
from pergamum.services.cases.current import CASE_ID, RUN_ID, Case, standing
from pergamum.services.hecate.cover import in_force, lapsed
from pergamum.services.pages import Window

_REOPENED = (
    standing(t.Finding)
    .where(t.Finding.case_id == CASE_ID, t.Finding.stage_id != RUN_ID, lapsed(NOW))
    .order_by(t.Finding.id)
)
_EXCEPTED = (
    standing(t.GateException)
    .where(t.GateException.case_id == CASE_ID, in_force(NOW))
    .join(t.Finding, t.Finding.id == t.GateException.finding_id)
    .with_only_columns(t.Finding.code, t.Finding.pdf_page, t.GateException.expires_at)
    .order_by(t.GateException.expires_at)
)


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
    if not whole_case:
        return tuple(map(_finding, case.rows_here(t.Finding, without="execution_id")))
    rows = case.all(case.live(t.Finding).filter_by(execution_id=None).order_by(t.Finding.id))
    return tuple(map(_finding, rows))


def standing_findings(case: Case, *, whole_case: bool) -> tuple[Finding, ...]:
    """The steps' Findings, and those that an earlier stage passed on an exception now ended."""
    own = step_findings(case, whole_case=whole_case)
    if case.lacks(t.GateException):
        return own
    asked = {"id": case.row.id, "run": case.run.id, "now": case.unit.now}
    stages = {run.id: run.name for run in case.runs}
    reopened = {
        _finding(row): stages[row.stage_id] for row in case.session.scalars(_REOPENED, asked)
    }
    return (
        *(_reopened(one, stage) for one, stage in reopened.items()),
        *(one for one in own if one not in reopened),
    )


def _reopened(finding: Finding, stage: str) -> Finding:
    words = {
        "message": f"{stage} was approved on an exception that has ended. {finding.message}",
        "remedy": f"Have a new exception granted, or return the case to {stage} and mend it.",
    }
    return finding.model_copy(update=words)


def exceptions(case: Case) -> dict[tuple[str, int | None], datetime]:
    """The Finding codes and pages that are excepted now, and until when."""
    if case.lacks(t.GateException):
        return {}
    rows = case.session.execute(_EXCEPTED, {"id": case.row.id, "now": case.unit.now})
    return {(code, page): until for code, page, until in rows}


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
