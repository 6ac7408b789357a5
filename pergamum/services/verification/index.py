"""The indexes of search, against the chunks and Decisions that they come from."""

from collections.abc import Iterator

from sqlalchemy import select, tuple_

from pergamum.db import tables as t
from pergamum.domain.rights import Operation
from pergamum.domain.steps import Step
from pergamum.services.cases.current import standing
from pergamum.services.rights import allows
from pergamum.services.search.index import postings_of
from pergamum.services.unit import Unit


def check_index(unit: Unit) -> Iterator[str | None]:
    chunk, entry, admission = t.KnowledgeChunk, t.LexicalEntry, t.AdmissionDecision
    columns = ("chunk_plan_id", "text", "context", "heading_path", "addresses", "pdf_page")
    same = tuple_(*(getattr(entry, name) for name in columns)).is_not_distinct_from(
        tuple_(*(getattr(chunk, name) for name in columns))
    )
    entries = select(entry.chunk_id, same).outerjoin(chunk, chunk.public_id == entry.chunk_id)
    own = entries.where(entry.scope_id == unit.caller.scope_id)
    for chunk_id, sound in unit.session.execute(own):
        yield None if sound else f"The index entry of {chunk_id} differs from its chunk."
    indexed = select(t.StepEffect.case_id).filter_by(step=Step.INDEX_CHUNKS)
    admitted = (
        select(admission.chunk_plan_id)
        .join(t.RightsRecord, t.RightsRecord.id == admission.rights_record_id)
        .where(allows([Operation.LEXICAL_INDEX], unit.now.date()))
    )
    absent = select(chunk.public_id).where(
        chunk.case_id.in_(indexed),
        chunk.chunk_plan_id.in_(admitted),
        ~select(entry).filter_by(chunk_id=chunk.public_id).exists(),
    )
    for chunk_id in unit.session.scalars(absent):
        yield f"{chunk_id} is missing from the index."


def check_postings(unit: Unit) -> Iterator[str | None]:
    entry, posting = t.LexicalEntry, t.LexicalPosting
    indexes = select(t.RetrievalIndex).filter_by(scope_id=unit.caller.scope_id)
    for index in unit.session.scalars(indexes).all():
        entries = select(entry).filter_by(case_id=index.case_id).order_by(entry.number)
        stored = select(posting.term, posting.postings).filter_by(case_id=index.case_id)
        sound = dict(unit.session.execute(stored).all()) == postings_of(
            unit.session.scalars(entries)
        )
        yield None if sound else f"The postings of {index.case_name} differ from its entries."


def check_vectors(unit: Unit) -> Iterator[str | None]:
    case, decision = t.IngestCase, t.EmbeddingDecision
    eligible = standing(decision).where(decision.case_id == case.id, decision.eligible).exists()
    embedded = select(t.EmbeddingRecord.id).where(t.EmbeddingRecord.case_id == case.id).exists()
    admitted = case.id.in_(select(t.AdmissionDecision.case_id))
    for name, sound in unit.session.execute(
        select(case.public_id, eligible).where(embedded, admitted)
    ):
        yield None if sound else f"{name} has vectors, but no Decision makes it eligible."
