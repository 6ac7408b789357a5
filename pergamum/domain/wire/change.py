from datetime import datetime
from enum import StrEnum
from typing import Literal

from pydantic import Field

from pergamum.domain.actors import Role
from pergamum.domain.change import Change, Disposition
from pergamum.domain.impact import (
    AffectedGroup,
    AffectedObject,
    ChangeCandidate,
    Consulted,
    FollowUpOutcome,
    Stale,
    Unresolved,
)
from pergamum.domain.plans import Activation
from pergamum.domain.projections import Manifest, Projection
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.values import Prose, Value
from pergamum.domain.wire.common import View


class ComparisonView(View):
    baseline_case_id: str | None
    changes: tuple[Change, ...]
    provisions: list[str] = Field(description="For each change, its provision as it is cited.")
    disposition: Disposition | None


class AffectedObjectView(AffectedObject):
    proposal_id: str | None = None
    status: ProposalStatus | None = None


class CandidateProposalView(ChangeCandidate):
    proposal_id: str | None = None
    status: ProposalStatus | None = None


class CandidateView(ChangeCandidate):
    candidate_id: str
    production_activation: Activation


class Conclusion(View):
    outcome: FollowUpOutcome
    actor: str
    rationale: str | None
    recorded_at: datetime


class FollowUpView(View):
    follow_up_id: str
    kind: Disposition
    case_id: str
    document_id: str
    role: Role = Field(description="Who may conclude it.")
    opened_at: datetime
    due_at: datetime | None
    candidate: CandidateView | None
    conclusion: Conclusion | None


class Conclude(Value):
    outcome: Literal["completed", "declined"] = "completed"
    rationale: Prose


class ImpactView(View):
    """A rejected object stays in `objects`, and counts in no Module or Component."""

    baseline_case_id: str | None
    reassessed: bool
    outdated: list[str] = Field(description="Registries that have changed since it was assessed.")
    registries: tuple[Consulted, ...]
    objects: list[AffectedObjectView]
    modules: list[AffectedGroup]
    components: list[AffectedGroup]
    candidates: list[CandidateProposalView]
    unresolved: tuple[Unresolved, ...]
    stale: tuple[Stale, ...]
    decision_id: str | None
    disposition: Disposition | None
    projection_id: str | None
    follow_ups: list[FollowUpView]


class ProjectionView(View):
    projection_id: str
    manifest: Manifest
    projection: Projection


class ReportFormat(StrEnum):
    HTML = "html"
    XLSX = "xlsx"
