from datetime import UTC, datetime
from typing import Self

from pydantic import AwareDatetime, Field, JsonValue, model_validator

from pergamum.domain import fields
from pergamum.domain.actors import ActorKind
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import CaseStatus, StageStatus
from pergamum.domain.checkpoints import Checkpoint
from pergamum.domain.proposals import ProposalStatus
from pergamum.domain.replays import Comparison, ReplayKind, ReplayOutcome
from pergamum.domain.rights import RightsTerms
from pergamum.domain.timeline import Topic
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.cases import ApprovalView
from pergamum.domain.wire.common import View
from pergamum.domain.wire.operations import Verification


class Happening(View):
    """`reason` is a person's own words, shown to those who may view the source."""

    topic: Topic
    text: str
    subject: str | None = None
    reason: str | None = None
    event_type: str | None = None

    @property
    def line(self) -> str:
        subject = f" [{self.subject}]" if self.subject else ""
        reason = f" “{' '.join(self.reason.split())}”" if self.reason else ""
        return f"{self.text}{subject}{reason}"


class TimelineEntry(View):
    """One entry of the case's audit chain, with what its transaction did to the case."""

    entry: int
    occurred_at: datetime
    actor: str
    actor_kind: ActorKind
    scripted: bool
    kind: AuditKind
    action: str
    hash: str
    happenings: list[Happening]

    @property
    def lines(self) -> list[str]:
        when = f"{self.occurred_at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC"
        head = f"{self.entry}. {when}, {self.actor}{' (scripted)' * self.scripted}"
        return [head, *(f"    {one.line}" for one in self.happenings)]


class TimelineQuery(Value):
    cursor: int | None = Field(None, ge=0, lt=2**31, description="The last `entry` seen.")
    limit: int = Field(100, ge=1, le=1000)
    newest_first: bool = False
    reads: bool = Field(False, description="With reads of the source, which takes an auditor.")


class Moment(Value):
    """Without either, it is now."""

    at: AwareDatetime | None = None
    entry: int | None = Field(None, ge=1, lt=2**31, description="Just after this timeline entry.")

    @model_validator(mode="after")
    def _is_one(self) -> Self:
        if self.at and self.entry:
            raise ValueError("give a time or an entry, not both")
        return self


class PastStage(View):
    name: str
    status: StageStatus
    assigned_to: str | None
    due_at: datetime
    approvals: list[ApprovalView]


class PastProposal(View):
    """The value is in `fields`, or at the proposal's own route."""

    proposal_id: str
    stage: str
    field: fields.Field
    status: ProposalStatus
    value_digest: str
    generated_by: str
    decisions: list[str]


class PastField(View):
    """It is `withheld`, with no value, where the source's words may no longer be shown."""

    field: fields.Field
    proposal_id: str
    value: JsonValue
    value_digest: str
    withheld: bool


class PastException(View):
    exception_id: str
    finding_id: str
    code: str
    granted_by: str
    expires_at: datetime
    in_force: bool


class PastRights(View):
    rights_record_id: str
    terms: RightsTerms
    in_force: bool


class PastCase(View):
    """`entry` is the last that had changed the record, between `earlier` and `later`.

    `proposals` and `fields` are null for a caller who may not view the source.
    """

    case_id: str
    at: datetime
    entry: int
    earlier: int | None
    later: int | None
    case_status: CaseStatus
    current_stage: str
    assigned_to: str | None
    capture_digest: str | None
    stages: list[PastStage]
    fields: list[PastField] | None
    proposals: list[PastProposal] | None
    exceptions: list[PastException]
    rights: PastRights | None
    admission_id: str | None


class Replay(Value):
    kind: ReplayKind
    profile: Line | None = Field(
        None, description="For a semantic replay. By default, the latest version of the case's own."
    )

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.profile and self.kind is not ReplayKind.SEMANTIC:
            raise ValueError("only a semantic replay takes a profile")
        return self


class FieldTally(View):
    """The replay's proposals for a field against the case's, by the digests of their values."""

    field: fields.Field
    same: int
    new: int
    gone: int


class ReplayView(View):
    replay_id: str
    case_id: str
    kind: ReplayKind
    requested_by: str
    requested_at: datetime
    finished_at: datetime | None
    outcome: ReplayOutcome
    summary: str
    comparisons: list[Comparison]
    replay_case_id: str | None
    proposals: list[FieldTally]


class SigningKey(View):
    key_id: str
    public_key: str


class CheckpointView(View):
    checkpoint_id: str
    made_by: str
    made_at: datetime
    key_id: str
    chains: int
    entries: int


class VerifyAgainst(Value):
    checkpoint: Checkpoint
    public_key: Prose | None = Field(None, description="PEM. By default, the installation's own.")


class BundleVerification(Verification):
    case_id: str | None
    key_id: str | None
    notes: list[str]
