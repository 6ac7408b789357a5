"""Makes chunk plans: those that the Ingest Profile names, and those that a curator asks for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple, Self
from uuid import UUID

from pergamum.agents import chunks
from pergamum.db import tables as t
from pergamum.domain.cases import StageStatus
from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan
from pergamum.domain.chunk_review import chunk_digest
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.documents import Ast
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.evidence import Suggestion, statement
from pergamum.domain.fields import Field
from pergamum.domain.measures import Measures
from pergamum.domain.rights import Operation
from pergamum.domain.steps import Step
from pergamum.domain.values import Digest
from pergamum.domain.wire.chunks import RequestChunkPlan
from pergamum.profiles.chunking import shipped_chunking
from pergamum.services.cases.current import Case
from pergamum.services.chunks.plans import measures_of, plans_of
from pergamum.services.chunks.states import Standing
from pergamum.services.chunks.succession import decided_before
from pergamum.services.proposals.store import from_zara
from pergamum.services.rights import clear, require_viewer
from pergamum.services.succession import Succession
from pergamum.services.transformations import ast_of
from pergamum.services.work.authority import require_curator


class Wanted(NamedTuple):
    profile: ChunkingProfile
    searched: bool = False
    requested_by: str | None = None


class Planned(NamedTuple):
    wanted: Wanted
    plan: Suggestion[ChunkPlan]
    carried: Mapping[Digest, str]


@dataclass(frozen=True)
class Groundwork:
    """What all the plans of one AST share. `token_limit` is None if no model is to read them."""

    ast: Ast
    ast_digest: Digest
    version_id: UUID
    measures: Measures
    measures_digest: Digest
    counted_by: str | None
    token_limit: int | None

    @classmethod
    def under(cls, case: Case, record: t.ChunkPlanRecord) -> Self:
        version, measures = case.one(t.DocumentVersion), measures_of(case, record)
        counting = record.measures_digest, record.counted_by, record.token_limit
        return cls(ast_of(case), version.ast_digest, version.id, measures, *counting)

    def plan(self, wanted: Wanted, decided: Mapping[ChunkSpan, str]) -> Planned:
        profile = wanted.profile.within(self.token_limit)
        made = chunks.propose_chunks(self.ast, profile, self.measures, list(decided))
        basis = statement(f"{profile.profile_id} {profile.profile_version} over {self.ast_digest}")
        value = made.value.model_copy(
            update={"purpose": None if wanted.searched else profile.purpose}
        )
        carried = {
            chunk_digest(self.ast_digest, profile.purpose, span): decided[span]
            for span in value.chunks
            if span in decided
        }
        plan = made.model_copy(update={"value": value, "evidence": (*made.evidence, *basis)})
        return Planned(wanted, plan, carried)

    def decided(self, succession: Succession | None, wanted: Wanted) -> Mapping[ChunkSpan, str]:
        profile = wanted.profile.within(self.token_limit)
        return decided_before(succession, profile, self.measures) if succession else {}

    def offer(self, case: Case, planned: Planned) -> t.Proposal:
        (profile, searched, requested_by), plan, carried = planned
        (proposal,) = from_zara(case, chunks.PROFILE, [(Field.CHUNK_PLAN, plan)])
        record = t.ChunkPlanRecord(
            **case.owning,
            version_id=self.version_id,
            proposal_id=proposal.id,
            purpose=profile.purpose,
            searched=searched,
            carried=carried,
            profile=profile.model_dump(mode="json"),
            requested_by=requested_by,
            measures_digest=self.measures_digest,
            counted_by=self.counted_by,
            token_limit=self.token_limit,
        )
        case.unit.add(record)
        size = len(plan.value.chunks)
        case.emit(
            EventType.CHUNK_PLAN_PROPOSED, record.public_id, chunks=size, purpose=record.purpose
        )
        return proposal


def request_plan(case: Case, request: RequestChunkPlan) -> Standing:
    named = request.profile
    profile = named if isinstance(named, ChunkingProfile) else shipped_chunking()[named]
    profile = profile.within(request.max_tokens)
    stage, caller = case.plan.stage_with(Step.PLAN_CHUNKS), case.unit.caller
    require_viewer(case)
    require_curator(case, stage.role, "ask for a chunk plan")
    case.require_open()
    if not (records := plans_of(case)):
        raise Conflict(f"{case.row.public_id} has no chunk plan yet; ask at {stage.name}.")
    if case.stage != stage or case.run.status is not StageStatus.OPEN:
        raise Conflict(f"The stage {stage.name} is approved; return the case to it first.")
    if same := next((one for one in records if one.purpose is profile.purpose), None):
        raise Conflict(f"{same.public_id} is already the plan for {profile.purpose}.")
    clear(case, Operation.STRUCTURE)
    groundwork = Groundwork.under(case, records[0])
    wanted = Wanted(profile, requested_by=caller.name)
    planned = groundwork.plan(wanted, groundwork.decided(Succession.of(case), wanted))
    return Standing(case, groundwork.offer(case, planned))
