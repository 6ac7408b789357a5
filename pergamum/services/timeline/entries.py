"""A case's timeline: its audit chain, with each entry in words."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db.tables import AuditEvent
from pergamum.domain.actors import Privilege
from pergamum.domain.audit import AuditKind
from pergamum.domain.timeline import Topic, sentence, words
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.history import Happening, TimelineEntry, TimelineQuery
from pergamum.services.cases.current import Case
from pergamum.services.rights import may_view
from pergamum.services.timeline.narration import narrate
from pergamum.services.timeline.readers import require_reader


def list_timeline(case: Case, asked: TimelineQuery) -> Page[TimelineEntry]:
    """Reads, and refusals that left nothing in the record, are for auditors."""
    require_reader(case)
    query, sequence = select(AuditEvent).filter_by(chain_id=case.row.id), AuditEvent.sequence
    if asked.reads:
        case.unit.caller.require(Privilege.AUDIT)
    elif case.unit.caller.may(Privilege.AUDIT):
        query = query.where(AuditEvent.kind != AuditKind.ACCESS)
    else:
        query = query.where((AuditEvent.kind == AuditKind.CHANGE) | (AuditEvent.records != {}))
    if asked.cursor is not None:
        beyond = sequence < asked.cursor if asked.newest_first else sequence > asked.cursor
        query = query.where(beyond)
    query = query.order_by(sequence.desc() if asked.newest_first else sequence)
    rows = case.all(query.limit(asked.limit + 1))
    items = present(case, rows[: asked.limit])
    return Page(items=items, next_cursor=str(items[-1].entry) if len(rows) > asked.limit else None)


def present(case: Case, rows: Sequence[AuditEvent]) -> list[TimelineEntry]:
    told = narrate(case, rows)
    hidden = {} if may_view(case) else {"reason": None}
    return [
        TimelineEntry(
            entry=row.sequence,
            occurred_at=row.occurred_at,
            actor=row.actor,
            actor_kind=row.actor_kind,
            scripted=row.scripted,
            kind=row.kind,
            action=row.action,
            hash=row.hash,
            happenings=[one.model_copy(update=hidden) for one in _told(row, told[row.unit_id])],
        )
        for row in rows
    ]


def _told(row: AuditEvent, written: list[Happening]) -> list[Happening]:
    deed = words(row.action)
    if row.kind is AuditKind.REFUSAL:
        refused = sentence(f"Refused to {deed}: {words(row.refusal or '')}")
        return [Happening(topic=Topic.REFUSAL, text=refused, subject=row.subject), *written]
    if row.kind is AuditKind.ACCESS:
        return [
            Happening(topic=Topic.READ, text=f"Was shown content ({deed}).", subject=row.subject)
        ]
    return written or [Happening(topic=Topic.WORK, text=sentence(deed), subject=row.subject)]
