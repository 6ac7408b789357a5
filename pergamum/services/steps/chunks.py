"""The step that plans a document's chunks."""

import structlog
from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.embeddings import Tokenizer
from pergamum.domain.errors import Unavailable
from pergamum.domain.measuring import Estimate, measure
from pergamum.domain.values import digest_of
from pergamum.services import embeddings
from pergamum.services.cases.current import Case
from pergamum.services.chunks.planning import Groundwork
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import ast_of

log = structlog.get_logger()


def plan_chunks(job: Job) -> Effect:
    with job.case() as case:
        ast, version, wanted = ast_of(case), case.one(t.DocumentVersion), _wanted(case)
        language = case.one(t.SourceObjectVersion).language
    model = embeddings.embedding_profile(job.runtime)
    tokenizer: Tokenizer
    try:
        tokenizer, counted_by = embeddings.tokenizer(job.runtime), model.name
    except Unavailable as error:
        # A document can be admitted, and searched by its words, where no model can be had.
        log.warning("tokens are estimated", cause=str(error))
        tokenizer, counted_by = Estimate(model.max_tokens * 3 // 4), None
    measures = measure(ast, tokenizer)
    kept = job.keep(measures.model_dump_json().encode())
    limit = tokenizer.limit if model.knows(language) else None
    groundwork = Groundwork(ast, version.ast_digest, version.id, measures, kept, counted_by, limit)
    plans = [groundwork.plan(one, searched=not at) for at, (one, _) in enumerate(wanted)]

    def write(case: Case) -> None:
        for (profile, requested_by), plan in zip(wanted, plans, strict=True):
            groundwork.offer(case, profile, plan, requested_by)

    return Effect(version.ast_digest, digest_of([plan.value for plan in plans]), write)


def _wanted(case: Case) -> list[tuple[ChunkingProfile, str | None]]:
    """The Ingest Profile's, and those that curators asked for before a rework."""
    earlier = select(t.ChunkPlanRecord).filter_by(case_id=case.row.id)
    asked = earlier.where(t.ChunkPlanRecord.requested_by.is_not(None)).order_by(
        t.ChunkPlanRecord.id
    )
    again = {
        row.purpose: (ChunkingProfile.model_validate(row.profile), row.requested_by)
        for row in case.all(asked)
    }
    named = (case.plan.chunking, *case.plan.further_chunking)
    return [*((profile, None) for profile in named), *again.values()]
