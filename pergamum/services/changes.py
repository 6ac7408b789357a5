"""Tells whoever watches a case that it has changed."""

from sqlalchemy import func, select

from pergamum.db.connection import CHANGES_CHANNEL
from pergamum.db.tables import IngestCase
from pergamum.services.unit import Unit


def announce(unit: Unit) -> None:
    """PostgreSQL delivers the notices as the unit commits, and drops them if it does not."""
    if unit.cases:
        notice = func.concat_ws(" ", IngestCase.scope_id, IngestCase.public_id)
        touched = IngestCase.id.in_(unit.cases)
        unit.session.execute(select(func.pg_notify(CHANGES_CHANNEL, notice)).where(touched))
