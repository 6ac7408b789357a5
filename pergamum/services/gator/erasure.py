"""Erases a memory: its activity, its excerpts, its model and its own audit trail."""

from sqlalchemy import func, select

from pergamum.db import tables as t
from pergamum.db.connection import PURGE_ROLE
from pergamum.domain.wire.gator.control import Erased
from pergamum.services.gator.owner import GATOR, Owner
from pergamum.services.unit import Unit


def erase(unit: Unit) -> Erased:
    """The profile and a pause stay. A worker that is still running finds its window gone."""
    unit.caller.require_person()
    unit.serialise("erasure")
    row = Owner.of(unit).row
    sessions, points = (
        unit.session.scalars(select(func.count()).select_from(table)).one()
        for table in (t.ActivitySession, t.Point)
    )
    with unit.written_by(GATOR, PURGE_ROLE):
        unit.session.execute(select(func.pp.erase_owner()))
    row.geometry = row.built_geometry = 0
    row.built_until = row.unbuilt_at = row.build_failure = None
    return Erased(sessions=sessions, points=points)
