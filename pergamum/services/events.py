"""Puts an event in the outbox, in the transaction of what it tells of."""

from collections.abc import Mapping
from uuid import UUID

from psycopg.types.json import Jsonb
from uuid_utils.compat import uuid7

from pergamum.adapters.tracing import current_traceparent
from pergamum.db.connection import OUTBOX_CHANNEL
from pergamum.domain.events import EventType
from pergamum.domain.values import digest_of
from pergamum.services.unit import Unit

_EMIT = f"""
    WITH event AS (
        INSERT INTO pp.event
            (id, case_id, event_type, aggregate_id, aggregate_version, actor, payload,
            payload_digest)
        VALUES
            (%(id)s, %(case)s, %(kind)s, %(about)s, %(version)s, %(actor)s, %(data)s, %(digest)s)
    ), entry AS (
        INSERT INTO pp.outbox_event (id, event_id, traceparent)
        VALUES (%(entry)s, %(id)s, %(trace)s)
    )
    SELECT pg_notify('{OUTBOX_CHANNEL}', '')
"""


def emit(
    unit: Unit,
    kind: EventType,
    about: str,
    version: int,
    data: Mapping[str, str | int | None],
    case_id: UUID | None = None,
) -> None:
    values = {
        "id": uuid7(),
        "entry": uuid7(),
        "case": case_id,
        "kind": kind.value,
        "about": about,
        "version": version,
        "actor": unit.caller.name,
        "data": Jsonb(data),
        "digest": digest_of(data),
        "trace": None if unit.caller.token_id is None else current_traceparent(),
    }
    unit.session.flush()
    unit.session.connection().exec_driver_sql(_EMIT, values)
