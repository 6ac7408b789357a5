"""Approval to pass an admitted version on to the public. Admission never gives it."""

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.countersigning import ApprovalState, SigningDeed
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.rights import Operation, RightNotGranted, obstacles
from pergamum.domain.wire.licensing import PublicationView, Publish
from pergamum.services.cases.current import Case
from pergamum.services.licensing.countersigning import Signatures, require_rights_authority
from pergamum.services.objects import by_id
from pergamum.services.rights import require_viewer, terms_of
from pergamum.services.unit import Unit

_SECRET = (Confidentiality.CONFIDENTIAL, Confidentiality.RESTRICTED)
_LIVE = (ApprovalState.PENDING, ApprovalState.APPROVED)


def obstacles_to_publishing(case: Case) -> list[str]:
    """Asked at each use, so an approval lapses with the rights or the admission under it."""
    row, found = case.row, obstacles(terms_of(case), [Operation.PUBLISH], case.unit.now.date())
    if row.status is not CaseStatus.ADMITTED:
        found.append(f"the case is {row.status}")
    if row.confidentiality in _SECRET:
        found.append(f"the source is {row.confidentiality}")
    return found


def require_published(case: Case) -> None:
    _require_publishable(case)
    states = (Signatures(case.unit, row.public_id).state for row in publications_of(case))
    if ApprovalState.APPROVED not in states:
        raise RightNotGranted(f"No publication of {case.row.public_id} is approved.")


def request_publication(case: Case, request: Publish) -> t.Publication:
    unit = case.unit
    _require_publishable(case)
    for row in publications_of(case):
        state = Signatures(unit, row.public_id).state
        if row.channel == request.channel and state in _LIVE:
            raise Conflict(f"{row.public_id}, for the same channel, is already {state}.")
    row = unit.add(t.Publication(case_id=case.row.id, channel=request.channel))
    Signatures(unit, row.public_id).record(SigningDeed.REQUEST, request.reason)
    case.emit(EventType.PUBLICATION_REQUESTED, row.public_id)
    return row


def read(unit: Unit, publication_id: str) -> PublicationView:
    row = by_id(unit, t.Publication, t.Publication.public_id, publication_id)
    require_viewer(Case.touch(unit, row.case_id))
    return present(unit, row)


def open_publication(unit: Unit, publication_id: str, deed: SigningDeed) -> t.Publication:
    row = by_id(unit, t.Publication, t.Publication.public_id, publication_id)
    case = Case.touch(unit, row.case_id)
    if deed is SigningDeed.APPROVE:
        unit.caller.require(Privilege.PUBLISH)
    require_rights_authority(unit.caller, f"decide {publication_id}")
    case.change()
    return row


def decide(
    unit: Unit, row: t.Publication, deed: SigningDeed, why: str | None, expected: int
) -> None:
    case, signatures = Case.of(unit, row.case_id), Signatures(unit, row.public_id)
    signatures.decide(deed, why, expected)
    if deed is SigningDeed.APPROVE:
        _require_publishable(case)
    said = {"state": signatures.state, "requested_by": signatures.asker}
    case.emit(EventType.PUBLICATION_DECIDED, row.public_id, **said)


def publications_of(case: Case) -> list[t.Publication]:
    return case.all(select(t.Publication).filter_by(case_id=case.row.id).order_by(t.Publication.id))


def present(unit: Unit, row: t.Publication) -> PublicationView:
    case = Case.of(unit, row.case_id)
    terms = terms_of(case)
    return PublicationView(
        **Signatures(unit, row.public_id).shown,
        publication_id=row.public_id,
        case_id=case.row.public_id,
        channel=row.channel,
        attribution=terms.attribution if terms else None,
        obstacles=obstacles_to_publishing(case),
    )


def _require_publishable(case: Case) -> None:
    if found := obstacles_to_publishing(case):
        raise RightNotGranted(f"{case.row.public_id} may not be published: {', '.join(found)}.")
