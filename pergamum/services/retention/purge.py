"""Purges a source: its rows in one transaction, then its blobs, which cannot be rolled back."""

from uuid import UUID

from sqlalchemy import delete, func, literal, or_, select, update

from pergamum.db import tables as t
from pergamum.db.base import Base, Record
from pergamum.db.connection import PURGE_ROLE, PURGES_CHANNEL
from pergamum.db.erasure import ERASED, erased, purgeable_tables
from pergamum.db.seals import keep_digests, overwriting
from pergamum.domain.cases import CLOSED, CaseStatus
from pergamum.domain.events import EventType
from pergamum.domain.retention import Ground
from pergamum.services.blobs import blobs_in_use
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import close
from pergamum.services.retention.holds import quoting, require_unheld
from pergamum.services.retention.policies import lock_retention, policy_in_force
from pergamum.services.retention.tombstones import require_kept
from pergamum.services.unit import WORKER, component

AUTHOR = component("retention-service")


def lock_for_purge(of: Case) -> Case:
    """Stronger than the case's usual lock: it also waits for whoever is adding a row to it."""
    lock_retention(of.unit)
    of.session.refresh(of.row, with_for_update=True)
    of.session.forget()
    return of


def purge(of: Case, ground: Ground, request: t.PurgeRequest | None = None) -> t.Tombstone:
    unit = lock_for_purge(of).unit
    require_kept(of)
    require_unheld(of)
    status = of.change().row.status
    for table in ERASED:
        _erase(of, table)
    tombstone = t.Tombstone(
        case_id=of.row.id,
        ground=ground,
        case_status=status,
        policy_version=None if request else policy_in_force(unit).version,
        request_id=request and request.id,
        purged_by=unit.caller.name,
        purged_at=unit.now,
        rows=sum(_delete(of, table) for table in purgeable_tables()),
    )
    unit.add(tombstone)
    unit.session.add_all(
        t.PurgedBlob(tombstone_id=tombstone.id, case_id=holder, digest=digest)
        for holder, digest in _blobs(of)
    )
    # A quarantine can be lifted, and without its source the case could not go on.
    if status not in CLOSED or status is CaseStatus.QUARANTINED:
        close(of, CaseStatus.WITHDRAWN, "Its source was purged.")
    asker = request.requested_by if request else None
    of.emit(
        EventType.CASE_PURGED,
        tombstone.public_id,
        ground=ground,
        rows=tombstone.rows,
        requested_by=asker,
    )
    unit.session.execute(select(func.pg_notify(PURGES_CHANNEL, "")))
    return tombstone


def _delete(of: Case, table: type[Base]) -> int:
    keep_digests(of.session, table, of.row.id)
    rows = delete(table.__table__).where(table.__table__.c.case_id == of.row.id)
    with of.unit.written_by(AUTHOR, PURGE_ROLE):
        return of.session.connection().execute(rows).rowcount


def _erase(of: Case, table: type[Record]) -> None:
    columns = [table.__table__.c[name] for name in ERASED[table]]
    filled = or_(*(column.is_not(None) for column in columns))
    which = [table.__table__.c.case_id == of.row.id, filled]
    if table is t.CaseClosure:  # the worker's reasons repeat a Finding; people's are their own
        which.append(t.CaseClosure.actor == WORKER)
    left = {column: erased(column) for column in columns}
    rows = update(table.__table__).where(*which).values(left)
    with (
        overwriting(of.session, table, *which),
        of.unit.written_by(AUTHOR, PURGE_ROLE),
    ):
        of.session.execute(rows)


def _blobs(of: Case) -> set[tuple[UUID, str]]:
    comparison, used = t.VersionComparison, blobs_in_use().subquery()
    quotes = quoting(literal(of.row.id)).where(
        comparison.case_id == used.c.case_id, comparison.changes_digest == used.c.digest
    )
    found = select(used).where((used.c.case_id == of.row.id) | quotes.exists())
    return {(holder, digest) for holder, digest in of.session.execute(found)}
