"""Blobs and kept texts, against the digests and rows that stand for them."""

from collections.abc import Iterator

from sqlalchemy import select, union

from pergamum.adapters.blobs import BlobDamaged, BlobMissing
from pergamum.db import tables as t
from pergamum.domain.values import digest_bytes
from pergamum.services.unit import Unit


def check_blobs(unit: Unit) -> Iterator[str | None]:
    named = union(
        select(t.SourceCapture.digest),
        select(t.CandidateUpload.digest),
        select(t.Transformation.output_digest),
        select(t.DocumentVersion.mdx_digest),
        select(t.ChunkPlanRecord.measures_digest),
        select(t.VersionComparison.changes_digest),
        select(t.VersionComparison.coverage_digest),
        select(t.RegistryVersion.file_digest),
        select(t.RegistryVersion.content_digest),
        select(t.ChangeCandidateRecord.content_digest),
        select(t.ProjectionManifest.manifest_digest),
        select(t.ProjectionManifest.output_digest),
    )
    for digest in unit.session.scalars(named).all():
        try:
            with unit.runtime.blobs.local_copy(unit.caller.scope_id, digest):
                yield None
        except (BlobMissing, BlobDamaged) as error:
            yield str(error)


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
        for digest in unit.session.scalars(select(column).where(~held.exists())):
            yield f"The text {digest} is missing."
