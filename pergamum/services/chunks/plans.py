"""A case's chunk plans: one for each purpose, of which one is searched."""

from collections.abc import Sequence
from uuid import UUID

from sqlalchemy import ColumnElement, Select

from pergamum.db.tables import ChunkPlanRecord, KnowledgeChunk, Proposal
from pergamum.domain.chunk_plans import ChunkPlan
from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.errors import Invalid
from pergamum.domain.fields import Field
from pergamum.domain.measures import Measures
from pergamum.domain.values import Digest
from pergamum.services import texts
from pergamum.services.cases.current import Case, standing
from pergamum.services.memory import remembered
from pergamum.services.transformations import Blob


def plans_of(case: Case) -> list[ChunkPlanRecord]:
    """The searched one first."""
    order = ~ChunkPlanRecord.searched, ChunkPlanRecord.id
    return case.all(case.live(ChunkPlanRecord).order_by(*order))


def searched_plan(case: Case) -> ChunkPlanRecord | None:
    return next((one for one in case.live_rows(ChunkPlanRecord) if one.searched), None)


def searched_chunks(case: Case) -> Select[KnowledgeChunk]:
    return chunks_searched_in(case.row.id).order_by(KnowledgeChunk.sequence)


def chunks_searched_in(case_id: UUID | ColumnElement[UUID]) -> Select[KnowledgeChunk]:
    plan = standing(ChunkPlanRecord).filter_by(case_id=case_id, searched=True)
    of_plan = KnowledgeChunk.chunk_plan_id.in_(plan.with_only_columns(ChunkPlanRecord.id))
    return standing(KnowledgeChunk).filter_by(case_id=case_id).where(of_plan)


def named_by(record: ChunkPlanRecord) -> ChunkPurpose | None:
    """The `purpose` in the value of each proposal for this plan."""
    return None if record.searched else record.purpose


def plan_for(case: Case, purpose: ChunkPurpose | None) -> ChunkPlanRecord:
    records = plans_of(case)
    for record in records:
        if named_by(record) == purpose:
            return record
    known = ", ".join(named_by(record) or "null" for record in records)
    raise Invalid(f"A chunk plan's purpose in {case.row.public_id} is one of: {known}.")


@remembered(256, key=lambda case, digest: (case.row.id, digest))
def purpose_in(case: Case, digest: Digest) -> ChunkPurpose | None:
    return ChunkPlan.model_validate(texts.recall_one(case, digest)).purpose


def rivals_among(case: Case, proposal: Proposal, others: Sequence[Proposal]) -> list[Proposal]:
    """Of proposals for the same field, those that cannot be in force beside this one."""
    if proposal.field is not Field.CHUNK_PLAN:
        return list(others)
    purpose = purpose_in(case, proposal.proposed_digest)
    return [one for one in others if purpose_in(case, one.proposed_digest) == purpose]


def measures_of(case: Case, record: ChunkPlanRecord) -> Measures:
    return _measures(Blob.of(case, record.measures_digest))


@remembered(8)
def _measures(blob: Blob) -> Measures:
    return Measures.model_validate_json(blob.read())
