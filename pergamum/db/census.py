"""Asks in one statement which of many tables have nothing for a case."""

from uuid import UUID

from sqlalchemy.orm import Session

from pergamum.db import tables as t

# Each is read often, is mostly empty for a case, and never has many rows of one.
OCCASIONAL = frozenset(
    {
        t.AdmissionDecision,
        t.CaseClosure,
        t.ChecklistItem,
        t.ChunkPlanRecord,
        t.Consultation,
        t.Correction,
        t.DeadLetter,
        t.Delegation,
        t.Dependency,
        t.DocumentVersion,
        t.GateException,
        t.ObjectLock,
        t.ReviewRequest,
        t.Rework,
        t.RightsRecord,
        t.RightsWithdrawal,
        t.SourceObjectVersion,
        t.Tombstone,
        t.VersionComparison,
    }
)
_EMPTY = " UNION ALL ".join(
    f"SELECT '{table.name}' WHERE NOT EXISTS (SELECT FROM {table.fullname} WHERE case_id = %(id)s)"
    for table in sorted((one.__table__ for one in OCCASIONAL), key=str)
)


def empty_for(session: Session, case_id: UUID) -> set[str]:
    return set(session.connection().exec_driver_sql(_EMPTY, {"id": case_id}).scalars())
