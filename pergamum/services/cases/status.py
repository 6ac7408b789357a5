"""What a case is waiting for, and the state that follows from it."""

from sqlalchemy import select

from pergamum.db.tables import (
    CaseClosure,
    Consultation,
    DeadLetter,
    Proposal,
    StepEffect,
    Transformation,
)
from pergamum.domain.cases import CLOSED, CaseStatus, StageStatus, Standing
from pergamum.domain.events import EventType
from pergamum.domain.extraction import PageRange
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.steps import Step
from pergamum.services.cases.current import RUN_ID, Case, counting
from pergamum.services.hecate.subjects import current_approvals

_HERE = select(Proposal).where(Proposal.stage_id == RUN_ID)
_HOLDING_UP = counting(
    _HERE.filter_by(blocking=True), _HERE.filter_by(status=ProposalStatus.EVIDENCE_REQUESTED)
)


def steps_due(case: Case) -> dict[Step, tuple[PageRange | None, ...]]:
    effects = case.rows_here(StepEffect)
    due: dict[Step, tuple[PageRange | None, ...]] = {}
    for step in case.stage.steps:
        done = [effect for effect in effects if effect.step == step]
        if step is Step.EXTRACT_PAGES:
            due[step] = _unread_ranges(case, done)
        elif not done:
            due[step] = (None,)
    if case.rows_here(Consultation, without="finished_at"):
        due[Step.CONSULT_MODEL] = (None,)
    return {step: parts for step, parts in due.items() if parts}


def _page_count(case: Case) -> int:
    return case.all(case.live(Transformation).limit(1))[0].page_count


def _unread_ranges(case: Case, done: list[StepEffect]) -> tuple[PageRange, ...]:
    pages, size = _page_count(case), case.unit.runtime.settings.pages_per_range
    read = sorted((effect.first_page or 0, effect.last_page or 0) for effect in done)
    ranges, start = [], 1
    for first, last in [*read, (pages + 1, pages + 1)]:
        ranges += [
            PageRange(first=page, last=min(page + size, first) - 1)
            for page in range(start, first, size)
        ]
        start = last + 1
    return tuple(ranges)


def dead_letter(case: Case) -> DeadLetter | None:
    return next(iter(case.rows_here(DeadLetter, without="redriven_by")), None)


def settle(case: Case) -> None:
    """Brings an open case's state into line with its record."""
    if case.row.status in CLOSED:
        return
    run, (blocking, asked) = case.run, case.tally(_HOLDING_UP)
    half_approved = current_approvals(case, run)
    standing = Standing(
        captured=case.capture is not None,
        obstructed=bool(run.halted or dead_letter(case) or blocking),
        steps_due=bool(steps_due(case)),
        fully_approved=run.status is StageStatus.APPROVED,
        awaits_someone_else=bool(half_approved or asked),
        reworking=run.rework_id is not None,
    )
    set_status(case, standing.status)


def set_status(case: Case, status: CaseStatus) -> None:
    if status is case.row.status:
        return
    case.row.status = status
    case.emit(EventType.CASE_STATUS_CHANGED, status=status, stage=case.row.stage)
    if status in (CaseStatus.BLOCKED, CaseStatus.QUARANTINED):
        case.emit(EventType.CASE_BLOCKED, status=status, stage=case.row.stage)
    elif status in (CaseStatus.ADMITTED, CaseStatus.REJECTED, CaseStatus.WITHDRAWN):
        case.emit(EventType.CASE_COMPLETED, status=status)


def close(case: Case, status: CaseStatus, reason: str) -> None:
    closure = CaseClosure(
        case_id=case.row.id, status=status, reason=reason, actor=case.unit.caller.name
    )
    case.unit.add(closure)
    set_status(case, status)


def waiting_for(case: Case) -> str:
    """Holds no text from the source and none that a person wrote: workflows repeat it."""
    stage, status = case.stage, case.row.status
    if status in CLOSED:
        return f"nothing: the case is {status}"
    if status is CaseStatus.NEW:
        return "the submitter to upload the source"
    if letter := dead_letter(case):
        return f"an operator to redrive or cancel: {letter.step} failed ({letter.cause})"
    if case.run.halted:
        return f"a {stage.role} to return the case for rework: a step could not run"
    if status is CaseStatus.BLOCKED:
        escalated = case.all(case.here(Proposal).filter_by(blocking=True))[0]
        return f"a {escalated.escalated_to} to decide {escalated.public_id}"
    if status is CaseStatus.ACTIVE:
        due = steps_due(case)
        unread = sum(r.last - r.first + 1 for r in due.get(Step.EXTRACT_PAGES, ()) if r)
        total = _page_count(case) if unread else 0
        done = f" ({total - unread} of {total} pages read)" if total > 1 else ""
        return f"the worker to run {', '.join(due)}{done}"
    if status is CaseStatus.APPROVED:
        return f"a {stage.role} to admit the document"
    if status is CaseStatus.WAITING and current_approvals(case, case.run):
        return f"a second {stage.role} to approve {stage.name}"
    if status is CaseStatus.WAITING:
        return "the evidence that was requested"
    return f"a {stage.role} to review {stage.name}"


def closures(case: Case) -> list[CaseClosure]:
    return case.rows(CaseClosure)
