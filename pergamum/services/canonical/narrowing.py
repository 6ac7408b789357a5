"""Takes rights back, also from the other cases in which corrections have left the same capture."""

from collections.abc import Iterator, Sequence

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.cases import CLOSED
from pergamum.domain.events import EventType
from pergamum.domain.rights_renewal import outlasts
from pergamum.services.canonical.sources import renew_rights
from pergamum.services.canonical.writer import writing
from pergamum.services.cases.current import Case
from pergamum.services.corrected import lineage_of
from pergamum.services.retention.tombstones import tombstone_of
from pergamum.services.rights import terms_of


def take_back(case: Case, rights: Sequence[str], rationale: str) -> None:
    record = case.one(t.RightsRecord)
    with writing(case):
        case.session.add_all(
            t.RightsWithdrawal(
                case_id=case.row.id,
                rights_record_id=record.id,
                name=right,
                decided_by=case.unit.caller.name,
                rationale=rationale,
            )
            for right in rights
        )
        case.emit(EventType.RIGHTS_WITHDRAWN, record.public_id, rights=" ".join(rights))


def narrow_copies(case: Case) -> None:
    """Or they would go on serving, and keeping, the very bytes that `case` no longer may."""
    if (limit := terms_of(case)) is None:
        return
    why = f"{case.row.public_id} has the same capture, and does not hold the right."
    for copy in _copies(case):
        if tombstone_of(copy) or (terms := terms_of(copy)) is None:
            continue
        lost, is_longer = sorted(terms.granted - limit.granted), outlasts(terms, limit)
        if lost or is_longer:
            Case.touch(case.unit, copy.row.id).change()
        if is_longer:
            shorter = terms.model_copy(update={"valid_until": limit.valid_until})
            renew_rights(copy, shorter, None, case.unit.caller.name)
        if lost:
            take_back(copy, lost, why)


def _copies(case: Case) -> Iterator[Case]:
    """The versions that it corrects, and the corrections of any of them that came to nothing."""
    line = lineage_of(case)
    given_up = (
        select(t.Correction.case_id)
        .join(t.IngestCase, t.IngestCase.id == t.Correction.case_id)
        .where(
            t.Correction.corrects_case_id.in_([one.row.id for one in line]),
            t.Correction.case_id.not_in(select(t.AdmissionDecision.case_id)),
            t.IngestCase.status.in_(CLOSED),
        )
    )
    for copy in (*line[1:], *(Case.of(case.unit, one) for one in case.session.scalars(given_up))):
        yield copy.lock()
