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
            yield str(error) if is_missed else None


def check_texts(unit: Unit) -> Iterator[str | None]:
    kept = select(t.SourceText.digest, t.SourceText.text).execution_options(yield_per=1000)
    for digest, text in unit.session.execute(kept):
        yield None if digest_bytes(text.encode()) == digest else f"The text {digest} has changed."
    for column in (
        t.Proposal.proposed_digest,
        t.Proposal.current_digest,
        t.ProposalEvidence.quote_digest,
        t.AstEdit.edit_digest,
    ):
        held = select(t.SourceText).filter_by(case_id=column.class_.case_id, digest=column)
        missing = select(column).where(~held.exists(), ~purged(column.class_.case_id))
        for digest in unit.session.scalars(missing):
            yield f"The text {digest} is missing."
