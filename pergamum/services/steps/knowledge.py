"""The steps that enrich an approved document: chunks, assertions, changes and the index."""

from pergamum.agents import assertions, change, chunks
from pergamum.db import tables as t
from pergamum.domain.change import Disposition
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Confidence, Suggestion, statement
from pergamum.domain.fields import Field
from pergamum.domain.findings import warning
from pergamum.domain.measures import measure
from pergamum.domain.rights import Operation, RightNotGranted
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import canonical_json, digest_of
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.canonical.admission import admitted_versions
from pergamum.services.cases.current import Case
from pergamum.services.hecate.findings import record_findings
from pergamum.services.knowledge import index
from pergamum.services.proposals.store import from_zara
from pergamum.services.rights import clear
from pergamum.services.steps.job import Effect, Job
from pergamum.services.transformations import ast_of


def plan_chunks(job: Job) -> Effect:
    with job.case() as case:
        ast, version, profile = ast_of(case), case.one(t.DocumentVersion), case.plan.chunking
    plan = chunks.propose_chunks(ast, profile)
    basis = statement(f"{profile.profile_id} {profile.profile_version} over {version.ast_digest}")
    plan = plan.model_copy(update={"evidence": (*plan.evidence, *basis)})
    measures = job.keep(measure(ast).model_dump_json().encode())

    def write(case: Case) -> None:
        (proposal,) = from_zara(case, chunks.PROFILE, [(Field.CHUNK_PLAN, plan)])
        record = t.ChunkPlanRecord(
            **case.owning,
            version_id=version.id,
            proposal_id=proposal.id,
            profile_id=profile.profile_id,
            profile_version=profile.profile_version,
            measures_digest=measures,
        )
        case.unit.add(record)
        case.emit(EventType.CHUNK_PLAN_PROPOSED, record.public_id, chunks=len(plan.value.chunks))

    return Effect(version.ast_digest, digest_of(plan.value), write)


def propose_assertions(job: Job) -> Effect:
    with job.case() as case:
        ast, version = ast_of(case), case.one(t.DocumentVersion)
        language = case.one(t.SourceObjectVersion).language
    found = assertions.propose_assertions(ast, load_lexicon(), language)

    def write(case: Case) -> None:
        from_zara(case, assertions.PROFILE, [(Field.ASSERTION, one) for one in found])
        case.emit(EventType.ASSERTIONS_PROPOSED, assertions=len(found))

    return Effect(version.ast_digest, digest_of([one.value for one in found]), write)


def compare_versions(job: Job) -> Effect:
    notes, baseline, old = [], None, None
    with job.case() as case:
        ast, version = ast_of(case), case.one(t.DocumentVersion)
        is_draft = case.one(t.SourceObjectVersion).publication_status is PublicationStatus.DRAFT
        for _, admitted in admitted_versions(case, version.document_id)[-1:]:
            earlier = Case.of(case.unit, admitted.case_id)
            try:
                clear(earlier, Operation.STRUCTURE)
                baseline, old = admitted, ast_of(earlier)
            except RightNotGranted as error:
                message = f"{earlier.row.public_id} could not be compared. {error}"
                notes.append(warning("baseline_out_of_use", message))
    changes = change.compare(old.nodes, ast.nodes) if old else []
    output = job.keep(canonical_json(changes).encode())
    disposition = Suggestion[Disposition](
        value=Disposition.WAIT_FOR_FINAL_SOURCE if is_draft else Disposition.IMPLEMENTATION_STUDY,
        confidence=Confidence(score=0.7),
        reasoning=f"The new version is {'a draft' if is_draft else 'not a draft'}.",
        evidence=statement(f"Changed provisions: {len(changes)}. Their list has digest {output}"),
    )

    def write(case: Case) -> None:
        comparison = t.VersionComparison(
            **case.owning,
            version_id=version.id,
            baseline_id=baseline and baseline.id,
            changes=len(changes),
            changes_digest=output,
        )
        case.unit.add(comparison)
        record_findings(case, case.run.id, notes)
        if changes:
            (proposal,) = from_zara(case, change.PROFILE, [(Field.CHANGE_DISPOSITION, disposition)])
            case.emit(EventType.CHANGE_CANDIDATE_PROPOSED, proposal.public_id, changes=len(changes))

    return Effect(digest_of([baseline and baseline.ast_digest, version.ast_digest]), output, write)


def index_chunks(job: Job) -> Effect:
    with job.case() as case:
        rows = case.all(case.live(t.KnowledgeChunk).order_by(t.KnowledgeChunk.sequence))
        language = index.configuration_for(case.one(t.SourceObjectVersion).language)
    digest = digest_of([row.content_digest for row in rows])
    return Effect(digest, digest_of([language, digest]), lambda case: index.add(case, rows))
