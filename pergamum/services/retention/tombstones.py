"""Whether a case's source has been purged."""

from uuid import UUID

from sqlalchemy import ColumnElement, SQLColumnExpression, select

from pergamum.db.tables import IngestCase, Tombstone
from pergamum.domain.retention import Purged
from pergamum.services.cases.current import Case


def tombstone_of(case: Case) -> Tombstone | None:
    return next(iter(case.rows(Tombstone)), None)


def purged(case_id: SQLColumnExpression[UUID]) -> ColumnElement[bool]:
    return (
        select(Tombstone.id)
        .where(Tombstone.case_id == case_id)
        .correlate_except(Tombstone)
        .exists()
    )


def require_kept(case: Case) -> None:
    if tombstone_of(case):
        raise Purged(case.row.public_id)


def pin(case: Case) -> None:
    """For a unit that stores words of the case: no purge can come between this and its commit."""
    if case.row.id not in case.session.locked_cases:
        row = select(IngestCase.id).filter_by(id=case.row.id)
        case.session.execute(row.with_for_update(read=True, key_share=True))
        case.session.forget(Tombstone.__table__)
    require_kept(case)
