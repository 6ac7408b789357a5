"""What has happened: the event feed, the audit trail and a case's Transformations."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.wire.common import Lineage, Page
from pergamum.domain.wire.operations import AuditEntryView, CloudEvent, TransformationView
from pergamum.services.audit import entry_of
from pergamum.services.cases.current import Case
from pergamum.services.pages import Window
from pergamum.services.replies import shown
from pergamum.services.unit import Unit


def list_events(unit: Unit, after: int, limit: int, case_id: str | None) -> Page[CloudEvent]:
    scope = unit.session.get_one(t.Scope, unit.caller.scope_id)
    query = (
        select(t.OutboxEvent.position, t.Event, t.IngestCase.public_id)
        .join(t.Event, t.Event.id == t.OutboxEvent.event_id)
        .join(t.IngestCase, t.IngestCase.id == t.Event.case_id)
        .where(t.OutboxEvent.position > after)
    )
    if case_id:
        query = query.where(t.Event.case_id == Case.read(unit, case_id).row.id)
    rows = unit.session.execute(query.order_by(t.OutboxEvent.position).limit(limit + 1)).all()
    events = [cloud_event(scope, *row) for row in rows[:limit]]
    return Page(items=events, next_cursor=events[-1].sequence if len(rows) > limit else None)


def cloud_event(scope: t.Scope, position: int | None, event: t.Event, case: str) -> CloudEvent:
    return CloudEvent(
        id=str(event.id),
        source=f"urn:pergamum:scope:{scope.id}",
        type=event.event_type,
        subject=event.aggregate_id,
        time=event.valid_at,
        data=event.payload,
        sequence=f"{position:012}",  # CloudEvents compares sequences as text
        recordedtime=event.recorded_at,
        aggregateversion=event.aggregate_version,
        caseid=case,
        actor=event.actor,
        tenant=scope.tenant,
        operator=scope.operator,
        payloaddigest=event.payload_digest,
        module=event.module,
        component=event.component,
    )


def list_audit(unit: Unit, window: Window, case_id: str | None) -> Page[AuditEntryView]:
    def present(rows: Sequence[t.AuditEvent]) -> list[AuditEntryView]:
        return [AuditEntryView(**dict(entry_of(row)), hash=row.hash) for row in rows]

    unit.caller.require(Privilege.AUDIT)
    query = select(t.AuditEvent)
    if case_id:
        query = query.filter_by(chain_id=Case.read(unit, case_id).row.id)
    return window.page(unit, t.AuditEvent, query, present)


def list_transformations(case: Case, window: Window) -> Page[TransformationView]:
    def present(row: t.Transformation) -> TransformationView:
        rights = case.session.get(t.RightsRecord, row.rights_record_id) if row.rights_used else None
        return shown(
            TransformationView,
            row,
            transformation_id=row.public_id,
            capture_id=case.source.public_id,
            rights_record_id=rights and rights.public_id,
            provenance=Lineage.model_validate(row),
        )

    query = case.live(t.Transformation)
    return window.page(case.unit, t.Transformation, query, lambda rows: list(map(present, rows)))
