"""The current stage, laid out for its curator."""

from sqlalchemy import select

from pergamum.db.tables import Proposal
from pergamum.domain.cases import CLOSED, CaseStatus
from pergamum.domain.fields import FIELDS, Field
from pergamum.domain.hecate.gate import Evaluation, evaluate
from pergamum.domain.proposals import Pile, ProposalStatus
from pergamum.domain.steps import Step
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.workbench import Workbench
from pergamum.services.cases.approval import second_approval_reason
from pergamum.services.cases.current import RUN_ID, Case, counting
from pergamum.services.cases.next_step import (
    before_review,
    for_unread_scan,
    in_review,
    is_exceptable,
    to_approve,
    to_mend,
)
from pergamum.services.cases.views import present_case
from pergamum.services.extraction.decided import edits_wait
from pergamum.services.hecate.facts import gather
from pergamum.services.hecate.subjects import current_approvals
from pergamum.services.proposals.piles import PILES
from pergamum.services.proposals.views import present_proposals
from pergamum.services.rights import require_viewer
from pergamum.services.work.authority import own_delegation

_EDITS_WAIT = (
    "In a document this long, picks and accepted edits show in the text only once the last of "
    "them has been decided."
)
_EXCEPTIONS_SHOWN = 100
_HERE = select(Proposal).where(Proposal.stage_id == RUN_ID)
# Settling a conflict can make a new AST, so the AST is put to the curator after them.
_EXCEPTIONS = _HERE.where(PILES[Pile.EXCEPTIONS]).order_by(
    Proposal.status != ProposalStatus.AWAITING_REVIEW,
    Proposal.field == Field.DOCUMENT_AST,
    Proposal.id,
)
_OTHER_PILES = counting(
    *(_HERE.where(PILES[pile]) for pile in (Pile.CARRIED, Pile.ROUTINE, Pile.DECIDED))
)


def workbench(case: Case) -> Workbench:
    require_viewer(case)
    view, facts = present_case(case), gather(case)
    gate = None if case.row.status in CLOSED else evaluate(facts)
    exceptions = list(case.session.scalars(_EXCEPTIONS, {"run": case.run.id}))
    unseen = sum(proposal.status is ProposalStatus.AWAITING_REVIEW for proposal in exceptions)
    carried, routine, decided = case.tally(_OTHER_PILES)
    approved_by = [approval.actor for approval in current_approvals(case, case.run)]
    four_eyes = second_approval_reason(case, facts)
    lent = own_delegation(case)
    step, exceptable = None, set[str]()
    if gate:
        step = before_review(case) or for_unread_scan(case, gate)
        step = step or in_review(case, exceptions, carried, routine)
        if step is None and gate.unmet:
            step = to_mend(case, facts, gate)
        step = step or to_approve(case, approved_by, needs_two=bool(four_eyes))
        exceptable = {one.code for one in gate.unmet if is_exceptable(one, gate)}
    return Workbench(
        version=view.version,
        case=view,
        role=case.stage.role,
        guidance=_guidance(case),
        required_fields={name: bool(facts.in_force(name)) for name in case.stage.required_fields},
        proposable=[name for name in case.stage.fields if not FIELDS[name].measured],
        exceptions=present_proposals(case, exceptions[:_EXCEPTIONS_SHOWN], brief=True),
        exceptions_total=len(exceptions),
        carried=carried,
        routine=routine,
        decided=decided,
        findings=facts.findings,
        gate=gate,
        exceptable=[] if facts.halted else sorted(exceptable),
        approved_by=approved_by,
        acting_for=lent.delegator if gate and lent else None,
        four_eyes_reason=four_eyes,
        next_action=_next_action(view, gate, unseen, carried, routine),
        next_step=step,
    )


def _guidance(case: Case) -> str:
    is_editing = Step.BUILD_AST in case.stage.steps and case.row.status not in CLOSED
    if is_editing and edits_wait(case):
        return f"{case.stage.guidance} {_EDITS_WAIT}".strip()
    return case.stage.guidance


def _next_action(
    case: CaseView, gate: Evaluation | None, exceptions: int, carried: int, routine: int
) -> str:
    if gate is None:
        return f"None: the case is {case.case_status}."
    if case.case_status not in (CaseStatus.IN_REVIEW, CaseStatus.RETURNED_FOR_REWORK):
        return f"Wait for {case.waiting_for}."
    if carried:
        return f"Confirm the decisions on what has not changed ({carried})."
    if exceptions:
        return f"Decide the exceptions ({exceptions})."
    if routine:
        return f"Accept the routine proposals ({routine}) as a group."
    if gate.unmet:
        return gate.unmet[0].remedy or "Mend what the Gate lacks, or have an exception granted."
    return "Approve the stage."
