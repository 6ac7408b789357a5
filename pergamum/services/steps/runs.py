"""A case's run as its workflow and its operator see it: progress, attempts and dead letters."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db.tables import DeadLetter, IngestCase, StepAttempt
from pergamum.domain.actors import Privilege
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import CaseStatus
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.runs import CaseRef, Progress, StepFailure
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.operations import AttemptView, DeadLetterView
from pergamum.services import audit
from pergamum.services.cases.current import Case, standing
from pergamum.services.cases.status import dead_letter, settle, steps_due, waiting_for
from pergamum.services.pages import Window
from pergamum.services.runtime import Runtime
from pergamum.services.steps.job import as_worker
from pergamum.services.steps.runner import is_due
from pergamum.services.unit import Unit


def read_progress(runtime: Runtime, ref: CaseRef) -> Progress:
    with as_worker(runtime, ref, snapshot=True) as case:
        status = case.row.status
        return Progress(
            stage=case.row.stage,
            epoch=case.row.epoch,
            status=status,
            waiting_for=waiting_for(case),
            dead_letter=status is CaseStatus.BLOCKED and dead_letter(case) is not None,
            due=steps_due(case) if status is CaseStatus.ACTIVE else {},
        )


def record_dead_letter(runtime: Runtime, failure: StepFailure) -> None:
    step = failure.call.step
    with as_worker(runtime, failure.call.case) as case:
        if not is_due(case.lock(), failure.call):
            return
        letter = case.unit.add(DeadLetter(**case.change().owning, step=step, cause=failure.cause))
        case.emit(EventType.CASE_DEAD_LETTERED, letter.public_id, step=step)
        settle(case)
        audit.record(case.unit, AuditKind.CHANGE, "record_dead_letter")


def redrive(case: Case) -> Case:
    case.unit.caller.require(Privilege.OPERATE)
    case.require_open()
    if (letter := dead_letter(case)) is None:
        raise Conflict(f"{case.row.public_id} has no dead letter; it awaits {waiting_for(case)}.")
    letter.redriven_by = case.unit.caller.name
    case.emit(EventType.CASE_REDRIVEN, letter.public_id, step=letter.step)
    return case


def list_dead_letters(unit: Unit, window: Window) -> Page[DeadLetterView]:
    def present(rows: Sequence[DeadLetter]) -> list[DeadLetterView]:
        return [
            DeadLetterView(
                dead_letter_id=row.public_id,
                case_id=unit.session.get_one(IngestCase, row.case_id).public_id,
                step=row.step,
                cause=row.cause,
                recorded_at=row.recorded_at,
            )
            for row in rows
        ]

    unit.caller.require(Privilege.OPERATE)
    waiting = standing(DeadLetter).filter_by(redriven_by=None).join(IngestCase)
    query = waiting.where(IngestCase.status == CaseStatus.BLOCKED)
    return window.page(unit, DeadLetter, query, present)


def list_attempts(case: Case, window: Window) -> Page[AttemptView]:
    case.unit.caller.require(Privilege.OPERATE)
    query = select(StepAttempt).filter_by(case_id=case.row.id)
    return window.page(
        case.unit, StepAttempt, query, lambda rows: list(map(AttemptView.model_validate, rows))
    )
