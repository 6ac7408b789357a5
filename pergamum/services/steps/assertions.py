"""The step that proposes what a document means."""

from pergamum.agents import assertions
from pergamum.db import tables as t
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.values import digest_of
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import from_zara
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import ast_of


def propose_assertions(job: Job) -> Effect:
    with job.case() as case:
        ast, version = ast_of(case), case.one(t.DocumentVersion)
        language = case.one(t.SourceObjectVersion).language
    found = assertions.propose_assertions(ast, load_lexicon(), language)

    def write(case: Case) -> None:
        from_zara(case, assertions.PROFILE, [(Field.ASSERTION, one) for one in found])
        case.emit(EventType.ASSERTIONS_PROPOSED, assertions=len(found))

    return Effect(version.ast_digest, digest_of([one.value for one in found]), write)
