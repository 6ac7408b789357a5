"""The steps that make approved chunks searchable."""

from pergamum.db import tables as t
from pergamum.domain.values import digest_of
from pergamum.services.knowledge import index
from pergamum.services.steps.job import Effect, Job


def index_chunks(job: Job) -> Effect:
    with job.case() as case:
        rows = case.all(case.live(t.KnowledgeChunk).order_by(t.KnowledgeChunk.sequence))
        language = index.configuration_for(case.one(t.SourceObjectVersion).language)
    digest = digest_of([row.content_digest for row in rows])
    return Effect(digest, digest_of([language, digest]), lambda case: index.add(case, rows))
