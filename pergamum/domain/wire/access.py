from datetime import datetime
from typing import Literal

from pydantic import Field

from pergamum.domain.actors import (
    TOKEN_DAYS,
    ChangeCause,
    Days,
    Email,
    Name,
    Role,
    ScopeKind,
)
from pergamum.domain.residency import RegionName
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View


class ChangeActor(Value):
    """What is null stays as it is. An empty `email` removes the address."""

    roles: frozenset[Role] | None = None
    email: Email | Literal[""] | None = None
    active: bool | None = None


class ActorChangeView(View):
    version: int
    roles: list[Role]
    active: bool
    changed_by: str
    cause: ChangeCause
    recorded_at: datetime


class IssueToken(Value):
    holder: Name | None = Field(None, description="By default, the caller.")
    label: Line | None = None
    roles: frozenset[Role] | None = Field(None, description="Some of the actor's. Null: all.")
    read_only: bool = False
    days: Days = TOKEN_DAYS


class TokenView(View):
    """`token` is shown once, when it is issued. A `session` works in one browser only."""

    token_id: str
    holder: str
    kind: Literal["token", "session"]
    label: str | None
    roles: list[Role] | None
    read_only: bool
    issued_by: str
    issued_at: datetime
    expires_at: datetime | None
    state: Literal["valid", "expired", "revoked"]
    current: bool = Field(description="This request came with it.")
    token: str | None = None


class FoundScope(Value):
    name: Name
    kind: Literal["tenant", "operator"] = "tenant"
    region: RegionName | None = Field(None, description="By default, an operator's own.")
    admin: Name = Field(description="Its first administrator.")
    admin_email: Email | None = None


class ScopeSummary(View):
    """All that the scope above learns of it. `token`, its administrator's, is shown once."""

    name: str
    kind: ScopeKind
    operator: str | None
    region: str | None
    token: str | None = None


class GrantAccess(Value):
    grantee: Name
    reason: Prose
    days: Days = 30


class GrantView(View):
    grant_id: str
    case_id: str
    grantee: str
    granted_by: str
    reason: str | None
    granted_at: datetime
    expires_at: datetime
    state: Literal["valid", "expired", "revoked"]


class PermissionView(View):
    name: str
    description: str
    roles: list[Role]


class StagePermissions(View):
    profile: str
    stages: list[PermissionView]


class Permissions(View):
    """`privileges` hold at any stage. A stage's proposals and its approval take its Role."""

    privileges: list[PermissionView]
    profiles: list[StagePermissions]
