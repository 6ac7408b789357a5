"""An admitted case's chunks for one purpose."""

from itertools import groupby
from typing import NamedTuple

from pergamum.agents.chunk_packing import Packer
from pergamum.db.tables import ChunkPlanRecord, KnowledgeChunk
from pergamum.domain.chunk_plans import ChunkPlan
from pergamum.domain.chunking import ChunkingProfile, ChunkPurpose
from pergamum.domain.chunks import Chunk, render
from pergamum.domain.documents import Span
from pergamum.domain.errors import NotFound
from pergamum.domain.fields import Field
from pergamum.domain.rights import Operation
from pergamum.profiles.chunking import shipped_chunking
from pergamum.services.cases.current import Case
from pergamum.services.chunks.states import Standing
from pergamum.services.proposals.store import in_force
from pergamum.services.rights import clear
from pergamum.services.transformations import ast_of


class Cutting(NamedTuple):
    """Neither the plan nor a chunk has an id if nobody has reviewed the boundaries."""

    plan_id: str | None
    profile: ChunkingProfile
    chunks: list[tuple[str | None, Chunk]]


def chosen_plan(case: Case, purpose: ChunkPurpose | None, *, unreviewed: bool) -> Cutting:
    approved = [Standing(case, proposal) for proposal in in_force(case, Field.CHUNK_PLAN)]
    searched = next(plan for plan in approved if plan.record.searched)
    if purpose is None:
        return _stored(case, searched.record)
    for plan in approved:
        if plan.record.purpose is purpose:
            return _stored(case, plan.record)
    if unreviewed:
        return _cut_now(searched, shipped_chunking()[purpose])
    known = ", ".join(plan.record.purpose for plan in approved)
    raise NotFound(
        f"No chunk plan for {purpose} was approved, only for {known}. "
        "Ask for it as unreviewed to have it cut now."
    )


def _stored(case: Case, record: ChunkPlanRecord) -> Cutting:
    query = case.live(KnowledgeChunk).filter_by(chunk_plan_id=record.id)
    columns = Chunk.model_fields.keys() - {"offset", "excluded"}

    def chunk(row: KnowledgeChunk) -> Chunk:
        offset = Span(start=row.span_start, end=row.span_end)
        return Chunk(
            offset=offset, excluded=False, **{name: getattr(row, name) for name in columns}
        )

    rows = case.all(query.order_by(KnowledgeChunk.sequence))
    return Cutting(record.public_id, record.chunking, [(row.public_id, chunk(row)) for row in rows])


def _cut_now(searched: Standing, profile: ChunkingProfile) -> Cutting:
    """What a curator kept out of the searched plan stays out."""
    clear(searched.case, Operation.STRUCTURE)
    ast, measures = ast_of(searched.case), searched.measures
    packer = Packer(ast, measures, profile.within(searched.record.token_limit))
    spans = []
    for is_excluded, run in groupby((one.span for one in searched.chunks), lambda s: s.excluded):
        kept = list(run)
        whole = kept[0].model_copy(update={"last": kept[-1].last, "end_char": kept[-1].end_char})
        spans += [whole] if is_excluded else list(packer.chunks(whole))
    chunks = render(ast, ChunkPlan(chunks=tuple(spans)), measures)
    return Cutting(None, profile, [(None, chunk) for chunk in chunks if not chunk.excluded])
