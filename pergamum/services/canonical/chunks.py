"""The chunks of an approved plan."""

from pergamum.db import tables as t
from pergamum.domain.chunks import ChunkPlan, render
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.services.canonical.writer import insert_rows
from pergamum.services.cases.current import Case
from pergamum.services.transformations import ast_of


def write_chunks(case: Case, facts: CaseFacts) -> None:
    record = case.one(t.ChunkPlanRecord)
    plan = ChunkPlan.model_validate(facts.value_of(Field.CHUNK_PLAN))
    columns = set(t.KnowledgeChunk.__table__.columns.keys())
    owning = case.owning | {"chunk_plan_id": record.id}
    rows = [
        chunk.model_dump(mode="json", include=columns)
        | owning
        | {"span_start": chunk.offset.start, "span_end": chunk.offset.end}
        | {"purpose": chunk.purpose or case.plan.chunking.purpose}
        for chunk in render(ast_of(case), plan)
        if not chunk.excluded
    ]
    insert_rows(case, t.KnowledgeChunk, rows)
    case.emit(EventType.CHUNK_PLAN_APPROVED, record.public_id, chunks=len(rows))
