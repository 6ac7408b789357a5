"""The step that proposes what a document means, and how that stands to what is admitted."""

from pergamum.agents import assertions, entities, mappings
from pergamum.db import tables as t
from pergamum.domain.documents import Ast
from pergamum.domain.events import EventType
from pergamum.domain.evidence import AgentProfile
from pergamum.domain.fields import Field
from pergamum.domain.findings import warning
from pergamum.domain.lexicon import Language
from pergamum.domain.semantics import Counterpart, Provision
from pergamum.domain.values import digest_of
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.cases.current import Case
from pergamum.services.graph.counterparts import MOST_COUNTERPARTS, counterparts
from pergamum.services.graph.names import addresses_in, defined_terms, own_identifier
from pergamum.services.hecate.findings import record_findings
from pergamum.services.proposals.store import Draft, from_zara
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import ast_of


def propose_assertions(job: Job) -> Effect:
    with job.case() as case:
        ast, version = ast_of(case), case.one(t.DocumentVersion)
        identity = case.one(t.SourceObjectVersion)
        language = assertions.language_of(ast, load_lexicon(), identity.language)
        admitted = counterparts(case, language.code) if language else []
    found = _propose(ast, identity, language, admitted) if language else {}
    drafts = [draft for listed in found.values() for draft in listed]
    notes = []
    if language is None:
        message = "No word list covers the document's language, so no assertions are proposed."
        notes.append(warning("language_without_assertions", message))
    if len(admitted) == MOST_COUNTERPARTS:
        message = f"It was compared with only the latest {MOST_COUNTERPARTS:,} admitted assertions."
        notes.append(warning("mapping_incomplete", message))

    def write(case: Case) -> None:
        for profile, listed in found.items():
            if listed:
                from_zara(case, profile, listed)
        record_findings(case, case.run.id, notes)
        count = sum(field is Field.ASSERTION for field, _ in drafts)
        case.emit(EventType.ASSERTIONS_PROPOSED, assertions=count, proposals=len(drafts))

    # A curator's own proposals return after a rework only if these are unchanged.
    inputs = digest_of([version.ast_digest, identity.publication_status])
    return Effect(inputs, digest_of([one.value for _, one in drafts]), write)


def _propose(
    ast: Ast, identity: t.SourceObjectVersion, language: Language, admitted: list[Counterpart]
) -> dict[AgentProfile, list[Draft]]:
    said = assertions.propose_assertions(ast, load_lexicon(), language.code)
    values, addresses = [one.value for one in said], addresses_in(ast)
    itself = own_identifier(ast, identity.title)
    named = entities.propose_entities(ast, defined_terms(ast), values, language, itself)
    related = entities.propose_relationships(ast, [one.value for one in named], values, language)
    status = identity.publication_status
    own = [
        mappings.Own(one, Provision(position=at, address=addresses[at], publication_status=status))
        for one in said
        for at in [one.value.position]
    ]
    mapped = mappings.propose_mappings(own, admitted, language)
    return {
        assertions.PROFILE: [(Field.ASSERTION, one) for one in said],
        entities.PROFILE: [
            *((Field.ENTITY, one) for one in named),
            *((Field.RELATIONSHIP, one) for one in related),
        ],
        mappings.PROFILE: [
            *((Field.MAPPING, one) for one in mapped.mappings),
            *((Field.CONFLICT_SET, one) for one in mapped.conflict_sets),
        ],
    }
