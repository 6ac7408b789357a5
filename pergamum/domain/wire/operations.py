from datetime import datetime

from pydantic import Field

from pergamum.domain.actors import (
    ActorKind,
    Days,
    Email,
    Name,
    PrivilegeCode,
    Role,
    ScopeKind,
)
from pergamum.domain.audit import AuditEntry
from pergamum.domain.cases import Confidentiality, Purpose, Risk
from pergamum.domain.events import EventType
from pergamum.domain.residency import RegionName
from pergamum.domain.values import Value
from pergamum.domain.wire.common import Lineage, Versioned, View
from pergamum.domain.wire.themes import Appearance


class AddScope(Value):
    name: Name
    kind: ScopeKind = ScopeKind.TENANT
    operator: Name | None = None
    region: RegionName | None = Field(
        None, description="Where its data must stay. It never changes."
    )
    demonstration: bool = Field(False, description="Its people may act as one another.")


class AddActor(Value):
    name: Name
    kind: ActorKind = ActorKind.PERSON
    roles: frozenset[Role] = frozenset()
    email: Email | None = None
    days: Days | None = Field(None, description="How long its token lasts. By default, 90.")


class ActorView(Versioned):
    """`token` is shown once, when it is issued."""

    name: str
    kind: ActorKind
    roles: list[Role]
    email: str | None = None
    active: bool = True
    federated: bool = Field(False, description="The OpenID provider's groups decide its Roles.")
    token: str | None = None


class CallerView(ActorView):
    """`stand_ins` are the people whom the caller may act as: none outside the demo tenant."""

    scope: str
    scope_kind: ScopeKind
    appearance: Appearance
    privileges: list[PrivilegeCode]
    stand_ins: list[ActorView]


class Limits(View):
    max_upload_bytes: int
    max_pages: int


class AddProfile(Value):
    source: str = Field(description="The profile's YAML.")


class ProfileView(View):
    name: str
    profile_id: str
    profile_version: str
    description: str
    risk: Risk
    default_purposes: list[Purpose]
    default_confidentiality: Confidentiality
    stages: list[str]
    digest: str


class AttemptView(View):
    step: str
    part: str
    epoch: int
    attempt: int
    started_at: datetime
    finished_at: datetime | None
    failure: str | None


class DeadLetterView(View):
    dead_letter_id: str
    case_id: str
    step: str
    cause: str
    recorded_at: datetime


class TransformationView(View):
    """`rights_used` are those of the Rights Record that allowed it."""

    transformation_id: str
    capture_id: str
    method: str
    tool: str
    tool_version: str
    provider: str
    region: str
    retention: str
    rights_record_id: str | None
    rights_used: list[str]
    first_page: int | None
    last_page: int | None
    input_digest: str
    output_digest: str
    recorded_at: datetime
    provenance: Lineage


class AuditEntryView(AuditEntry):
    hash: str


class CloudEvent(View):
    """CloudEvents 1.0. `time` is valid time; `sequence` is the cursor to resume after."""

    specversion: str = "1.0"
    id: str
    source: str
    type: EventType
    subject: str
    time: datetime
    datacontenttype: str = "application/json"
    data: dict[str, str | int | None]
    sequence: str
    recordedtime: datetime
    aggregateversion: int
    caseid: str
    actor: str
    tenant: str | None
    operator: str | None
    payloaddigest: str
    module: str
    component: str


class Verification(View):
    ok: bool
    checked: dict[str, int]
    faults: list[str]
