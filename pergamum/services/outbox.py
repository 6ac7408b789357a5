"""The outbox, as the relay sees it: events to number, and workflows to wake."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import ARRAY, Uuid, any_, bindparam, select, update
from sqlalchemy.orm import Session
from uuid_utils.compat import uuid7

from pergamum.db.connection import APPLICATION_ROLE, configure
from pergamum.db.tables import Event, IngestCase, OutboxEvent, Scope
from pergamum.domain.actors import ScopeKind
from pergamum.domain.cases import CLOSED, CaseStatus
from pergamum.domain.events import TURNING, UPKEEPING, WAKING, EventType
from pergamum.domain.runs import CaseRef, CaseRun
from pergamum.services import deadlines
from pergamum.services.cases.current import Case
from pergamum.services.gator import turns
from pergamum.services.gator.owner import Owner
from pergamum.services.notifications.dispatch import dispatch
from pergamum.services.pacing import pace_of
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction
from pergamum.services.work.deadlines import falls_due_soon

_BATCH = 500
_WAITING = OutboxEvent.relayed_at.is_(None)
_SCOPES = select(OutboxEvent.scope_id).where(_WAITING).distinct()
_OLDEST = (
    select(OutboxEvent, Event).join(Event).where(_WAITING).order_by(OutboxEvent.id).limit(_BATCH)
)
_RELAYED = (
    update(OutboxEvent)
    .where(OutboxEvent.id == any_(bindparam("entries", type_=ARRAY(Uuid))))
    .values(relayed_at=bindparam("now"))
)


@dataclass(frozen=True)
class Wake:
    run: CaseRun
    closed: bool
    due: bool  # it waits for a worker, and not for a person


@dataclass(frozen=True)
class Batch:
    scope_id: UUID
    entries: list[UUID]
    wakes: list[Wake]
    upkeep_due: bool
    deadlines_moved: bool
    supersedes: bool
    memory: turns.Wakes | None

    @property
    def is_full(self) -> bool:
        return len(self.entries) == _BATCH


def scopes_with_events(runtime: Runtime) -> list[UUID]:
    with Session(runtime.engine) as session, session.begin():
        configure(session, role=APPLICATION_ROLE, scope=uuid7(), relay="on")
        return list(session.scalars(_SCOPES))


def take(runtime: Runtime, scope_id: UUID) -> Batch:
    """Numbers and dispatches the oldest events, once. They are taken until `mark_relayed`."""
    with _as_relay(runtime, scope_id) as unit:
        scope = unit.session.get_one(Scope, scope_id, with_for_update={"key_share": True})
        owner = Owner.of(unit) if scope.kind is ScopeKind.OWNER else None
        rows = unit.session.execute(_OLDEST).all()
        new = [(entry, event) for entry, event in rows if entry.position is None]
        for entry, _ in new:
            scope.feed_position += 1
            entry.position = scope.feed_position
        dispatch(unit, [event for _, event in new])
        waking = WAKING | {EventType.CASE_CREATED}
        cases = dict.fromkeys(event.case_id for _, event in rows if event.event_type in waking)
        wakes = [_wake(Case.of(unit, case_id)) for case_id in cases]
        kinds = {event.event_type for _, event in rows}
        entered = {x.case_id for _, x in rows if x.event_type is EventType.STAGE_ENTERED}
        repaired = [x.aggregate_id for _, x in rows if x.event_type is EventType.WINDOW_REPAIRED]
        return Batch(
            scope_id,
            [entry.id for entry, _ in rows],
            wakes,
            upkeep_due=bool(kinds & UPKEEPING),
            deadlines_moved=bool(kinds & deadlines.MOVING)
            or any(falls_due_soon(Case.of(unit, one)) for one in entered),
            supersedes=EventType.DOCUMENT_SUPERSEDED in kinds,
            memory=turns.wakes(owner, repaired) if owner and kinds & TURNING else None,
        )


def mark_relayed(runtime: Runtime, batch: Batch) -> None:
    with _as_relay(runtime, batch.scope_id) as unit:
        # The same lock as in `take` keeps two relays from locking entries in different orders.
        unit.session.get_one(Scope, batch.scope_id, with_for_update={"key_share": True})
        unit.session.connection().execute(_RELAYED, {"entries": batch.entries, "now": unit.now})


def open_cases(runtime: Runtime, scope_id: UUID) -> list[Wake]:
    with _as_relay(runtime, scope_id) as unit:
        cases = unit.session.scalars(select(IngestCase).where(IngestCase.status.not_in(CLOSED)))
        return [_wake(Case.of(unit, row.id)) for row in cases.all()]


def open_memory(runtime: Runtime, scope_id: UUID) -> turns.Wakes | None:
    with _as_relay(runtime, scope_id) as unit:
        is_owners = unit.session.get_one(Scope, scope_id).kind is ScopeKind.OWNER
        return turns.wakes(Owner.of(unit)) if is_owners else None


@contextmanager
def _as_relay(runtime: Runtime, scope_id: UUID) -> Iterator[Unit]:
    with transaction(runtime, system_caller(scope_id, "Relay")) as unit:
        yield unit


def _wake(case: Case) -> Wake:
    run = CaseRun(
        case=CaseRef(scope_id=case.row.scope_id, case_id=case.row.public_id),
        tenant=case.session.get_one(Scope, case.row.scope_id).name,
        plan=case.plan,
        plan_digest=case.plan.digest,
        pace=pace_of(case.unit.runtime.settings),
    )
    return Wake(run, case.row.status in CLOSED, case.row.status is CaseStatus.ACTIVE)
