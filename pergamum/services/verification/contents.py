"""Blobs, kept texts and the index, against the digests and rows that stand for them."""

from collections.abc import Iterator

from sqlalchemy import select, tuple_, union

from pergamum.adapters.blobs import BlobDamaged, BlobMissing
from pergamum.db import tables as t
from pergamum.domain.steps import Step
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


def check_index(unit: Unit) -> Iterator[str | None]:
    chunk, entry = t.KnowledgeChunk, t.LexicalEntry
    columns = ("chunk_plan_id", "text", "context", "addresses", "pdf_page")
    same = tuple_(*(getattr(entry, name) for name in columns)).is_not_distinct_from(
        tuple_(*(getattr(chunk, name) for name in columns))
    )
    entries = select(entry.chunk_id, same).outerjoin(chunk, chunk.public_id == entry.chunk_id)
    own = entries.where(entry.scope_id == unit.caller.scope_id)
    for chunk_id, sound in unit.session.execute(own):
        yield None if sound else f"The index entry of {chunk_id} differs from its chunk."
    indexed = select(t.StepEffect.case_id).filter_by(step=Step.INDEX_CHUNKS)
    admitted = select(t.AdmissionDecision.chunk_plan_id)
    absent = select(chunk.public_id).where(
        chunk.case_id.in_(indexed),
        chunk.chunk_plan_id.in_(admitted),
        ~select(entry).filter_by(chunk_id=chunk.public_id).exists(),
    )
    for chunk_id in unit.session.scalars(absent):
        yield f"{chunk_id} is missing from the index."
