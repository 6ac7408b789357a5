"""The architect's Change Decision, and what each of the seven choices brings about."""

from collections.abc import Iterator
from datetime import timedelta
from uuid import UUID

from pergamum.agents.impact.candidates import draft_candidates
from pergamum.db import tables as t
from pergamum.domain.actors import Role
from pergamum.domain.change import Disposition
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.impact import (
    AffectedObject,
    ChangeCandidate,
    ChangeSeverity,
    FollowUpOutcome,
    gravest,
)
from pergamum.domain.plans import Activation
from pergamum.domain.projections import Manifest, VersionPin, project
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import Digest, canonical_json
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
        _write_projection(comparison, decision, objects)
    elif disposition is Disposition.CREATE_CHANGE_CANDIDATE:
        for proposal_id, candidate in _candidates(comparison, facts, objects):
            _open(case, decision, _write_candidate(case, decision, proposal_id, candidate))
    elif disposition is not Disposition.IGNORE:
        _open(case, decision)


def write_conclusion(case: Case, row: t.FollowUp, outcome: FollowUpOutcome, rationale: str) -> None:
    with writing(case):
        _conclude(case, row, outcome, rationale)


def _supersede_waits(comparison: Comparison, *, is_decided: bool) -> None:
    """A new Decision ends the monitoring that led to it, and the final source ends its wait."""
    case = comparison.case
    is_final = case.one(t.SourceObjectVersion).publication_status is PublicationStatus.FINAL
    document_id, reason = case.one(t.DocumentVersion).document_id, f"{case.row.public_id} came."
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


def _candidates(
    comparison: Comparison, facts: CaseFacts, objects: list[AffectedObject]
) -> Iterator[tuple[UUID | None, ChangeCandidate]]:
    """Those that were accepted, less their objects that were not; or else one for the whole."""
    case, is_any = comparison.case, False
    ids = {row.public_id: row.id for row in in_force(case, Field.CHANGE_CANDIDATE)}
    known = {(one.registry, one.entry_id): one for one in objects}
    for fact in facts.in_force(Field.CHANGE_CANDIDATE):
        draft = ChangeCandidate.model_validate(fact.value)
        kept = [
            known[key] for one in draft.entry_ids if (key := (draft.registry or "", one)) in known
        ]
        if kept or not draft.entry_ids:
            is_any = True
            if not fact.interpreted:  # a person's wording stays as it is
                (draft,) = draft_candidates(kept)[:1] or [draft]
            yield (
                ids[fact.proposal_id],
                draft.model_copy(update={"entry_ids": tuple(x.entry_id for x in kept)}),
            )
    if not is_any:
        yield (
            None,
            ChangeCandidate(
                title=f"Implement the changes that {case.row.public_id} brings",
                severity=gravest(one.severity for one in objects)
                if objects
                else ChangeSeverity.MEDIUM,
                entry_ids=tuple(one.entry_id for one in objects),
            ),
        )


def _write_candidate(
    case: Case, decision: t.ChangeDecision, proposal_id: UUID | None, candidate: ChangeCandidate
) -> UUID:
    is_draft = case.one(t.SourceObjectVersion).publication_status is PublicationStatus.DRAFT
    allowed = Activation.PROHIBITED if is_draft else case.plan.requirements.production_activation
    row = t.ChangeCandidateRecord(
        **case.owning,
        decision_id=decision.id,
        proposal_id=proposal_id,
        severity=candidate.severity,
        content_digest=_keep(case, candidate),
        production_activation=allowed,
    )
    case.emit(
        EventType.CHANGE_CANDIDATE_CREATED, case.unit.add(row).public_id, severity=row.severity
    )
    return row.id


def _write_projection(
    comparison: Comparison, decision: t.ChangeDecision, objects: list[AffectedObject]
) -> None:
    case, document_id = comparison.case, comparison.case.one(t.DocumentVersion).document_id
    manifest = Manifest(
        document_id=case.session.get_one(t.KnowledgeDocument, document_id).public_id,
        version=_pin(case),
        baseline=_pin(comparison.earlier) if comparison.earlier else None,
        changes_digest=comparison.row.changes_digest,
        registries=comparison.coverage.registries,
        decision_id=decision.public_id,
        output_digest=_keep(case, project(objects, comparison.changes)),
    )
    row = t.ProjectionManifest(
        **case.owning,
        decision_id=decision.id,
        manifest_digest=_keep(case, manifest),
        output_digest=manifest.output_digest,
    )
    case.emit(EventType.PROJECTION_PREPARED, case.unit.add(row).public_id, output=row.output_digest)


def _pin(case: Case) -> VersionPin:
    version = case.one(t.DocumentVersion)
    return VersionPin(
        case_id=case.row.public_id,
        document_version=version.number,
        ast_digest=version.ast_digest,
        publication_status=case.one(t.SourceObjectVersion).publication_status,
    )


def _keep(case: Case, value: object) -> Digest:
    return case.unit.runtime.blobs.put(case.row.scope_id, canonical_json(value).encode())
