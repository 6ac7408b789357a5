"""Stores a case's blobs so that a purge finds them, and tells which are still in use."""

from pathlib import Path
from uuid import UUID

from sqlalchemy import Select, Uuid, cast, func, null, select, union
from sqlalchemy.dialects.postgresql import insert

from pergamum.adapters.blobs import read_digest
from pergamum.db.erasure import BLOBS
from pergamum.db.tables import CaseBlob, PurgedBlob
from pergamum.domain.values import Digest, digest_bytes
from pergamum.services.cases.current import Case
from pergamum.services.retention.tombstones import pin
from pergamum.services.unit import Unit


def keep_for_scope(unit: Unit, data: bytes) -> Digest:
    """For a blob of no case. Its column belongs in `BLOBS`."""
    _spare(unit, digest_bytes(data))
    return unit.runtime.blobs.put(unit.caller.scope_id, data)


def keep(case: Case, data: bytes) -> Digest:
    claim(case, digest_bytes(data))
    return case.unit.runtime.blobs.put(case.row.scope_id, data)


def keep_file(case: Case, path: Path) -> Digest:
    with path.open("rb") as file:
        claim(case, read_digest(file))
    return case.unit.runtime.blobs.put_file(case.row.scope_id, path)


def claim(case: Case, digest: Digest) -> None:
    pin(case)
    _spare(case.unit, digest)
    row = insert(CaseBlob.__table__).values(case_id=case.row.id, digest=digest)
    case.session.execute(row.on_conflict_do_nothing())


def _spare(unit: Unit, digest: Digest) -> None:
    """Until the unit commits the row that names the blob, no purge of the same bytes deletes it."""
    unit.session.execute(select(func.pg_advisory_xact_lock_shared(unit.lock_id("blob", digest))))


def delete_if_unused(unit: Unit, digest: Digest) -> None:
    unit.serialise("blob", digest)
    if not is_in_use(unit, digest):
        unit.runtime.blobs.delete(unit.caller.scope_id, digest)


def is_in_use(unit: Unit, digest: Digest) -> bool:
    used = blobs_in_use().subquery()
    return bool(unit.session.scalar(select(select(used).where(used.c.digest == digest).exists())))


def blobs_in_use() -> Select[UUID | None, str]:
    """The blobs that must be in the store, each with its case if it has one."""
    named = union(
        *(
            select(
                getattr(column.class_, "case_id", cast(null(), Uuid)).label("case_id"),
                column.label("digest"),
            ).where(column.is_not(None))
            for column in BLOBS
        )
    ).subquery()
    given_up = select(PurgedBlob.id).filter_by(case_id=named.c.case_id, digest=named.c.digest)
    return select(named.c.case_id, named.c.digest).where(~given_up.exists())
