from typing import Annotated

from fastapi import APIRouter, Query, Response

from pergamum.api.calls import Paging, Reading, Write, Writing
from pergamum.api.downloads import file_reply
from pergamum.domain.actors import Privilege, Role
from pergamum.domain.countersigning import SigningDeed
from pergamum.domain.rights_guide import GROUPS
from pergamum.domain.wire import licensing as wire
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.rights import RightWording
from pergamum.services.cases.current import Case
from pergamum.services.licensing import evidence, expiry, origins, publications, renewals
from pergamum.services.licensing.countersigning import require_rights_authority
from pergamum.services.licensing.overview import rights_standing
from pergamum.services.unit import Unit

router = APIRouter(tags=["Rights"])


@router.get("/ingest-cases/{case_id}/rights-standing")
def read_rights_standing(case_id: str, read: Reading) -> wire.RightsStanding:
    return read.record(lambda unit: rights_standing(Case.read(unit, case_id)))


@router.get("/rights")
def list_rights(read: Reading) -> Page[RightWording]:
    """The rights that a record grants or denies, in plain words."""
    items = [
        RightWording(name=name, group=group, **wording._asdict())
        for group, rights in GROUPS.items()
        for name, wording in rights.items()
    ]

    def listed(unit: Unit) -> Page[RightWording]:
        unit.caller.require(Privilege.VIEW_SOURCE)
        return Page(items=items)

    return read.record(listed)


@router.get("/rights-expiries")
def list_rights_expiries(
    read: Reading, window: Paging, within_days: Annotated[int | None, Query(ge=0, le=36500)] = None
) -> Page[wire.ExpiryView]:
    """Rights that have ended, or end within the days; by default, the time of the warning."""
    return read.record(lambda unit: expiry.list_expiries(unit, window, within_days))


@router.post("/ingest-cases/{case_id}/origin-signature", status_code=201)
def sign_origin(case_id: str, write: Writing, body: wire.SignOrigin) -> wire.OriginSigned:
    """Proves that the capture came from an approved repository. It needs no If-Match."""
    return write.apply(
        lambda unit: origins.sign_origin(Case.read(unit, case_id), body.signature),
        lambda one: one,
        wire.OriginSigned,
    )


@router.post("/ingest-cases/{case_id}/rights-renewals", status_code=201)
def renew_rights(case_id: str, write: Writing, body: wire.Renew) -> wire.RenewalView:
    """It is in force at once, unless it allows more than the terms that stand."""

    def renew(unit: Unit) -> wire.RenewalView:
        case = Case.read(unit, case_id)
        unit.caller.require_authority(Role.RIGHTS_CURATOR, "renew rights")
        return renewals.present(unit, renewals.request_renewal(case.change(write.expected), body))

    return write.apply(renew, lambda one: one, wire.RenewalView)


@router.get("/rights-renewals/{renewal_id}")
def read_renewal(renewal_id: str, read: Reading) -> wire.RenewalView:
    return read.record(lambda unit: renewals.read(unit, renewal_id))


@router.post("/rights-renewals/{renewal_id}/approve")
def approve_renewal(renewal_id: str, write: Writing, body: wire.Countersign) -> wire.RenewalView:
    return _on_renewal(write, renewal_id, SigningDeed.APPROVE, body.reason)


@router.post("/rights-renewals/{renewal_id}/reject")
def reject_renewal(renewal_id: str, write: Writing, body: Reason) -> wire.RenewalView:
    return _on_renewal(write, renewal_id, SigningDeed.REJECT, body.reason)


def _on_renewal(
    write: Write, renewal_id: str, deed: SigningDeed, why: str | None
) -> wire.RenewalView:
    def decide(unit: Unit) -> wire.RenewalView:
        row = renewals.open_renewal(unit, renewal_id)
        renewals.decide(unit, row, deed, why, write.expected)
        return renewals.present(unit, row)

    return write.apply(decide, lambda one: one, wire.RenewalView)


@router.post("/ingest-cases/{case_id}/publications", status_code=201)
def request_publication(case_id: str, write: Writing, body: wire.Publish) -> wire.PublicationView:
    def request(unit: Unit) -> wire.PublicationView:
        case = Case.read(unit, case_id)
        require_rights_authority(unit.caller, "ask for publication")
        row = publications.request_publication(case.change(write.expected), body)
        return publications.present(unit, row)

    return write.apply(request, lambda one: one, wire.PublicationView)


@router.get("/publications/{publication_id}")
def read_publication(publication_id: str, read: Reading) -> wire.PublicationView:
    return read.record(lambda unit: publications.read(unit, publication_id))


@router.post("/publications/{publication_id}/approve")
def approve_publication(
    publication_id: str, write: Writing, body: wire.Countersign
) -> wire.PublicationView:
    return _on_publication(write, publication_id, SigningDeed.APPROVE, body.reason)


@router.post("/publications/{publication_id}/reject")
def reject_publication(publication_id: str, write: Writing, body: Reason) -> wire.PublicationView:
    return _on_publication(write, publication_id, SigningDeed.REJECT, body.reason)


@router.post("/publications/{publication_id}/revoke")
def revoke_publication(publication_id: str, write: Writing, body: Reason) -> wire.PublicationView:
    return _on_publication(write, publication_id, SigningDeed.REVOKE, body.reason)


def _on_publication(
    write: Write, name: str, deed: SigningDeed, why: str | None
) -> wire.PublicationView:
    def decide(unit: Unit) -> wire.PublicationView:
        row = publications.open_publication(unit, name, deed)
        publications.decide(unit, row, deed, why, write.expected)
        return publications.present(unit, row)

    return write.apply(decide, lambda one: one, wire.PublicationView)


@router.get("/ingest-cases/{case_id}/rights-evidence")
def list_rights_evidence(
    case_id: str, read: Reading, window: Paging
) -> Page[wire.RightsEvidenceView]:
    """That each piece exists, and none of its words."""
    return read.record(lambda unit: evidence.list_evidence(Case.read(unit, case_id), window))


@router.post("/ingest-cases/{case_id}/rights-evidence", status_code=201)
def add_rights_evidence(
    case_id: str, write: Writing, body: wire.AddRightsEvidence
) -> wire.RightsEvidenceView:
    """It needs no If-Match. The reply is stored, so it repeats none of the content."""
    return write.apply(
        lambda unit: evidence.present(unit, evidence.add(Case.read(unit, case_id), body)),
        lambda one: one,
        wire.RightsEvidenceView,
    )


@router.get("/rights-evidence/{evidence_id}")
def read_rights_evidence(evidence_id: str, read: Reading) -> wire.OpenedEvidence:
    read.response.headers["Cache-Control"] = "no-store"
    return read.source(lambda unit: evidence.read(unit, evidence_id))


@router.get("/rights-evidence/{evidence_id}/file", response_class=Response)
def read_rights_evidence_file(evidence_id: str, read: Reading) -> Response:
    name, content = read.source(lambda unit: evidence.read_file(unit, evidence_id))
    return file_reply(content, name)
