from enum import StrEnum

from pergamum.domain.actors import Role
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding
from pergamum.domain.hecate.gate import Evaluation
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.common import Versioned, View
from pergamum.domain.wire.proposals import ProposalView


class Deed(StrEnum):
    UPLOAD = "upload"
    WAIT = "wait"
    REDRIVE = "redrive"
    CONFIRM_CARRIED = "confirm_carried"
    DECIDE = "decide"
    ACCEPT_ROUTINE = "accept_routine"
    ANSWER = "answer"
    PROPOSE = "propose"
    REVISE = "revise"
    EXCEPT = "except"
    RULE = "rule"  # on a constitutional escalation
    WORK = "work"  # on the task's checklist, dependencies or reviews
    RETURN = "return"
    APPROVE = "approve"
    ADMIT = "admit"


class NextStep(View):
    """`barred` are actors who may not do it whatever their Roles; `stage` is where to return."""

    deed: Deed
    role: Role | None = None
    barred: tuple[str, ...] = ()
    proposal_id: str | None = None
    field: Field | None = None
    stage: str | None = None


class Workbench(Versioned):
    """The current stage as its curator needs it. `gate` is a preview and leaves no receipt.

    `exceptable` has the codes of the unmet Findings that an exception could cover.
    """

    case: CaseView
    role: Role
    guidance: str
    required_fields: dict[Field, bool]
    proposable: list[Field]
    exceptions: list[ProposalView]
    exceptions_total: int
    carried: int
    routine: int
    decided: int
    findings: tuple[Finding, ...]
    gate: Evaluation | None
    exceptable: list[str]
    approved_by: list[str]
    acting_for: str | None
    four_eyes_reason: str | None
    next_action: str
    next_step: NextStep | None
