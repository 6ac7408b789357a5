"""The chunks of each approved plan."""

from pergamum.db import tables as t
from pergamum.domain.chunk_plans import ChunkPlan
from pergamum.domain.chunks import render
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.services.canonical.writer import insert_rows
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import measures_of, plan_for
from pergamum.services.transformations import ast_of


def write_chunks(case: Case, facts: CaseFacts) -> None:
    for fact in facts.in_force(Field.CHUNK_PLAN):
        plan = ChunkPlan.model_validate(fact.value)
        _write(case, plan_for(case, plan.purpose), plan)


def _write(case: Case, record: t.ChunkPlanRecord, plan: ChunkPlan) -> None:
    columns = set(t.KnowledgeChunk.__table__.columns.keys())
    owning = case.owning | {"chunk_plan_id": record.id}
    rows = [
        chunk.model_dump(mode="json", include=columns)
        | owning
        | {"span_start": chunk.offset.start, "span_end": chunk.offset.end}
        | {"purpose": chunk.purpose or record.purpose}
        for chunk in render(ast_of(case), plan, measures_of(case, record))
        if not chunk.excluded
    ]
    insert_rows(case, t.KnowledgeChunk, rows)
    case.emit(
        EventType.CHUNK_PLAN_APPROVED, record.public_id, chunks=len(rows), purpose=record.purpose
    )
