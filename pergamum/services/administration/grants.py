"""Grants: one person may view one case's source for a time, whatever their Roles."""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import select

from pergamum.db.tables import Actor, CaseGrant
from pergamum.domain.actors import Privilege
from pergamum.domain.errors import Invalid
from pergamum.domain.wire.access import GrantAccess, GrantView
from pergamum.domain.wire.common import Page
from pergamum.services import texts
from pergamum.services.administration.tokens import state_of
from pergamum.services.cases.current import Case
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.people import active_people
from pergamum.services.unit import Unit


def grant(case: Case, request: GrantAccess) -> GrantView:
    unit = case.unit
    _require_grantor(unit)
    actor = unit.session.scalar(active_people().where(Actor.name == request.grantee))
    if actor is None:
        raise Invalid(f"{request.grantee} is not a person who can sign in here.")
    row = CaseGrant(
        case_id=case.row.id,
        actor_id=actor.id,
        granted_by=unit.caller.name,
        reason_digest=texts.keep(case, [request.reason])[0],
        expires_at=unit.now + timedelta(days=request.days),
    )
    unit.subject = unit.add(row).public_id
    return _present(case, [row])[0]


def revoke(unit: Unit, grant_id: str) -> GrantView:
    row = by_id(unit, CaseGrant, CaseGrant.public_id, grant_id)
    case = Case.touch(unit, row.case_id)
    _require_grantor(unit)
    row.revoked_at = row.revoked_at or unit.now
    return _present(case, [row])[0]


def list_grants(case: Case, window: Window) -> Page[GrantView]:
    case.unit.caller.require(Privilege.GRANT_ACCESS)
    query = select(CaseGrant).filter_by(case_id=case.row.id)
    return window.page(case.unit, CaseGrant, query, lambda rows: _present(case, rows))


def _require_grantor(unit: Unit) -> None:
    unit.caller.require(Privilege.GRANT_ACCESS)
    unit.caller.require_person()


def _present(case: Case, rows: Sequence[CaseGrant]) -> list[GrantView]:
    reasons = texts.recall(case, (row.reason_digest for row in rows))
    return [
        GrantView(
            grant_id=row.public_id,
            case_id=case.row.public_id,
            grantee=case.session.get_one(Actor, row.actor_id).name,
            granted_by=row.granted_by,
            reason=reasons.get(row.reason_digest),
            granted_at=row.recorded_at,
            expires_at=row.expires_at,
            state=state_of(row.revoked_at, row.expires_at, case.unit.now),
        )
        for row in rows
    ]
