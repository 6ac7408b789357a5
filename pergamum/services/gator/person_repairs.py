"""Person files that PersonGraph leaves alone, and the owner's word that settles one."""

from pergamum.db import tables as t
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.gator.identities import Kind, candidate_key
from pergamum.domain.gator.people import doubt_about
from pergamum.domain.gator.states import Provenance
from pergamum.domain.proposals import Action
from pergamum.domain.wire.gator import patterns as wire
from pergamum.services.canonical.memory.people import join
from pergamum.services.canonical.writer import writing
from pergamum.services.gator import receipts
from pergamum.services.gator.enrichment import UNREAD_PERSONS
from pergamum.services.gator.owner import Owner
from pergamum.services.gator.person_files import files_holding
from pergamum.services.objects import check_version

_LISTED = 1000


def in_doubt(owner: Owner) -> list[wire.PersonInDoubt]:
    """Such a file always has a Point that is unread. The oldest come first."""
    unread = owner.session.scalars(UNREAD_PERSONS.limit(_LISTED)).all()
    return [
        wire.PersonInDoubt(slug=slug, doubt=doubt, identities=list(map(_identity, file)))
        for slug, file in files_holding(owner, unread).items()
        if (doubt := doubt_about(file))
    ]


def _identity(point: t.Point) -> wire.IdentityInDoubt:
    return wire.IdentityInDoubt(
        point_id=point.id,
        version=point.version,
        subject=point.subject,
        text=point.text,
        tag=point.tag,
        receipted=point.receipt_id is not None,
        valid_from=point.valid_from,
    )


def repair(
    owner: Owner, point_id: str, request: wire.RepairPerson, expected: int
) -> wire.PersonRepaired:
    owner.unit.caller.require_person()
    point = owner.modelling().find(t.Point, point_id)
    check_version("It", point.version, expected)
    named = [point, *(owner.find(t.Point, str(x)) for x in sorted({*request.same} - {point.id}))]
    files = files_holding(owner, named).values()
    if not (file := next((one for one in files if point in one), None)) or not doubt_about(file):
        raise Conflict("That is no current identity of a person whose file is in doubt.")
    if not set(named) <= set(file):
        raise Invalid("`same` takes only current identities from that person's file.")
    if len(named) == 1 and point.receipt_id:
        raise Invalid("It has a receipt already. Name in `same` those that are the same person.")
    with writing(owner):
        key = candidate_key(Kind.PERSON, point.subject_key)
        receipt_id = receipts.decide(owner, point.id, Action.MODIFY, key)
        head = join(owner, named, receipt_id, owner.unit.now, Provenance.USER_COMMITTED)
    owner.geometry_changed()
    return wire.PersonRepaired(point_id=head.id)
