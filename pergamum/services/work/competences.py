"""Records of what a person is competent to review, each good until a date."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select

from pergamum.db.tables import Actor, Competence
from pergamum.domain.actors import REVIEWERS, Privilege
from pergamum.domain.duties import NotCompetent, SeparationOfDuties
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.work import CompetenceView, RecordCompetence
from pergamum.domain.work import SUPERVISORS, check_expiry, term_of
from pergamum.services.cases.current import Case
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.people import active_people
from pergamum.services.replies import shown
from pergamum.services.unit import Unit

_LONGEST = timedelta(days=5 * 366)


def lacking(case: Case, name: str) -> list[str]:
    """The competences that the stage asks for, and of which this person has no valid record."""
    if not case.stage.competences:
        return []
    valid = select(Competence.name).filter_by(holder=name, revoked_by=None)
    held = set(case.session.scalars(valid.where(Competence.expires_at > case.unit.now)))
    return [one for one in case.stage.competences if one not in held]


def require_competent(case: Case, name: str) -> None:
    if missing := lacking(case, name):
        raise NotCompetent(
            f"{case.stage.name} asks for the competence {', '.join(missing)}, and {name} has no "
            "valid record of it. An administrator can add one."
        )


def record(unit: Unit, request: RecordCompetence) -> CompetenceView:
    unit.caller.require(Privilege.ADMINISTER)
    unit.caller.require_person()
    if request.holder == unit.caller.name:
        raise SeparationOfDuties(f"Someone else must vouch for {request.holder}'s competence.")
    if not unit.session.scalar(active_people(*REVIEWERS).where(Actor.name == request.holder)):
        raise Invalid(f"{request.holder} is not an active person with a reviewing role.")
    check_expiry("A competence record", request.expires_at, unit.now, _LONGEST)
    row = unit.add(Competence(**dict(request), recorded_by=unit.caller.name))
    unit.subject = row.public_id
    return _present(unit, [row])[0]


def revoke(unit: Unit, competence_id: str) -> CompetenceView:
    row = by_id(unit, Competence, Competence.public_id, competence_id)
    unit.caller.require(Privilege.ADMINISTER)
    unit.session.refresh(row, with_for_update={"key_share": True})
    if row.revoked_by:
        raise Conflict(f"{row.revoked_by} has already revoked {competence_id}.")
    row.revoked_by = unit.caller.name
    return _present(unit, [row])[0]


def list_competences(unit: Unit, window: Window, holder: str | None) -> Page[CompetenceView]:
    """Supervisors see everyone's, and others their own."""
    query = select(Competence)
    if not unit.caller.roles & SUPERVISORS:
        query = query.filter_by(holder=unit.caller.name)
    if holder:
        query = query.filter_by(holder=holder)
    return window.page(unit, Competence, query, lambda rows: _present(unit, rows))


def _present(unit: Unit, rows: Sequence[Competence]) -> list[CompetenceView]:
    return [
        shown(
            CompetenceView,
            row,
            competence_id=row.public_id,
            status=term_of(row.expires_at, unit.now, revoked=bool(row.revoked_by)),
        )
        for row in rows
    ]
