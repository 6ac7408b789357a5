from pergamum.domain.actors import Role
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding
from pergamum.domain.hecate.gate import Evaluation
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.common import Versioned
from pergamum.domain.wire.proposals import ProposalView


class Workbench(Versioned):
    """The current stage as its curator needs it. `gate` is a preview and leaves no receipt."""

    case: CaseView
    role: Role
    guidance: str
    required_fields: dict[Field, bool]
    exceptions: list[ProposalView]
    exceptions_total: int
    routine: int
    findings: tuple[Finding, ...]
    gate: Evaluation | None
    approved_by: list[str]
    four_eyes_reason: str | None
    next_action: str
