"""Approving a stage, by people or by the automation policy, and admitting the result."""

from pergamum.db.tables import ConformanceReceipt, Scope, StageApproval
from pergamum.domain.actors import ActorKind
from pergamum.domain.cases import CaseStatus, StageStatus
from pergamum.domain.duties import SeparationOfDuties, four_eyes_reason, require_not_submitter
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.findings import blocking
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.hecate.gate import GateRefused, evaluate
from pergamum.domain.plans import ApprovalPolicy
from pergamum.domain.wire.cases import Advance
from pergamum.services import canonical
from pergamum.services.cases.current import Case
from pergamum.services.cases.stages import enter
from pergamum.services.cases.status import set_status
from pergamum.services.graph.projection import project
from pergamum.services.hecate.facts import gather
from pergamum.services.hecate.gates import issue_receipt, pass_gate
from pergamum.services.hecate.subjects import current_approvals
from pergamum.services.work.authority import (
    require_curator,
    require_independent,
    require_other_eyes,
)
from pergamum.services.work.locks import require_none_of_others


def advance(case: Case, request: Advance) -> Case:
    """Records the caller's approval. The case moves on once it has all that the stage needs."""
    if request.to_stage:
        _refuse_a_leap(case, request.to_stage)
    _require_approver(case)
    if case.run.status is StageStatus.APPROVED:
        raise Conflict(f"{case.row.public_id} is approved; what remains is to admit its document.")
    caller, facts = case.unit.caller, gather(case)
    receipt = pass_gate(case, facts)
    reason = second_approval_reason(case, facts)
    for earlier in current_approvals(case, case.run):
        if earlier.actor == caller.name:
            raise SeparationOfDuties(
                f"{caller.name} has already approved {case.stage.name}. It needs a second "
                f"{case.stage.role}, because {reason}."
            )
        require_other_eyes(case, earlier.actor, f"has already approved {case.stage.name}")
    _approve(case, facts, receipt, caller.name, caller.kind, request.comment)
    return case


def approve_by_policy(case: Case, *, by_grant: bool = False) -> None:
    """An automatic stage that is not plainly in order waits for its curator like any other."""
    if case.stage.approval is not ApprovalPolicy.AUTOMATIC and not by_grant:
        return
    facts = gather(case)
    evaluation = evaluate(facts)
    takes_people = case.stage.competences or second_approval_reason(case, facts)
    if evaluation.outcome.passes and not takes_people:
        receipt = issue_receipt(case, case.run, evaluation)
        _approve(case, facts, receipt, case.plan.automation.policy_id, ActorKind.POLICY, None)


def admit(case: Case, rationale: str | None) -> Case:
    if not case.plan.is_final(case.stage):
        case.require_open()
        _refuse_unapproved(case, f"{case.row.public_id} cannot be admitted", None)
    _require_approver(case)
    if case.run.status is not StageStatus.APPROVED:
        advance(case, Advance(comment=rationale))
    if case.run.status is not StageStatus.APPROVED:
        message = f"The stage {case.stage.name} needs two approvals."
        unmet = blocking("four_eyes", message, "Have another approver advance the case first.")
        raise GateRefused(f"{case.row.public_id} cannot be admitted", (unmet,))
    # Rights and exceptions may have run out since the approval, so the Gate is asked again.
    canonical.admit(case, pass_gate(case, gather(case)), rationale)
    project(case)
    set_status(case, CaseStatus.ADMITTED)
    return case


def second_approval_reason(case: Case, facts: CaseFacts) -> str | None:
    scope = case.session.held(Scope, case.row.scope_id)
    return four_eyes_reason(facts, case.row.risk, scope.kind)


def _require_approver(case: Case) -> None:
    caller, stage = case.unit.caller, case.stage
    require_curator(case, stage.role, f"approve {stage.name}")
    case.require_open()
    if case.plan.is_final(stage):
        require_not_submitter(caller, case.row.submitted_by, case.row.risk)
        require_independent(case, case.row.submitted_by, "submitted this case")
    require_none_of_others(case)


def _refuse_a_leap(case: Case, target: str) -> None:
    later = [stage.name for stage in case.plan.stages_after(case.stage)]
    if target not in later:
        raise Conflict(f"{target} is not a stage that lies ahead of {case.stage.name}.")
    if target != later[0]:
        _refuse_unapproved(case, f"{case.row.public_id} cannot move to {target}", target)


def _refuse_unapproved(case: Case, lead: str, until: str | None) -> None:
    unmet = []
    for stage in (case.stage, *case.plan.stages_after(case.stage)[:-1]):
        if stage.name == until:
            break
        message = f"The Gate of {stage.name} has not been passed."
        unmet.append(blocking("gate_skipped", message, f"Have a {stage.role} approve the stage."))
    raise GateRefused(lead, tuple(unmet))


def _approve(
    case: Case,
    facts: CaseFacts,
    receipt: ConformanceReceipt,
    actor: str,
    kind: ActorKind,
    comment: str | None,
) -> None:
    stage, run = case.stage, case.run
    approval = StageApproval(
        **case.owning,
        receipt_id=receipt.id,
        subjects_digest=receipt.subjects_digest,
        actor=actor,
        actor_kind=kind,
        role=stage.role,
        approvals_needed=2 if second_approval_reason(case, facts) else 1,
        comment=comment,
    )
    case.unit.add(approval)
    if len(current_approvals(case, run)) < approval.approvals_needed:
        return
    canonical.write_stage(case, facts)
    run.status = StageStatus.APPROVED
    case.emit(EventType.STAGE_APPROVED, stage=stage.name, approval=approval.public_id, by=kind)
    if not case.plan.is_final(stage):
        enter(case, case.plan.stages_after(stage)[0])
