from datetime import datetime
from typing import Literal

from pydantic import AwareDatetime, JsonValue
from pydantic import Field as Constraint

from pergamum.domain.actors import ActorKind, Role
from pergamum.domain.documents import Span
from pergamum.domain.evidence import Agent, Confidence, EvidenceSource, ReviewRequirement
from pergamum.domain.fields import AutomationClass, Field
from pergamum.domain.proposals import Action, EscalationType, Pile, ProposalStatus
from pergamum.domain.sources import KnownSource
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import Lineage, Versioned, View


class OfferedEvidence(Value):
    """With a `position`, the quote must stand in that node; without, it is a statement."""

    quote: Prose
    position: int | None = Constraint(None, ge=0, lt=2**31)
    pdf_page: int | None = Constraint(None, ge=1, lt=2**31)


class Maker(Value):
    """How an outside agent made its proposal, in its own words."""

    name: Line
    version: Line
    model: Line
    model_version: Line
    prompt_profile: Line = "none"
    limitations: Prose = "Its maker states none."


class Propose(Value):
    field: Field
    value: JsonValue
    reasoning: Prose
    evidence: tuple[OfferedEvidence, ...] = Constraint(min_length=1, max_length=50)
    confidence: float = Constraint(0.5, ge=0, le=1)
    agent_profile: Maker | None = None


class Accept(Value):
    rationale: Prose | None = None


class Modify(Value):
    value: JsonValue = Constraint(description="An object keeps the keys that are left out here.")
    rationale: Prose
    evidence: tuple[OfferedEvidence, ...] = Constraint((), max_length=50)


class Explain(Value):
    rationale: Prose


class SetAside(Explain):
    due_at: AwareDatetime | None = None


class Escalate(SetAside):
    required_role: Role
    escalation_type: EscalationType = EscalationType.OTHER
    blocking: bool = True
    evidence: tuple[OfferedEvidence, ...] = Constraint((), max_length=50)


class AddEvidence(Value):
    evidence: tuple[OfferedEvidence, ...] = Constraint(min_length=1, max_length=50)


class AcceptGroup(Value):
    proposal_ids: tuple[str, ...] | None = Constraint(
        None, description="By default, every undecided proposal that needs no attention."
    )


class ProposalFilter(Value):
    agent: Agent | None = None
    field: Field | None = None
    status: ProposalStatus | None = None
    stage: Line | None = None
    pile: Pile | None = None
    position: int | None = None
    last: int | None = None


class Selector(View):
    """A W3C Web Annotation selector."""

    type: Literal["TextQuoteSelector", "TextPositionSelector", "FragmentSelector"]
    exact: str | None = Constraint(None, exclude_if=lambda value: value is None)
    start: int | None = Constraint(None, exclude_if=lambda value: value is None)
    end: int | None = Constraint(None, exclude_if=lambda value: value is None)
    value: str | None = Constraint(None, exclude_if=lambda value: value is None)


class EvidenceView(View):
    evidence_id: str
    source: EvidenceSource
    quote: str | None
    span: Span | None
    pdf_page: int | None
    key: str | None
    position: int | None
    added_by: str
    selector: list[Selector]


class DecisionView(View):
    decision_id: str
    action: Action
    actor: str
    on_behalf_of: str | None
    actor_kind: ActorKind
    grouped: bool
    confirms: str | None
    rationale: str | None
    value: JsonValue
    difference: list[str]
    effect: ProposalStatus
    escalation_type: EscalationType | None
    required_role: Role | None
    blocking: bool | None
    due_at: datetime | None
    recorded_at: datetime


class CarriedView(View):
    """What was decided about the same fragment in the version before."""

    earlier_case: str
    decision: str
    action: Action
    actor: str
    rationale: str | None


class ProposalView(Versioned):
    """`value` is what is in force once accepted; it differs from `proposed_value` if modified."""

    proposal_id: str
    case_id: str
    stage: str
    field: Field
    target_object_type: str
    automation_class: AutomationClass
    status: ProposalStatus
    proposed_value: JsonValue
    value: JsonValue
    confidence: Confidence
    reasoning: str
    limitations: str | None
    generated_by: str
    agent: Agent | None = Constraint(description="Which of ZARA's agents, if it is ZARA's.")
    agent_profile: str | None
    agent_version: str | None
    model: str | None
    model_version: str | None
    prompt_profile: str | None
    review_requirement: ReviewRequirement
    needs_attention: bool
    recommended_action: Action
    advice: str | None
    carried: CarriedView | None
    required_role: Role
    evidence: list[EvidenceView]
    decisions: list[DecisionView]
    provenance: Lineage
    proposed_digest: str
    value_digest: str
    evidence_digest: str
    recorded_at: datetime


class KnownSources(View):
    items: list[KnownSource]


class GroupConfirmed(Versioned):
    """`version` is the case's. Those that are `left` no longer fit, and have become exceptions."""

    case_id: str
    confirmed: int
    left: int


class GroupAccepted(Versioned):
    """`version` is the case's."""

    case_id: str
    accepted: int
