"""Who acts, in which scope, and what each Role may do whatever the stage."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import Field, StringConstraints, WithJsonSchema

from pergamum.domain.errors import Forbidden
from pergamum.domain.values import Value, shape

_NAME = shape(
    r"^[a-z0-9][a-z0-9._@-]{0,99}$",
    "up to 100 lower-case letters, digits and . _ @ -, starting with a letter or digit",
)
# Lower case only, which leaves names such as ZARA to the system.
Name = Annotated[str, StringConstraints(pattern=_NAME)]
_EMAIL = shape(
    r"^[A-Za-z0-9.!#$%&'*+/=?^_`{|}~-]+@[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*$",
    "an email address, such as curator@example.org",
)
# One bare address, so that it can stand in a mail's header as it is.
Email = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True,
        max_length=254,
        pattern=_EMAIL,
    ),
]
# How long a token or a grant lasts.
Days = Annotated[int, Field(ge=1, le=366)]
TOKEN_DAYS = 90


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
    VIEW_LEGAL_ADVICE = "view legal advice and restricted evidence"
    EXPORT_SOURCE = "export a source"
    PROPOSE = "make a proposal"
    CREATE_EXCEPTION = "grant an exception"
    GRANT_ACCESS = "let someone view one case"
    PUBLISH = "approve a publication"
    PROMOTE = "promote knowledge to the global scope"
    KEEP_PUBLISHERS = "keep Publisher Profiles"
    RETAIN = "set retention or purge a case"
    HOLD = "place or release a legal hold"
    VALIDATE = "run a Gate"
    OPERATE = "redrive or cancel a run"
    AUDIT = "read or verify the audit trail"
    ADMINISTER = "administer this scope"

    @property
    def code(self) -> str:
        return self.name.lower()


PrivilegeCode = Annotated[
    str, WithJsonSchema({"type": "string", "enum": [one.code for one in Privilege]})
]

_GOVERNANCE = frozenset({Role.KNOWLEDGE_GOVERNANCE_APPROVER})
_LEGAL = _GOVERNANCE | {Role.RIGHTS_CURATOR}
HOLDERS: Mapping[Privilege, frozenset[Role]] = {
    Privilege.SUBMIT: frozenset({Role.SOURCE_SUBMITTER}),
    Privilege.VIEW_SOURCE: REVIEWERS | {Role.SOURCE_SUBMITTER},
    Privilege.VIEW_RESTRICTED_SOURCE: REVIEWERS,
    Privilege.PROPOSE: REVIEWERS | {Role.SOURCE_SUBMITTER},
    Privilege.VIEW_LEGAL_ADVICE: _LEGAL,
    Privilege.EXPORT_SOURCE: REVIEWERS,
    Privilege.CREATE_EXCEPTION: _GOVERNANCE,
    Privilege.GRANT_ACCESS: _LEGAL,
    Privilege.PUBLISH: _GOVERNANCE,
    Privilege.PROMOTE: _GOVERNANCE,
    Privilege.KEEP_PUBLISHERS: _LEGAL,
    Privilege.RETAIN: _GOVERNANCE | {Role.PLATFORM_ADMINISTRATOR},
    Privilege.HOLD: _LEGAL,
    Privilege.VALIDATE: REVIEWERS | OPERATORS,
    Privilege.OPERATE: OPERATORS,
    Privilege.AUDIT: OPERATORS | _GOVERNANCE,
    Privilege.ADMINISTER: frozenset({Role.PLATFORM_ADMINISTRATOR}),
}


class ChangeCause(StrEnum):
    """What gave an actor its Roles."""

    SETUP = "setup"
    ADMINISTRATOR = "administrator"
    SIGN_IN = "sign_in"


class Custody(StrEnum):
    """Why a token is taken to be known to its holder alone."""

    OWN = "own"  # it goes back to the setup command, or to the holder's own sign-in
    CLAIMED = "claimed"  # it goes back to the one exchange of a token that an administrator issued


class AgentCannotDecide(Forbidden):
    code = "agent_cannot_decide"


class ReadOnlyToken(Forbidden):
    code = "read_only_token"


class Caller(Value):
    scope_id: UUID
    name: str
    kind: ActorKind
    roles: frozenset[Role] = frozenset()
    scripted: bool = False
    # The token or session that the request came with.
    token_id: str | None = None
    read_only: bool = False
    stands_in: bool = False  # the token is another person's, in the demo tenant
    # The cases that it was granted a view of, whatever its Roles.
    granted_cases: frozenset[UUID] = frozenset()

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
