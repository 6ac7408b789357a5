"""Retention policies, legal holds, purges and regions, as the API has them."""

from datetime import datetime

from pydantic import Field

from pergamum.domain.cases import CaseStatus
from pergamum.domain.retention import Ground, Periods, RequestStatus
from pergamum.domain.values import Digest, Prose, Value
from pergamum.domain.wire.common import Versioned, View


class PolicyView(Versioned):
    rejected_days: int | None
    withdrawn_days: int | None
    quarantined_days: int | None
    superseded_days: int | None
    admitted_days: int | None
    grace_days: int
    set_by: str | None = None
    recorded_at: datetime | None = None
    purges_from: datetime | None = Field(None, description="It purges nothing before this time.")

    @property
    def periods(self) -> Periods:
        return Periods(**self.model_dump(include=set(Periods.model_fields)))


class DuePurge(View):
    case_id: str
    case_status: CaseStatus
    filename: str | None
    ground: Ground
    due_at: datetime
    held: bool


class PurgeSchedule(View):
    """`items` has the soonest. A case under a legal hold is listed, and is not purged."""

    items: list[DuePurge]
    total: int
    held: int


class HoldView(View):
    """The reasons are shown only to those who may place a hold."""

    hold_id: str
    case_id: str | None = Field(description="Null for a hold on the whole scope.")
    reason: str | None
    placed_by: str
    placed_at: datetime
    released_by: str | None
    released_at: datetime | None
    release_reason: str | None


class PurgeRequestView(View):
    request_id: str
    case_id: str
    status: RequestStatus
    reason: str | None
    requested_by: str
    requested_at: datetime
    decided_by: str | None
    decided_at: datetime | None
    decision_reason: str | None


class ApprovePurge(Value):
    reason: Prose | None = None


class TombstoneView(View):
    tombstone_id: str
    case_id: str
    ground: Ground
    case_status: CaseStatus = Field(description="As it was when the purge began.")
    capture_digest: Digest | None
    policy_version: int | None
    request_id: str | None
    purged_by: str
    purged_at: datetime
    rows: int
    blobs: list[Digest]
    swept_at: datetime | None = Field(description="When the store had deleted the last blob.")


class CaseRetention(View):
    case_id: str
    holds: list[HoldView] = Field(description="Those that keep it from being purged now.")
    due: DuePurge | None
    request: PurgeRequestView | None = Field(description="The one that awaits a decision.")
    tombstone: TombstoneView | None
    copies: list[str] = Field(description="The scope's other cases that still hold the same file.")


class Residency(View):
    region: str
    has_store: bool
    task_queue: str
    language_model: str | None
    embedding_provider: str | None = Field(description="Null unless it is a remote one.")
    embeds_locally: bool
