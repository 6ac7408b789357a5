"""The step that plans a document's chunks."""

from pergamum.agents import chunks
from pergamum.db import tables as t
from pergamum.domain.events import EventType
from pergamum.domain.evidence import statement
from pergamum.domain.fields import Field
from pergamum.domain.measures import measure
from pergamum.domain.values import digest_of
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import from_zara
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
