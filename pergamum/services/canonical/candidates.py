"""Change Candidates."""

from collections.abc import Iterator
from uuid import UUID

from pergamum.agents.impact.candidates import draft_candidates
from pergamum.db import tables as t
from pergamum.domain.events import EventType
from pergamum.domain.fields import Field
from pergamum.domain.hecate.facts import CaseFacts
from pergamum.domain.impact import (
    AffectedObject,
    ChangeCandidate,
    ChangeSeverity,
    gravest,
)
from pergamum.domain.plans import Activation
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import canonical_json
from pergamum.services import blobs
from pergamum.services.cases.current import Case
from pergamum.services.proposals.store import ZARA, in_force


def write_candidates(
    case: Case, facts: CaseFacts, decision: t.ChangeDecision, objects: list[AffectedObject]
) -> list[t.ChangeCandidateRecord]:
    """Those that were accepted; or, where there are none, one for all of the changes."""
    is_draft = case.one(t.SourceObjectVersion).publication_status is PublicationStatus.DRAFT
    allowed = Activation.PROHIBITED if is_draft else case.plan.requirements.production_activation
    whole = ChangeCandidate(
        title=f"Implement the changes that {case.row.public_id} brings",
        severity=gravest(one.severity for one in objects) if objects else ChangeSeverity.MEDIUM,
        entry_ids=tuple(one.entry_id for one in objects),
    )
    accepted: list[tuple[UUID | None, ChangeCandidate]] = [*_accepted(case, facts, objects)]
    rows = []
    for proposal_id, candidate in accepted or [(None, whole)]:
        content = canonical_json(candidate).encode()
        row = t.ChangeCandidateRecord(
            **case.owning,
            decision_id=decision.id,
            proposal_id=proposal_id,
            severity=candidate.severity,
            content_digest=blobs.keep(case, content),
            production_activation=allowed,
        )
        rows.append(case.unit.add(row))
        case.emit(EventType.CHANGE_CANDIDATE_CREATED, row.public_id, severity=row.severity)
    return rows


def _accepted(
    case: Case, facts: CaseFacts, objects: list[AffectedObject]
) -> Iterator[tuple[UUID, ChangeCandidate]]:
    """ZARA's follow the Decisions on their objects. Another's wording stays as it is."""
    rows = {row.public_id: row for row in in_force(case, Field.CHANGE_CANDIDATE)}
    today = {(x.registry, x.module, x.component): x for x in draft_candidates(objects)}
    standing = {(one.registry, one.entry_id) for one in objects}
    for fact in facts.in_force(Field.CHANGE_CANDIDATE):
        row, draft = rows[fact.proposal_id], ChangeCandidate.model_validate(fact.value)
        if fact.interpreted or row.author != ZARA:
            kept = tuple(one for one in draft.entry_ids if (draft.registry, one) in standing)
            yield row.id, draft.model_copy(update={"entry_ids": kept})
        elif found := today.get((draft.registry, draft.module, draft.component)):
            yield row.id, found
