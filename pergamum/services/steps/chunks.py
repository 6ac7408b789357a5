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
from pergamum.services.chunks.planning import Groundwork, Wanted
from pergamum.services.steps.job import Effect, Job
from pergamum.services.succession import Succession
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
        log.warning("tokens_estimated", cause=str(error))
        tokenizer, counted_by = Estimate(model.max_tokens * 3 // 4), None
    measures = measure(ast, tokenizer)
    kept = job.keep(measures.model_dump_json().encode())
    limit = tokenizer.limit if model.knows(language) else None
    groundwork = Groundwork(ast, version.ast_digest, version.id, measures, kept, counted_by, limit)
    with job.case() as case:
        succession = Succession.of(case)
        decided = [groundwork.decided(succession, one) for one in wanted]
    plans = list(map(groundwork.plan, wanted, decided))

    def write(case: Case) -> None:
        for planned in plans:
            groundwork.offer(case, planned)

    return Effect(version.ast_digest, digest_of([one.plan.value for one in plans]), write)


def _wanted(case: Case) -> list[Wanted]:
    """The Ingest Profile's, and those that curators asked for before a rework."""
    record = t.ChunkPlanRecord
    asked = select(record).filter_by(case_id=case.row.id).where(record.requested_by.is_not(None))
    again = {
        row.purpose: Wanted(ChunkingProfile.model_validate(row.profile), False, row.requested_by)
        for row in case.all(asked.order_by(record.id))
    }
    further = map(Wanted, case.plan.further_chunking)
    return [Wanted(case.plan.chunking, searched=True), *further, *again.values()]
