"""Reminds of follow-ups that fall due. The event that it leaves keeps it from doing so twice."""

from datetime import datetime, timedelta
from uuid import UUID

from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.audit import AuditKind
from pergamum.domain.events import EventType
from pergamum.services import audit
from pergamum.services.cases.current import Case
from pergamum.services.change.open_work import follow_ups, is_open
from pergamum.services.runtime import Runtime
from pergamum.services.unit import system_caller, transaction

_WARNING = timedelta(days=3)


def remind(runtime: Runtime, scope_id: UUID) -> datetime | None:
    waiting = follow_ups().where(is_open(), t.FollowUp.due_at.is_not(None))
    waiting = waiting.where(~_reminders(EventType.FOLLOW_UP_OVERDUE).exists())
    with transaction(runtime, system_caller(scope_id)) as unit:
        rows = unit.session.scalars(waiting).all()
    due = [(row, row.due_at) for row in rows if row.due_at]
    for row, due_at in due:
        if due_at <= unit.now:
            _tell(runtime, row, due_at, EventType.FOLLOW_UP_OVERDUE)
        elif due_at - _WARNING <= unit.now:
            _tell(runtime, row, due_at, EventType.FOLLOW_UP_DUE_SOON)
    times = (time for _, due_at in due for time in (due_at - _WARNING, due_at))
    return min((time for time in times if time > unit.now), default=None)


def _reminders(kind: EventType) -> Select[t.Event]:
    return select(t.Event).where(
        t.Event.case_id == t.FollowUp.case_id,
        t.Event.aggregate_id == t.FollowUp.public_id,
        t.Event.event_type == kind,
    )


def _tell(runtime: Runtime, row: t.FollowUp, due_at: datetime, kind: EventType) -> None:
    untold = follow_ups().where(t.FollowUp.id == row.id, is_open(), ~_reminders(kind).exists())
    with transaction(runtime, system_caller(row.scope_id)) as unit:
        case = Case.touch(unit, row.case_id).lock()
        if case.count(untold):
            case.emit(kind, row.public_id, role=row.role, due_at=due_at.isoformat())
            unit.subject = row.public_id
            audit.record(unit, AuditKind.CHANGE, "remind_of_follow_up")
