from datetime import datetime

from pydantic import AwareDatetime, Field

from pergamum.domain.actors import Role, ScopeKind
from pergamum.domain.cases import CaseStatus, Confidentiality, Purpose, Risk, StageStatus
from pergamum.domain.values import Line, Prose, Value, WebUrl
from pergamum.domain.wire.common import Lineage, Versioned, View


class OpenCase(Value):
    """What is left out comes from the profile. The case's scope is its submitter's."""

    profile: Line = Field(description="A profile's name or id.")
    intended_purpose: tuple[Purpose, ...] = ()
    confidentiality: Confidentiality | None = None
    source_url: WebUrl | None = Field(None, description="Where the source is published.")


class Advance(Value):
    to_stage: Line | None = Field(None, description="Refused unless it is the next stage.")
    comment: Prose | None = None


class Return(Value):
    to_stage: Line
    reason: Prose
    due_at: AwareDatetime | None = None


class Reason(Value):
    reason: Prose


class ScopeView(View):
    kind: ScopeKind
    tenant: str | None
    operator: str | None


class CaptureView(View):
    capture_id: str = Field(validation_alias="public_id")
    digest: str
    byte_size: int
    media_type: str
    filename: str
    fetched_from: str | None

    model_config = View.model_config | {"validate_by_name": True}


class ApprovalView(View):
    approval_id: str
    actor: str
    on_behalf_of: str | None
    receipt_id: str
    recorded_at: datetime


class StageView(View):
    """`status` is null for a stage that the case has yet to reach."""

    name: str
    role: Role
    status: StageStatus | None = None
    task_id: str | None = None
    assigned_to: str | None = None
    due_at: datetime | None = None
    approvals: list[ApprovalView] = Field(default_factory=list)


class ExpiringStage(View):
    """`decisions` counts the proposals that were decided in it."""

    stage: str
    approvals: list[ApprovalView]
    receipts: list[str]
    exceptions: list[str]
    decisions: int


class ReturnPreview(Versioned):
    """What a return to `to_stage` would expire. Send its version with the return."""

    to_stage: str
    stages: list[ExpiringStage]


class ReworkView(View):
    from_stage: str
    to_stage: str
    reason: str
    actor: str
    findings: list[str]
    expired_approvals: list[str]
    expired_receipts: list[str]
    recorded_at: datetime


class ClosureView(View):
    status: CaseStatus
    reason: str
    actor: str
    recorded_at: datetime


class CaseSummary(Versioned):
    case_id: str
    case_status: CaseStatus
    current_stage: str
    profile: str
    risk_level: Risk
    source_artifact: CaptureView | None
    created_at: datetime


class CaseView(CaseSummary):
    profile_id: str
    profile_version: str
    plan_digest: str
    source_class: str
    source_url: str | None
    submitted_by: str
    intended_purpose: list[Purpose]
    confidentiality: Confidentiality
    risk_reason: str
    scope: ScopeView
    waiting_for: str
    closing_reason: str | None
    closures: list[ClosureView]
    workflow_id: str
    stages: list[StageView]
    reworks: list[ReworkView]
    source_object_id: str | None
    ast_version: int | None
    document_id: str | None
    chunk_plan_id: str | None
    admission_id: str | None
    fragments: int
    chunks: int
    assertions: int
    review_items: int
    provenance: Lineage
