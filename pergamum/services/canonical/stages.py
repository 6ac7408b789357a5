"""Turns what an approved stage holds into canonical objects."""

from collections.abc import Callable, Mapping

from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.steps import STEPS, Step
from pergamum.services.canonical import assertions, change, chunks, documents, search, sources
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.rights import clear

_WRITERS: Mapping[Step, Callable[[Case, CaseFacts], None]] = {
    Step.PROPOSE_IDENTITY: sources.write_identity,
    Step.PROPOSE_RIGHTS: sources.write_rights,
    Step.BUILD_AST: documents.write_document,
    Step.PLAN_CHUNKS: chunks.write_chunks,
    Step.PROPOSE_EMBEDDING: search.write_eligibility,
    Step.PROPOSE_ASSERTIONS: assertions.write_assertions,
    Step.COMPARE_VERSIONS: change.write_change_decision,
}


def write_stage(case: Case, facts: CaseFacts) -> None:
    for step in case.stage.steps:
        if operation := STEPS[step].operation:
            clear(case, operation)
        if step in _WRITERS:
            with writing(case):
                _WRITERS[step](case, facts)
