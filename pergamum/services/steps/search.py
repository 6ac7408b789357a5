"""The steps that make approved chunks searchable."""

import structlog

from pergamum.agents import eligibility
from pergamum.db import tables as t
from pergamum.domain.errors import Unavailable
from pergamum.domain.fields import Field
from pergamum.domain.values import digest_of
from pergamum.services.cases.current import Case
from pergamum.services.embeddings import embedding_profile
from pergamum.services.proposals.store import from_zara
from pergamum.services.search import index, vectors
from pergamum.services.steps.job import Effect, Job

log = structlog.get_logger()


def propose_embedding(job: Job) -> Effect:
    with job.case() as case:
        language = case.one(t.SourceObjectVersion).language
        facts = vectors.lacking_rights(case), case.row.confidentiality, language
    profile = embedding_profile(job.runtime)
    found = eligibility.propose_eligibility(*facts, profile)

    def write(case: Case) -> None:
        from_zara(case, eligibility.PROFILE, [(Field.EMBEDDING_ELIGIBILITY, found)])

    return Effect(digest_of([facts, profile.space]), digest_of(found.value), write)


def index_chunks(job: Job) -> Effect:
    with job.case() as case:
        built = index.build(case)
    read = digest_of([(entry.context, entry.text) for entry in built.entries])
    return Effect(read, digest_of([entry.terms for entry in built.entries]), built.write)


def embed_chunks(job: Job) -> Effect:
    try:
        embedded = vectors.embed(job.runtime, job.call.case)
    except Unavailable as error:
        # The words still find the document, its index says what it lacks, and a rebuild adds it.
        log.warning("no_vectors", case=job.call.case.case_id, cause=str(error))
        embedded = vectors.Embedded()
    # A vector's last digits depend on the processor, so the digest is of what was embedded.
    read = digest_of([chunk.content_digest for chunk, _ in embedded.vectors])
    return Effect(read, digest_of([read, embedding_profile(job.runtime).space]), embedded.write)
