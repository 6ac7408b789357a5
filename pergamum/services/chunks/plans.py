"""A case's chunk plans: one for each purpose, of which one is searched."""

from sqlalchemy import Select

from pergamum.db.tables import ChunkPlanRecord, KnowledgeChunk
from pergamum.services.cases.current import Case


def searched_plan(case: Case) -> ChunkPlanRecord | None:
    return case.find(ChunkPlanRecord)


def searched_chunks(case: Case) -> Select[KnowledgeChunk]:
    return case.live(KnowledgeChunk).order_by(KnowledgeChunk.sequence)
