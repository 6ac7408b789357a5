"""What a card says of its source, and whether the caller may read it."""

from datetime import date
from functools import cache
from typing import Any

from sqlalchemy import (
    ColumnElement,
    ScalarSelect,
    and_,
    case,
    cast,
    func,
    literal,
    or_,
    select,
)
from sqlalchemy.dialects.postgresql import JSONB

from pergamum.db import tables as t
from pergamum.domain.actors import ActorKind, Caller, Privilege
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.fields import Field
from pergamum.domain.proposals import IN_FORCE, UNDECIDED
from pergamum.domain.rights import Operation
from pergamum.services.board.conditions import CASE
from pergamum.services.cases.current import standing
from pergamum.services.rights import allows
from pergamum.services.unit import Unit

STATED = (Field.TITLE, Field.PUBLISHER, Field.SOURCE_TYPE, Field.PUBLICATION_STATUS)
PROPOSED_VALUE = cast(t.SourceText.text, JSONB)
HOLDS_VALUE = and_(
    t.SourceText.case_id == t.Proposal.case_id, t.SourceText.digest == t.Proposal.current_digest
)


@cache
def stated(field: Field) -> ScalarSelect[Any]:
    """The accepted value, or else the first that is still proposed, in the shape of `Stated`."""
    proposed = t.Proposal.status.not_in(IN_FORCE)
    query = (
        select(func.jsonb_build_object("value", PROPOSED_VALUE, "proposed", proposed, type_=JSONB))
        .select_from(t.Proposal)
        .join(t.SourceText, HOLDS_VALUE)
        .where(t.Proposal.case_id == CASE.id, t.Proposal.field == field)
        .where(t.Proposal.status.in_(IN_FORCE | UNDECIDED))
    )
    return query.order_by(proposed, t.Proposal.id).limit(1).correlate(CASE).scalar_subquery()


def readable(caller: Caller, today: date) -> ColumnElement[bool]:
    """`rights.require_text`, for many cases at once."""
    record = t.RightsRecord
    is_person = caller.kind is ActorKind.PERSON
    records = standing(record).where(record.case_id == CASE.id).correlate(CASE)
    operation = Operation.KEEP if is_person else Operation.SERVE_TO_AGENTS
    allowing = records.where(allows([operation], today))
    given_up = CASE.status.in_((CaseStatus.REJECTED, CaseStatus.WITHDRAWN))
    # As EXISTS, PostgreSQL would hash the records of every case for one page of cards.
    undecided = records.with_only_columns(record.id).limit(1).scalar_subquery().is_(None)
    allowed = or_(allowing.exists(), and_(literal(is_person), ~given_up, undecided))
    if caller.may(Privilege.VIEW_RESTRICTED_SOURCE):
        return allowed
    granted = and_(CASE.id.in_(caller.granted_cases), CASE.status != CaseStatus.QUARANTINED)
    if not caller.may(Privilege.VIEW_SOURCE):
        return and_(allowed, granted)
    guarded = or_(
        CASE.confidentiality == Confidentiality.RESTRICTED, CASE.status == CaseStatus.QUARANTINED
    )
    return and_(allowed, or_(~guarded, granted, CASE.submitted_by == caller.name))


def filename() -> ScalarSelect[str]:
    query = select(t.SourceCapture.filename).where(t.SourceCapture.case_id == CASE.id)
    return query.scalar_subquery()


def holds_words(unit: Unit, text: str) -> ColumnElement[bool]:
    """A title that the caller may not read cannot be guessed at through the filter either."""
    named = (stated(field)["value"].astext for field in (Field.TITLE, Field.PUBLISHER))
    shown = case((readable(unit.caller, unit.now.date()), func.concat_ws(" ", *named)))
    words = func.concat_ws(" ", CASE.public_id, filename(), CASE.source_url, shown)
    return and_(*(words.icontains(word, autoescape=True) for word in text.split()[:8]))
