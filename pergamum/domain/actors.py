"""Who acts, in which scope, and what each Role may do whatever the stage."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import StringConstraints

from pergamum.domain.errors import Forbidden
from pergamum.domain.values import Value

# Lower case only, which leaves names such as ZARA to the system.
Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9][a-z0-9._@-]{0,99}$")]


class ScopeKind(StrEnum):
    GLOBAL = "global"
    OPERATOR = "operator"
    TENANT = "tenant"
    OWNER = "owner"


class ActorKind(StrEnum):
    PERSON = "person"
    AGENT = "agent"
    SERVICE = "service"
    POLICY = "policy"


class Role(StrEnum):
    SOURCE_SUBMITTER = "source_submitter"
    KNOWLEDGE_CURATOR = "knowledge_curator"
    RIGHTS_CURATOR = "rights_curator"
    DOCUMENT_CURATOR = "document_curator"
    RETRIEVAL_CURATOR = "retrieval_curator"
    DOMAIN_CURATOR = "domain_curator"
    REGULATORY_ARCHITECT = "regulatory_architect"
    KNOWLEDGE_GOVERNANCE_APPROVER = "knowledge_governance_approver"
    HECATE_OPERATOR = "hecate_operator"
    PLATFORM_ADMINISTRATOR = "platform_administrator"


OPERATORS = frozenset({Role.HECATE_OPERATOR, Role.PLATFORM_ADMINISTRATOR})
REVIEWERS = frozenset(Role) - OPERATORS - {Role.SOURCE_SUBMITTER}


class Privilege(StrEnum):
    SUBMIT = "submit a source"
    VIEW_SOURCE = "view a source"
    VIEW_RESTRICTED_SOURCE = "view a restricted source"
    PROPOSE = "make a proposal"
    VALIDATE = "run a Gate"
    OPERATE = "redrive or cancel a run"
    AUDIT = "read or verify the audit trail"
    ADMINISTER = "manage actors and profiles"


_GOVERNANCE = frozenset({Role.KNOWLEDGE_GOVERNANCE_APPROVER})
HOLDERS: Mapping[Privilege, frozenset[Role]] = {
    Privilege.SUBMIT: frozenset({Role.SOURCE_SUBMITTER}),
    Privilege.VIEW_SOURCE: REVIEWERS | {Role.SOURCE_SUBMITTER},
    Privilege.VIEW_RESTRICTED_SOURCE: REVIEWERS,
    Privilege.PROPOSE: REVIEWERS | {Role.SOURCE_SUBMITTER},
    Privilege.VALIDATE: REVIEWERS | OPERATORS,
    Privilege.OPERATE: OPERATORS,
    Privilege.AUDIT: OPERATORS | _GOVERNANCE,
    Privilege.ADMINISTER: frozenset({Role.PLATFORM_ADMINISTRATOR}),
}


class AgentCannotDecide(Forbidden):
    code = "agent_cannot_decide"


class Caller(Value):
    scope_id: UUID
    name: str
    kind: ActorKind
    roles: frozenset[Role] = frozenset()
    scripted: bool = False

    def may(self, privilege: Privilege) -> bool:
        return bool(self.roles & HOLDERS[privilege])

    def require(self, privilege: Privilege) -> None:
        if not self.may(privilege):
            roles = " or ".join(sorted(HOLDERS[privilege]))
            raise Forbidden(f"{self.name} may not {privilege}: that takes the role {roles}.")

    def require_person(self) -> None:
        if self.kind is not ActorKind.PERSON:
            raise AgentCannotDecide(
                f"{self.name} is not a person: agents and services propose, and people decide."
            )

    def require_authority(self, role: Role, deed: str) -> None:
        """A Decision takes a person who holds the Role."""
        self.require_person()
        if role not in self.roles:
            raise Forbidden(f"{self.name} may not {deed}: that takes the role {role}.")
