"""Listing and concluding what Change Decisions have left open."""

from collections.abc import Sequence

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import Confidentiality
from pergamum.domain.change import Disposition
from pergamum.domain.duties import SeparationOfDuties
from pergamum.domain.errors import Conflict
from pergamum.domain.impact import ChangeCandidate, FollowUpOutcome
from pergamum.domain.plans import Activation
from pergamum.domain.retention import ERASED_TEXT
from pergamum.domain.wire.change import CandidateView, Conclude, Conclusion, FollowUpView
from pergamum.domain.wire.common import Page
from pergamum.services.canonical.change import write_conclusion
from pergamum.services.cases.current import Case
from pergamum.services.change.open_work import conclusions, follow_ups, is_open
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import require_viewer
from pergamum.services.unit import Unit
from pergamum.services.work.authority import had_a_hand_in


def list_follow_ups(
    unit: Unit, window: Window, kind: Disposition | None, still_open: bool | None
) -> Page[FollowUpView]:
    unit.caller.require(Privilege.VIEW_SOURCE)
    query = follow_ups()
    if not unit.caller.may(Privilege.VIEW_RESTRICTED_SOURCE):
        hidden = select(t.IngestCase.id).filter_by(confidentiality=Confidentiality.RESTRICTED)
        query = query.where(t.FollowUp.case_id.not_in(hidden))
    if kind:
        query = query.where(t.FollowUp.kind == kind)
    if still_open is not None:
        query = query.where(is_open() if still_open else ~is_open())
    return window.page(unit, t.FollowUp, query, lambda rows: present_follow_ups(unit, rows))


def conclude(unit: Unit, follow_up_id: str, request: Conclude) -> t.FollowUp:
    row = by_id(unit, t.FollowUp, t.FollowUp.public_id, follow_up_id)
    case = Case.touch(unit, row.case_id).change()
    unit.caller.require_authority(row.role, f"conclude {follow_up_id}")
    require_viewer(case)
    if not case.count(follow_ups().where(t.FollowUp.id == row.id, is_open())):
        raise Conflict(f"{follow_up_id} is not open.")
    outcome = FollowUpOutcome(request.outcome)
    if row.kind is Disposition.ESCALATE_CONSTITUTIONALLY and had_a_hand_in(case, row.stage_id):
        raise SeparationOfDuties(f"{unit.caller.name} escalated this, so someone else must rule.")
    if row.candidate_id and outcome is FollowUpOutcome.COMPLETED:
        candidate = unit.session.get_one(t.ChangeCandidateRecord, row.candidate_id)
        if candidate.production_activation is Activation.PROHIBITED:
            raise Conflict(
                f"{candidate.public_id} rests on a draft, or on a source whose profile prohibits "
                "production activation. It can be declined, but not completed."
            )
    write_conclusion(case, row, outcome, request.rationale)
    return row


def present_follow_ups(unit: Unit, rows: Sequence[t.FollowUp]) -> list[FollowUpView]:
    ids, ending = [row.id for row in rows], t.FollowUpConclusion
    ended = unit.session.scalars(conclusions().where(ending.follow_up_id.in_(ids)))
    concluded = {one.follow_up_id: Conclusion.model_validate(one) for one in ended}
    found = unit.session.execute(
        select(
            t.FollowUp,
            t.IngestCase.public_id,
            t.KnowledgeDocument.public_id,
            t.ChangeCandidateRecord,
        )
        .join(t.IngestCase, t.IngestCase.id == t.FollowUp.case_id)
        .join(t.KnowledgeDocument, t.KnowledgeDocument.id == t.FollowUp.document_id)
        .outerjoin(t.ChangeCandidateRecord, t.ChangeCandidateRecord.id == t.FollowUp.candidate_id)
        .where(t.FollowUp.id.in_(ids))
        .order_by(t.FollowUp.id)
    )
    return [
        FollowUpView(
            follow_up_id=row.public_id,
            kind=row.kind,
            case_id=case_id,
            document_id=document_id,
            role=row.role,
            opened_at=row.recorded_at,
            due_at=row.due_at,
            candidate=_candidate(unit, candidate) if candidate else None,
            conclusion=concluded.get(row.id),
        )
        for row, case_id, document_id, candidate in found
    ]


def _candidate(unit: Unit, row: t.ChangeCandidateRecord) -> CandidateView:
    if tombstone_of(Case.of(unit, row.case_id)):
        content = ChangeCandidate(title=ERASED_TEXT, severity=row.severity)
    else:
        kept = unit.runtime.blobs.get(row.scope_id, row.content_digest)
        content = ChangeCandidate.model_validate_json(kept)
    return CandidateView(
        **dict(content), candidate_id=row.public_id, production_activation=row.production_activation
    )
