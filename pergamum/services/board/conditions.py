"""Where cases stand, as SQL over a case, the current run of its stage and that run's task."""

from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, ScalarSelect, Select, and_, exists, func, or_, select
from sqlalchemy.orm import aliased

from pergamum.db import tables as t
from pergamum.db.moments import NOW, Moment
from pergamum.domain.cases import CLOSED, CaseStatus, StageStatus
from pergamum.domain.hecate.work_rules import HOLDING
from pergamum.services.hecate import cover
from pergamum.services.unit import Unit
from pergamum.services.work.authority import in_force

CASE, RUN, TASK = t.IngestCase, aliased(t.WorkflowStage, name="run"), t.WorkflowTask
_LATER = aliased(t.Proposal, name="later")
IS_OPEN = CASE.status.in_(sorted({*CaseStatus} - CLOSED))  # no index serves NOT IN


def of_runs(*columns: Any) -> Select[Any]:
    current = and_(RUN.case_id == CASE.id, RUN.name == CASE.stage, stands(RUN))
    return select(*columns).select_from(CASE).join(RUN, current)


def of_cases(*columns: Any) -> Select[Any]:
    return of_runs(*columns).join(TASK, TASK.stage_id == RUN.id)


def stands(run: type[t.WorkflowStage]) -> ColumnElement[bool]:
    return run.status != StageStatus.EXPIRED


def _unchanged_since(row: type[t.ConformanceReceipt | t.StageApproval]) -> ColumnElement[bool]:
    """Nothing that a Gate checks was written after the row. Ids run in the order of time."""
    later = (
        exists().where(table.stage_id == row.stage_id, table.id > row.id).correlate_except(table)
        for table in (t.ReviewDecision, _LATER, t.StepEffect)
    )
    return ~or_(*later)


def gate_receipt(column: Any) -> ScalarSelect[Any]:
    """A column of the latest receipt of the run's Gate, unless the stage has changed since."""
    receipt, exception = t.ConformanceReceipt, aliased(t.GateException, name="since")
    excepted = exists().where(
        exception.case_id == CASE.id,
        exception.id > receipt.id,
        exception.expires_at > NOW,
        ~exists().where(t.ExceptionEnd.exception_id == exception.id),
    )
    query = _latest_receipts(column).where(
        or_(RUN.status == StageStatus.APPROVED, ~excepted.correlate_except(exception))
    )
    return query.scalar_subquery()


def _latest_receipts(column: Any) -> Select[Any]:
    receipt = t.ConformanceReceipt
    query = select(column).where(
        receipt.stage_id == RUN.id, receipt.execution_id.is_not(None), _unchanged_since(receipt)
    )
    return query.order_by(receipt.id.desc()).limit(1).correlate_except(receipt)


def finding_stands() -> ColumnElement[bool]:
    """Under no exception, and made by the current run's steps or by its latest Gate, or passed
    over by an earlier stage. What holds the task has its own marks on a card."""
    finding = t.Finding
    latest = gate_receipt(t.ConformanceReceipt.execution_id)
    made = or_(finding.execution_id.is_(None), finding.execution_id == latest)
    here = and_(finding.stage_id == RUN.id, made, cover.uncovered(NOW))
    earlier = and_(IS_OPEN, finding.stage_id != RUN.id, cover.lapsed(NOW))
    return and_(finding.case_id == CASE.id, finding.code.not_in(HOLDING), or_(here, earlier))


@cache
def approvers() -> Select[str]:
    approval = t.StageApproval
    query = select(approval.actor).where(approval.stage_id == RUN.id, _unchanged_since(approval))
    return query.correlate_except(approval)


def dead_letter(column: Any) -> Select[Any]:
    query = select(column).where(
        t.DeadLetter.stage_id == RUN.id,
        t.DeadLetter.redriven_by.is_(None),
        CASE.status == CaseStatus.BLOCKED,
    )
    return query.limit(1).correlate_except(t.DeadLetter)


def overdue(now: Moment) -> ColumnElement[bool]:
    return and_(IS_OPEN, TASK.due_at < now)


def awaits_caller(unit: Unit) -> ColumnElement[bool]:
    """A second approval awaits the Role's other holders, whoever has the task."""
    name, roles = unit.caller.name, sorted(unit.caller.roles)
    escalated = exists().where(t.Proposal.stage_id == RUN.id, t.Proposal.escalated_to.in_(roles))
    half_approved = and_(CASE.status == CaseStatus.WAITING, approvers().exists())
    seconds = ~approvers().where(t.StageApproval.actor == name).exists()
    holds = and_(~half_approved, func.coalesce(TASK.assigned_to, name) == name)
    reviews = and_(
        CASE.status != CaseStatus.NEW,
        TASK.required_role.in_(roles),
        or_(holds, and_(half_approved, seconds)),
    )
    uploads = and_(CASE.status == CaseStatus.NEW, CASE.submitted_by == name)
    lent = exists().where(
        t.Delegation.stage_id == RUN.id, t.Delegation.delegate == name, in_force(unit.now)
    )
    asked = exists().where(
        t.ReviewRequest.stage_id == RUN.id,
        t.ReviewRequest.reviewer == name,
        t.ReviewRequest.verdict.is_(None),
        t.ReviewRequest.cancelled_by.is_(None),
    )
    raised = TASK.escalated_to.in_(roles)
    return and_(IS_OPEN, or_(reviews, uploads, escalated, lent, asked, raised))
