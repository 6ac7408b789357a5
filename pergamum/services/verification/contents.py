"""Blobs and kept texts, against the digests and rows that stand for them."""

from collections.abc import Iterator

from sqlalchemy import select

from pergamum.adapters.blobs import BlobDamaged, BlobMissing
from pergamum.db import tables as t
from pergamum.domain.values import digest_bytes
from pergamum.services.blobs import blobs_in_use, is_in_use
from pergamum.services.retention.tombstones import purged
from pergamum.services.unit import Unit, transaction


def check_blobs(unit: Unit) -> Iterator[str | None]:
    named = select(blobs_in_use().subquery().c.digest).distinct()
    for digest in unit.session.scalars(named).all():
        try:
            with unit.runtime.blobs.local_copy(unit.caller.scope_id, digest):
                yield None
        except (BlobMissing, BlobDamaged) as error:
            # A purge may have taken it since this check's snapshot.
            with transaction(unit.runtime, unit.caller) as now:
                is_missed = is_in_use(now, digest)
            yield f"{error} It belongs to {_holders(unit, digest)}." if is_missed else None


def _holders(unit: Unit, digest: str) -> str:
    used = blobs_in_use().subquery()
    cases = select(t.IngestCase.public_id).join(used, used.c.case_id == t.IngestCase.id)
    names = unit.session.scalars(cases.where(used.c.digest == digest))
    return ", ".join(sorted(names)) or "a registry"


def check_texts(unit: Unit) -> Iterator[str | None]:
    kept = select(t.SourceText.digest, t.SourceText.text, t.IngestCase.public_id).join(t.IngestCase)
    for digest, text, case_id in unit.session.execute(kept.execution_options(yield_per=1000)):
        sound = digest_bytes(text.encode()) == digest
        yield None if sound else f"The text {digest} of {case_id} has changed."
    for column in (
        t.Proposal.proposed_digest,
        t.Proposal.current_digest,
        t.ProposalEvidence.quote_digest,
        t.AstEdit.edit_digest,
    ):
        held = select(t.SourceText).filter_by(case_id=column.class_.case_id, digest=column)
        missing = select(column, t.IngestCase.public_id).where(
            t.IngestCase.id == column.class_.case_id, ~held.exists(), ~purged(column.class_.case_id)
        )
        for digest, case_id in unit.session.execute(missing):
            yield f"The text {digest} of {case_id} is missing."
