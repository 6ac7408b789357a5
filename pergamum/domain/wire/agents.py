from datetime import datetime

from pydantic import Field as Constraint

from pergamum.domain.evidence import Agent
from pergamum.domain.external import ExternalAction, ExternalUse
from pergamum.domain.fields import Field
from pergamum.domain.language_models import CallOutcome
from pergamum.domain.values import Prose, Value, WebUrl
from pergamum.domain.wire.common import Versioned, View


class Tally(View):
    """Proposals in the caller's scope that no rework or rival has retired."""

    undecided: int = 0
    accepted: int = 0
    modified: int = 0
    rejected: int = 0


class AgentProfileView(View):
    """One with a prompt is `in_use` only where a language model is set up."""

    name: str
    version: str
    model: str | None
    prompt_profile: str
    instructions: str | None
    limitations: str
    in_use: bool


class AgentView(View):
    agent: Agent
    name: str
    purpose: str
    fields: list[Field]
    profiles: list[AgentProfileView]
    proposals: Tally


class ModelView(View):
    destination: str
    protocol: str
    model: str
    tokens_per_case: int
    tokens_per_day: int
    tokens_today: int


class Agents(View):
    agents: list[AgentView]
    language_model: ModelView | None


class DecideExternal(Value):
    destination: WebUrl | None = Constraint(
        None, description="A provider's base URL. It can be left out where only one is set up."
    )
    rationale: Prose


class DestinationView(View):
    """The text may go there if there are no `obstacles`."""

    destination: str
    uses: list[ExternalUse]
    approved_by: list[str]
    obstacles: list[str]


class ExternalDecisionView(View):
    destination: str
    action: ExternalAction
    actor: str
    rationale: str
    recorded_at: datetime


class ModelCallView(View):
    model: str
    prompt_profile: str
    outcome: CallOutcome
    http_status: int | None
    tokens: int
    recorded_at: datetime


class ConsultationView(View):
    """`dropped` counts claims that failed a check. `shortfall` says what was left unasked."""

    stage: str
    requested_by: str
    finished_at: datetime | None
    proposals: int
    dropped: int
    reused: int
    shortfall: str | None
    calls: list[ModelCallView]


class ExternalProcessing(Versioned):
    """`version` is the case's."""

    case_id: str
    destinations: list[DestinationView]
    decisions: list[ExternalDecisionView]
    consultations: list[ConsultationView]
    may_consult: bool
    tokens_spent: int
    tokens_allowed: int
