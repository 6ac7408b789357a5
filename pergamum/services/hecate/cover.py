"""Which Findings exceptions cover now, and what rested on a cover that has ended, as SQL."""

from uuid import UUID

from sqlalchemy import ColumnElement, Select, and_, exists, or_, select
from sqlalchemy.orm import aliased

from pergamum.db import tables as t
from pergamum.db.moments import Moment
from pergamum.domain.cases import StageStatus
from pergamum.domain.findings import Severity
from pergamum.domain.hecate.gate import Outcome
from pergamum.services.cases.current import Case

_COVERED, _ITS_RUN = aliased(t.Finding, name="covered"), aliased(t.WorkflowStage, name="its_run")
_RESTING = aliased(t.ConformanceReceipt, name="resting")
UNENDED = ~exists().where(t.ExceptionEnd.exception_id == t.GateException.id)


def in_force(now: Moment) -> ColumnElement[bool]:
    return and_(t.GateException.expires_at > now, UNENDED)


def _exceptions_of_finding() -> Select[UUID]:
    """An exception covers a code on a page, since each run of a Gate finds it anew."""
    return (
        select(t.GateException.id)
        .join(_COVERED, _COVERED.id == t.GateException.finding_id)
        .join(_ITS_RUN, _ITS_RUN.id == t.GateException.stage_id)
        .where(
            _ITS_RUN.status != StageStatus.EXPIRED,
            t.GateException.case_id == t.Finding.case_id,
            _COVERED.code == t.Finding.code,
            _COVERED.pdf_page.is_not_distinct_from(t.Finding.pdf_page),
        )
        .correlate(t.Finding)
    )


ONCE_COVERED = _exceptions_of_finding().exists()


def uncovered(now: Moment) -> ColumnElement[bool]:
    """Of a query's Finding."""
    return ~_exceptions_of_finding().where(in_force(now)).exists()


def _passed_over(receipt: type[t.ConformanceReceipt]) -> ColumnElement[bool]:
    """The receipt's Gate passed, though the query's Finding blocks."""
    finding = t.Finding
    of_step = and_(finding.execution_id.is_(None), finding.id < receipt.id)
    return and_(
        finding.severity == Severity.BLOCKING,
        receipt.outcome == Outcome.CONDITIONAL_PASS,
        receipt.stage_id == finding.stage_id,
        or_(of_step, finding.execution_id == receipt.execution_id),
    )


def lapsed(now: Moment) -> ColumnElement[bool]:
    """A stage was approved over the query's Finding, and no exception covers it any more."""
    last = (
        select(t.StageApproval.receipt_id)
        .join(_ITS_RUN, _ITS_RUN.id == t.StageApproval.stage_id)
        .where(_ITS_RUN.id == t.Finding.stage_id, _ITS_RUN.status == StageStatus.APPROVED)
        .order_by(t.StageApproval.id.desc())
        .limit(1)
        .correlate(t.Finding)
    )
    rested = select(_RESTING.id).where(
        _RESTING.id == last.scalar_subquery(), _passed_over(_RESTING)
    )
    blocks = t.Finding.severity == Severity.BLOCKING
    return and_(blocks, rested.correlate(t.Finding).exists(), uncovered(now))


def lapsed_receipts(case: Case, exception_id: UUID | None = None) -> Select[t.ConformanceReceipt]:
    """The receipts of passes that would fail now, for want of any exception or of this one."""
    receipt = t.ConformanceReceipt
    bare = select(t.Finding.id).where(_passed_over(receipt), uncovered(case.unit.now))
    if exception_id:
        bare = bare.where(
            _exceptions_of_finding().filter(t.GateException.id == exception_id).exists()
        )
    return case.live(receipt).where(bare.correlate(receipt).exists()).order_by(receipt.id)
