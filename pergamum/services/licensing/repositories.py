"""Approved repositories. Each is a standing grant: two people make it, and one can revoke it."""

from sqlalchemy import select

from pergamum.adapters.repository_keys import public_key_of
from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.countersigning import ApprovalState, SigningDeed
from pergamum.domain.errors import Invalid
from pergamum.domain.repositories import GRANTED
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.licensing import AddRepository, RepositoryView
from pergamum.services.licensing.countersigning import Signatures, require_rights_authority
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.unit import Unit


def find(unit: Unit, repository_id: str) -> t.Repository:
    return by_id(unit, t.Repository, t.Repository.public_id, repository_id)


def propose(unit: Unit, request: AddRepository) -> t.Repository:
    require_rights_authority(unit.caller, "propose a repository")
    if request.valid_until and request.valid_until < unit.now.date():
        raise Invalid("valid_until is in the past.")
    row = t.Repository(
        name=request.name,
        rights_holder=request.rights_holder,
        attribution=request.attribution or f"© {request.rights_holder}"[:500],
        url_prefix=request.url_prefix,
        public_key=request.public_key and public_key_of(request.public_key),
        valid_until=request.valid_until,
    )
    Signatures(unit, unit.add(row).public_id).record(SigningDeed.REQUEST, request.reason)
    return row


def open_repository(unit: Unit, repository_id: str) -> Signatures:
    row = find(unit, repository_id)
    require_rights_authority(unit.caller, f"decide {repository_id}")
    return Signatures(unit, row.public_id)


def out_of_force(unit: Unit, row: t.Repository) -> str | None:
    """Why the grant does not stand now. A revocation waits until the caller has committed."""
    unit.serialise("countersign", row.public_id)
    if (state := Signatures(unit, row.public_id).state) is not ApprovalState.APPROVED:
        return f"the repository {row.public_id} is {state}"
    if _has_expired(unit, row):
        return f"the grant of the repository {row.public_id} ended on {row.valid_until}"
    return None


def read(unit: Unit, repository_id: str) -> RepositoryView:
    row = find(unit, repository_id)
    unit.caller.require(Privilege.VIEW_SOURCE)
    return present(unit, row)


def list_repositories(unit: Unit, window: Window) -> Page[RepositoryView]:
    unit.caller.require(Privilege.VIEW_SOURCE)
    return window.page(
        unit, t.Repository, select(t.Repository), lambda rows: [present(unit, r) for r in rows]
    )


def present(unit: Unit, row: t.Repository) -> RepositoryView:
    accepted = (
        select(t.IngestCase.public_id)
        .join(t.ReviewDecision, t.ReviewDecision.case_id == t.IngestCase.id)
        .join(t.RightsGround, t.RightsGround.proposal_id == t.ReviewDecision.proposal_id)
        .where(t.RightsGround.repository_id == row.id, t.ReviewDecision.actor == row.public_id)
        .order_by(t.IngestCase.id)
    )
    return RepositoryView(
        **Signatures(unit, row.public_id).shown,
        repository_id=row.public_id,
        name=row.name,
        rights_holder=row.rights_holder,
        attribution=row.attribution,
        url_prefix=row.url_prefix,
        public_key=row.public_key,
        valid_until=row.valid_until,
        expired=_has_expired(unit, row),
        grants=list(GRANTED),
        accepted_cases=list(unit.session.scalars(accepted)),
    )


def _has_expired(unit: Unit, row: t.Repository) -> bool:
    return row.valid_until is not None and row.valid_until < unit.now.date()
