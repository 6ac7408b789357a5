"""A task's timers: it is due soon, it is overdue, and then it is escalated."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import exists, select

from pergamum.db.tables import TaskAlert, WorkflowTask
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import CaseStatus
from pergamum.domain.events import EventType
from pergamum.domain.work import Alert
from pergamum.services import audit
from pergamum.services.board.conditions import CASE, IS_OPEN, TASK, of_cases
from pergamum.services.cases.current import Case
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction
from pergamum.services.work.authority import task_of
from pergamum.services.work.tasks import raise_to_governance

_EVENTS = {Alert.DUE_SOON: EventType.TASK_DUE_SOON, Alert.OVERDUE: EventType.TASK_OVERDUE}


def sound_alerts(runtime: Runtime, scope_id: UUID) -> datetime | None:
    """Does what is due, and returns when the next timer is."""
    while True:
        with transaction(runtime, system_caller(scope_id)) as unit:
            timers = _timers(unit)
        if not (due := {case_id for at, case_id, _ in timers if at <= unit.now}):
            return min((at for at, _, _ in timers), default=None)
        for case_id in due:
            with transaction(runtime, system_caller(scope_id)) as unit:
                _sound(Case.touch(unit, case_id).lock())


def falls_due_soon(case: Case) -> bool:
    """Whether a new task's first timer may come before the relay's sweep has set it."""
    settings = case.unit.runtime.settings
    margin = timedelta(hours=settings.due_soon_hours, seconds=2 * settings.reread_seconds)
    return task_of(case).due_at <= case.unit.now + margin


def _timers(unit: Unit, only: UUID | None = None) -> list[tuple[datetime, UUID, Alert]]:
    settings = unit.runtime.settings
    after_due = {
        Alert.DUE_SOON: -timedelta(hours=settings.due_soon_hours),
        Alert.OVERDUE: timedelta(),
        Alert.ESCALATED: timedelta(hours=settings.escalation_hours),
    }
    sounded = select(TaskAlert.id).filter_by(stage_id=TASK.stage_id, due_at=TASK.due_at)
    tasks = of_cases(
        CASE.id,
        TASK.due_at,
        *(exists(sounded.filter_by(kind=kind)).label(kind.value) for kind in after_due),
    ).where(IS_OPEN, CASE.status != CaseStatus.NEW)
    rows = unit.session.execute(tasks.where(CASE.id == only) if only else tasks).mappings()
    return [
        (row["due_at"] + offset, row["id"], kind)
        for row in rows
        for kind, offset in after_due.items()
        if not row[kind.value]
    ]


def _sound(case: Case) -> None:
    unit, task = case.unit, task_of(case)
    due = [kind for at, _, kind in _timers(unit, case.row.id) if at <= unit.now]
    for kind in due:
        unit.add(TaskAlert(**case.owning, kind=kind, due_at=task.due_at))
        if kind is Alert.ESCALATED:
            if task.escalated_to is None:
                raise_to_governance(case, task)
        elif kind is Alert.OVERDUE or Alert.OVERDUE not in due:
            _tell(case, task, _EVENTS[kind])
    if due:
        unit.subject = task.public_id
        audit.record(unit, AuditKind.CHANGE, "sound_task_alerts")


def _tell(case: Case, task: WorkflowTask, event: EventType) -> None:
    case.emit(
        event,
        task.public_id,
        stage=case.stage.name,
        role=task.required_role,
        assignee=task.assigned_to,
        due_at=task.due_at.isoformat(),
    )
