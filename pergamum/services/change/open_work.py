"""Which follow-ups stand, which of them are open, and what they mean for a later version."""

from uuid import UUID

from sqlalchemy import ColumnElement, Select, or_, select

from pergamum.db import tables as t
from pergamum.domain.cases import ABANDONED
from pergamum.domain.change import Disposition
from pergamum.domain.impact import FollowUpOutcome, Referral
from pergamum.services.cases.current import Case, standing

_GIVEN_UP = select(t.IngestCase.id).where(t.IngestCase.status.in_(ABANDONED)).correlate(None)


def follow_ups() -> Select[t.FollowUp]:
    """Rework, or the end of its case short of admission, takes a follow-up with it."""
    return standing(t.FollowUp).where(t.FollowUp.case_id.not_in(_GIVEN_UP))


def conclusions() -> Select[t.FollowUpConclusion]:
    later, successor = t.VersionComparison, t.FollowUpConclusion.successor_id
    stands = standing(later).where(later.case_id.not_in(_GIVEN_UP)).with_only_columns(later.id)
    return select(t.FollowUpConclusion).where(or_(successor.is_(None), successor.in_(stands)))


def is_open() -> ColumnElement[bool]:
    return ~conclusions().where(t.FollowUpConclusion.follow_up_id == t.FollowUp.id).exists()


def left_open(case: Case, document_id: UUID, kind: Disposition) -> list[t.FollowUp]:
    """By the document's other versions, oldest first."""
    query = follow_ups().where(
        t.FollowUp.document_id == document_id,
        t.FollowUp.kind == kind,
        t.FollowUp.case_id != case.row.id,
        is_open(),
    )
    return case.all(query.order_by(t.FollowUp.id))


def referrals(case: Case) -> tuple[Referral, ...]:
    ruling = t.FollowUpConclusion
    rows = case.session.execute(
        case.live(t.FollowUp)
        .where(t.FollowUp.kind == Disposition.ESCALATE_CONSTITUTIONALLY)
        .outerjoin(ruling, ruling.follow_up_id == t.FollowUp.id)
        .with_only_columns(t.FollowUp.public_id, ruling.outcome)
    )
    return tuple(
        Referral(follow_up_id=name, declined=outcome is not None)
        for name, outcome in rows
        if outcome is not FollowUpOutcome.COMPLETED
    )
