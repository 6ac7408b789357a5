"""The current stage, laid out for its curator."""

from pergamum.db.tables import Proposal
from pergamum.domain.cases import CLOSED, CaseStatus
from pergamum.domain.hecate.gate import Evaluation, evaluate
from pergamum.domain.proposals import UNDECIDED, ProposalStatus
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.workbench import Workbench
from pergamum.services.cases.approval import second_approval_reason
from pergamum.services.cases.current import Case
from pergamum.services.cases.views import present_case
from pergamum.services.hecate.facts import gather
from pergamum.services.hecate.subjects import current_approvals
from pergamum.services.proposals.decisions import is_routine
from pergamum.services.proposals.views import present_proposals
from pergamum.services.rights import require_viewer

_EXCEPTIONS_SHOWN = 100


def workbench(case: Case) -> Workbench:
    require_viewer(case)
    view, facts = present_case(case), gather(case)
    gate = None if case.row.status in CLOSED else evaluate(facts)
    undecided = case.all(
        case.here(Proposal).where(Proposal.status.in_(UNDECIDED)).order_by(Proposal.id)
    )
    exceptions = [proposal for proposal in undecided if not is_routine(proposal)]
    exceptions.sort(key=lambda proposal: proposal.status is not ProposalStatus.AWAITING_REVIEW)
    unseen = sum(proposal.status is ProposalStatus.AWAITING_REVIEW for proposal in exceptions)
    routine = len(undecided) - len(exceptions)
    return Workbench(
        version=view.version,
        case=view,
        role=case.stage.role,
        guidance=case.stage.guidance,
        required_fields={name: bool(facts.in_force(name)) for name in case.stage.required_fields},
        exceptions=present_proposals(case, exceptions[:_EXCEPTIONS_SHOWN]),
        exceptions_total=len(exceptions),
        routine=routine,
        findings=facts.findings,
        gate=gate,
        approved_by=[approval.actor for approval in current_approvals(case, case.run)],
        four_eyes_reason=second_approval_reason(case, facts),
        next_action=_next_action(view, gate, unseen, routine),
    )


def _next_action(case: CaseView, gate: Evaluation | None, exceptions: int, routine: int) -> str:
    if gate is None:
        return f"None: the case is {case.case_status}."
    if case.case_status not in (CaseStatus.IN_REVIEW, CaseStatus.RETURNED_FOR_REWORK):
        return f"Wait for {case.waiting_for}."
    if exceptions:
        return f"Decide the exceptions ({exceptions})."
    if routine:
        return f"Accept the routine proposals ({routine}) as a group."
    if gate.unmet:
        return gate.unmet[0].remedy or "Mend what the Gate lacks, or have an exception granted."
    return "Approve the stage."
