"""The one thing that moves a case on, and who may do it."""

from collections.abc import Sequence

from pergamum.db.tables import Proposal
from pergamum.domain.actors import Role
from pergamum.domain.cases import CaseStatus, Risk
from pergamum.domain.fields import Field
from pergamum.domain.findings import Finding
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.hecate.gate import EXCEPTABLE, Evaluation
from pergamum.domain.hecate.work_rules import HOLDING
from pergamum.domain.proposals import IN_FORCE, RETIRED, ProposalStatus
from pergamum.domain.rights import Operation
from pergamum.domain.wire.workbench import Deed, NextStep
from pergamum.services.cases.current import Case
from pergamum.services.cases.status import dead_letter
from pergamum.services.rights import obstacles_to
from pergamum.services.work.authority import same_eyes

# The field whose value mends each Finding.
_MENDED_BY = {
    "official_source_unverified": Field.OFFICIAL_SOURCE,
    "successor_of_higher_risk": Field.VERSION_LINEAGE,
    "right_not_granted": Field.RIGHTS_RECORD,
    "rights_open_ended": Field.RIGHTS_RECORD,
    "changes_undisposed": Field.CHANGE_DISPOSITION,
    "source_is_final": Field.CHANGE_DISPOSITION,
    "referral_declined": Field.CHANGE_DISPOSITION,
}


def before_review(case: Case) -> NextStep | None:
    """What stands between the case and its curator."""
    if case.row.status is CaseStatus.NEW:
        return NextStep(deed=Deed.UPLOAD, role=Role.SOURCE_SUBMITTER)
    if dead_letter(case):
        return NextStep(deed=Deed.REDRIVE, role=Role.HECATE_OPERATOR)
    if case.run.halted:
        return NextStep(deed=Deed.RETURN, role=case.stage.role, stage=case.stage.name)
    return NextStep(deed=Deed.WAIT) if case.row.status is CaseStatus.ACTIVE else None


def for_unread_scan(case: Case, gate: Evaluation) -> NextStep | None:
    """Its AST is empty, so nothing is worth deciding until the OCR right is granted."""
    is_unread = any(finding.code == "no_text_layer" for finding in gate.unmet)
    if not (is_unread and obstacles_to(case, Operation.OCR)):
        return None
    stage = case.plan.stage_proposing(Field.RIGHTS_RECORD)
    return NextStep(deed=Deed.RETURN, role=case.stage.role, stage=stage.name)


def in_review(
    case: Case, exceptions: Sequence[Proposal], carried: int, routine: int
) -> NextStep | None:
    """What remains of the proposals. One that is merely set aside holds nothing up."""
    if carried:  # first, because it may edit the AST, which is among the exceptions
        return NextStep(deed=Deed.CONFIRM_CARRIED, role=case.stage.role)
    for row in exceptions:
        if row.status is ProposalStatus.AWAITING_REVIEW:
            return _on(case, Deed.DECIDE, row)
    if routine:
        return NextStep(deed=Deed.ACCEPT_ROUTINE, role=case.stage.role)
    for row in exceptions:
        if row.blocking:
            return _on(case, Deed.DECIDE, row)
        if row.status is ProposalStatus.EVIDENCE_REQUESTED:
            return NextStep(deed=Deed.ANSWER, proposal_id=row.public_id, field=row.field)
    return None


def to_mend(case: Case, facts: CaseFacts, gate: Evaluation) -> NextStep:
    finding = gate.unmet[0]
    field = _MENDED_BY.get(finding.code)
    if finding.code == "field_required":
        field = next(one for one in case.stage.required_fields if not facts.in_force(one))
    if finding.code == "referral_open":
        return NextStep(deed=Deed.RULE, role=Role.KNOWLEDGE_GOVERNANCE_APPROVER)
    if finding.code in HOLDING:
        return NextStep(deed=Deed.WORK, role=case.stage.role)
    if finding.code == "conflict_unresolved" and finding in gate.findings:
        conflicts = case.here(Proposal).filter_by(field=Field.EXTRACTION_CONFLICT)
        unsettled = conflicts.where(Proposal.status.not_in(IN_FORCE | RETIRED))
        return _on(case, Deed.DECIDE, case.all(unsettled.order_by(Proposal.id))[0])
    if field in case.stage.fields:
        return _for_field(case, field)
    if is_exceptable(finding, gate):
        role = Role.KNOWLEDGE_GOVERNANCE_APPROVER
        return NextStep(deed=Deed.EXCEPT, role=role, barred=_barred(case, case.row.submitted_by))
    stage = case.plan.stage_proposing(field) if field else case.stage
    return NextStep(deed=Deed.RETURN, role=case.stage.role, stage=stage.name)


def to_approve(case: Case, approved_by: Sequence[str], *, needs_two: bool) -> NextStep:
    """At the last stage, admitting gives the last approval too."""
    final, complete = case.plan.is_final(case.stage), case.row.status is CaseStatus.APPROVED
    barred = () if complete else tuple(sorted(same_eyes(case, approved_by)))
    if final:
        barred += _barred(case, case.row.submitted_by)
    deed = Deed.ADMIT if final and (approved_by or not needs_two) else Deed.APPROVE
    return NextStep(deed=deed, role=case.stage.role, barred=barred)


def is_exceptable(finding: Finding, gate: Evaluation) -> bool:
    return finding.code in EXCEPTABLE or finding not in gate.findings


def _for_field(case: Case, field: Field) -> NextStep:
    query = case.here(Proposal).filter_by(field=field).where(Proposal.status.not_in(RETIRED))
    if not (rows := case.all(query.order_by(Proposal.status.in_(IN_FORCE), Proposal.id))):
        return NextStep(deed=Deed.PROPOSE, role=case.stage.role, field=field)
    return _on(case, Deed.REVISE if rows[-1].status in IN_FORCE else Deed.DECIDE, rows[-1])


def _on(case: Case, deed: Deed, row: Proposal) -> NextStep:
    return NextStep(
        deed=deed,
        role=row.escalated_to or case.stage.role,
        proposal_id=row.public_id,
        field=row.field,
        barred=_barred(case, row.author),
    )


def _barred(case: Case, actor: str) -> tuple[str, ...]:
    return () if case.row.risk is Risk.LOW else tuple(sorted(same_eyes(case, [actor])))
