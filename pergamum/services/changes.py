"""Tells whoever watches a case that it has changed."""

from sqlalchemy import ARRAY, Uuid, any_, bindparam, func, select

from pergamum.db.connection import CHANGES_CHANNEL
from pergamum.db.tables import IngestCase
from pergamum.services.unit import Unit

_NOTIFY = select(
    func.pg_notify(CHANGES_CHANNEL, func.concat_ws(" ", IngestCase.scope_id, IngestCase.public_id))
).where(IngestCase.id == any_(bindparam("cases", type_=ARRAY(Uuid))))


def announce(unit: Unit) -> None:
    """PostgreSQL delivers the notices as the unit commits, and drops them if it does not."""
    if unit.cases:
        unit.session.execute(_NOTIFY, {"cases": unit.cases})
