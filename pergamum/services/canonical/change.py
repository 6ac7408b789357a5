"""The architect's Change Decision, and what each of the seven choices brings about."""

from datetime import timedelta
from uuid import UUID

from pergamum.db import tables as t
from pergamum.domain.actors import Role
from pergamum.domain.change import Disposition
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.impact import AffectedObject, FollowUpOutcome
from pergamum.domain.sources import PublicationStatus
from pergamum.services.canonical.candidates import write_candidates
from pergamum.services.canonical.projections import write_projection
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.change.comparisons import Comparison
from pergamum.services.change.open_work import left_open
from pergamum.services.proposals.store import in_force

_DUE = {
    Disposition.IMPLEMENTATION_STUDY: timedelta(days=30),
    Disposition.ESCALATE_CONSTITUTIONALLY: timedelta(days=14),
}


def write_change_decision(case: Case, facts: CaseFacts) -> None:
    comparison, decided = Comparison.of(case), in_force(case, Field.CHANGE_DISPOSITION)
    _supersede_waits(comparison, is_decided=bool(decided))
    if not decided:
        return
    disposition = Disposition(str(facts.value_of(Field.CHANGE_DISPOSITION)))
    decision = t.ChangeDecision(
        **case.owning,
        comparison_id=comparison.row.id,
        proposal_id=decided[0].id,
        disposition=disposition,
    )
    case.unit.add(decision)
    case.emit(EventType.CHANGE_DECIDED, decision.public_id, disposition=disposition)
    objects = [
        AffectedObject.model_validate(x.value) for x in facts.in_force(Field.AFFECTED_OBJECT)
    ]
    if disposition is Disposition.DRAFT_PROJECTION:
        write_projection(comparison, decision, objects)
    elif disposition is Disposition.CREATE_CHANGE_CANDIDATE:
        for candidate in write_candidates(case, facts, decision, objects):
            _open(case, decision, candidate.id)
    elif disposition is not Disposition.IGNORE:
        _open(case, decision)


def write_conclusion(case: Case, row: t.FollowUp, outcome: FollowUpOutcome, rationale: str) -> None:
    with writing(case):
        _conclude(case, row, outcome, rationale)


def _supersede_waits(comparison: Comparison, *, is_decided: bool) -> None:
    """A new Decision ends the monitoring that led to it, and the final source ends its wait."""
    case = comparison.case
    is_final = case.one(t.SourceObjectVersion).publication_status is PublicationStatus.FINAL
    document_id = case.one(t.DocumentVersion).document_id
    reason = f"The later version in {case.row.public_id} was reviewed."
    for kind, ends in (
        (Disposition.MONITOR, is_decided),
        (Disposition.WAIT_FOR_FINAL_SOURCE, is_final),
    ):
        for row in left_open(case, document_id, kind) if ends else ():
            _conclude(case, row, FollowUpOutcome.SUPERSEDED, reason, comparison.row.id)


def _conclude(
    case: Case,
    row: t.FollowUp,
    outcome: FollowUpOutcome,
    why: str,
    successor_id: UUID | None = None,
) -> None:
    conclusion = t.FollowUpConclusion(
        case_id=case.row.id,
        follow_up_id=row.id,
        outcome=outcome,
        successor_id=successor_id,
        actor=case.unit.caller.name,
        rationale=why,
    )
    case.unit.add(conclusion)
    case.emit(EventType.FOLLOW_UP_CONCLUDED, row.public_id, outcome=outcome)


def _open(case: Case, decision: t.ChangeDecision, candidate_id: UUID | None = None) -> None:
    kind = decision.disposition
    is_referred = kind is Disposition.ESCALATE_CONSTITUTIONALLY
    row = t.FollowUp(
        **case.owning,
        decision_id=decision.id,
        document_id=case.one(t.DocumentVersion).document_id,
        candidate_id=candidate_id,
        kind=kind,
        role=Role.KNOWLEDGE_GOVERNANCE_APPROVER if is_referred else case.stage.role,
        due_at=case.unit.now + _DUE[kind] if kind in _DUE else None,
    )
    case.emit(EventType.FOLLOW_UP_OPENED, case.unit.add(row).public_id, kind=kind, role=row.role)
