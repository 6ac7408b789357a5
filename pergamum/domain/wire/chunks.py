from datetime import datetime

from pydantic import ConfigDict
from pydantic import Field as Constraint

from pergamum.domain.actors import Role
from pergamum.domain.chunk_review import ChunkAction, ChunkState, Concern
from pergamum.domain.chunking import ChunkingProfile, ChunkPurpose, NamedChunking
from pergamum.domain.chunks import Chunk
from pergamum.domain.documents import ContentClass
from pergamum.domain.overrides import ChunkChange
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.values import Prose, Value
from pergamum.domain.wire.common import Versioned, View


class RequestChunkPlan(Value):
    profile: NamedChunking = Constraint(
        description="The purpose of a shipped Chunking Profile, or a profile of your own."
    )
    max_tokens: int | None = Constraint(None, ge=1, description="Less than the profile's.")


class ChunkingProfiles(View):
    profiles: list[ChunkingProfile]


class OverrideChunks(ChunkChange):
    sequence: int
    rationale: Prose


class OverrideChunk(ChunkChange):
    rationale: Prose
    next_version: int | None = Constraint(
        None, description="For `merge` and `move_boundary`: the version of the next chunk."
    )


class ReprocessChunk(Value):
    rationale: Prose
    max_tokens: int | None = Constraint(None, ge=1, description="By default, the profile's.")


class ChunkLine(View):
    """A sentence of a node, or all its words. Cells of one table row share a `row`."""

    position: int
    start_char: int
    label: str | None
    text: str
    depth: int
    is_title: bool
    is_fragment: bool
    row: int | None
    column: int | None = None
    tokens: int


class OriginalChunk(View):
    first: int
    last: int
    citation: str
    text: str
    tokens: int
    content_class: ContentClass
    purpose: ChunkPurpose | None
    excluded: bool


class ChunkDecisionView(View):
    """`originals` are the chunks that an override replaced."""

    decision_id: str
    action: ChunkAction
    actor: str
    grouped: bool
    rationale: str | None
    recorded_at: datetime
    originals: list[OriginalChunk]


class ChunkView(Chunk, Versioned):
    """A chunk is named by `first` and `start_char`. Its `version` has no order: it only differs."""

    model_config = ConfigDict(extra="ignore")

    first: int
    last: int
    start_char: int
    end_char: int | None
    citation: str
    state: ChunkState
    concerns: tuple[Concern, ...]
    carried_from: str | None = Constraint(description="The decision on it in the earlier version.")
    lines: list[ChunkLine]
    decisions: list[ChunkDecisionView]


class PlanOnOffer(View):
    proposal_id: str
    author: str


class ChunkPlanSummary(Versioned):
    """`version` is the proposal's. `offers` lists it with its rivals."""

    chunk_plan_id: str
    case_id: str
    proposal_id: str
    profile_id: str
    profile_version: str
    purpose: ChunkPurpose
    description: str | None
    searched: bool = Constraint(description="Whether search uses this plan; it uses one only.")
    requested_by: str | None = Constraint(description="Null if the Ingest Profile names it.")
    max_tokens: int = Constraint(description="The profile's, or the embedding model's if less.")
    counted_by: str | None = Constraint(description="An Embedding Profile. Null for estimates.")
    status: ProposalStatus
    is_open: bool = Constraint(description="Whether its chunks can still be decided.")
    required_role: Role
    barred: str | None = Constraint(description="Its author, if someone else must decide.")
    offers: list[PlanOnOffer]
    total: int
    states: dict[ChunkState, int]


class ChunkPlans(View):
    """The searched plan is first."""

    plans: list[ChunkPlanSummary]


class ChunkPlanView(ChunkPlanSummary):
    chunks: list[ChunkView]


class ChunkWindow(View):
    """`start` and `matching` count among the chunks that the filter lets through."""

    plan: ChunkPlanSummary
    matching: int
    start: int
    chunks: list[ChunkView]


class ChunksDecided(View):
    """The plan after a decision on one chunk, and the chunks that now stand in its place."""

    plan: ChunkPlanSummary
    chunks: list[ChunkView]
