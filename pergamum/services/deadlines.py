"""Everything that falls due with time. A workflow calls this, and sleeps in between."""

from collections.abc import Callable, Set
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

import structlog

from pergamum.domain.actors import ScopeKind
from pergamum.domain.deadlines import NextDeadline
from pergamum.domain.events import EventType
from pergamum.services.change import reminders
from pergamum.services.gator.intake import flushing
from pergamum.services.hecate.exceptions import announce_expiries
from pergamum.services.licensing import expiry
from pergamum.services.retention import deadlines as retention
from pergamum.services.runtime import Runtime
from pergamum.services.scopes import own_scope
from pergamum.services.unit import system_caller, transaction
from pergamum.services.work.deadlines import sound_alerts

log = structlog.get_logger()
_AFTER_A_FAULT = timedelta(minutes=1)
_SOONEST, _LATEST = timedelta(seconds=1), timedelta(days=365)


class Source(NamedTuple):
    """`meet` does what is due, once however often it is called, and says when more will be."""

    meet: Callable[[Runtime, UUID], datetime | None]
    woken_by: Set[EventType]


SOURCES: list[Source] = [
    Source(sound_alerts, {EventType.CAPTURE_COMPLETED, EventType.TASK_CHANGED}),
    Source(announce_expiries, {EventType.EXCEPTION_GRANTED}),
    Source(reminders.remind, {EventType.FOLLOW_UP_OPENED}),
    Source(expiry.announce_expiries, {EventType.RIGHTS_APPROVED, EventType.RIGHTS_RENEWED}),
    Source(retention.meet, retention.WOKEN_BY),
]
OWNER_SOURCES: list[Source] = [Source(flushing.meet, frozenset())]
MOVING = frozenset(kind for source in SOURCES for kind in source.woken_by)


def meet(runtime: Runtime, scope_id: UUID) -> NextDeadline:
    with transaction(runtime, system_caller(scope_id)) as unit:
        sources = OWNER_SOURCES if own_scope(unit).kind is ScopeKind.OWNER else SOURCES
    times = [due for source in sources if (due := _next_due(source, runtime, scope_id))]
    if not times:
        return NextDeadline(seconds=None)
    left = max(_SOONEST, min(min(times) - runtime.clock(), _LATEST))
    return NextDeadline(seconds=left.total_seconds())


def _next_due(source: Source, runtime: Runtime, scope_id: UUID) -> datetime | None:
    """One source that fails must not hold up the others."""
    try:
        return source.meet(runtime, scope_id)
    except Exception:
        log.exception("deadline_failed", source=source.meet.__module__, scope=str(scope_id))
        return runtime.clock() + _AFTER_A_FAULT
