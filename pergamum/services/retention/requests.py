"""A purge on request: one person asks for it, and another decides."""

from collections.abc import Sequence

from sqlalchemy import Select, select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege, Role
from pergamum.domain.duties import SeparationOfDuties
from pergamum.domain.errors import Conflict
from pergamum.domain.events import EventType
from pergamum.domain.retention import Ground, RequestStatus, oversees, require_overseer
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.retention import PurgeRequestView
from pergamum.services.cases.current import Case
from pergamum.services.objects import by_id
from pergamum.services.pages import Window
from pergamum.services.retention.holds import require_unheld
from pergamum.services.retention.policies import lock_retention
from pergamum.services.retention.purge import purge
from pergamum.services.retention.tombstones import purged, require_kept
from pergamum.services.unit import Unit

_REQUEST, _DECISION = t.PurgeRequest, t.PurgeDecision
_APPROVER = Role.KNOWLEDGE_GOVERNANCE_APPROVER


def pending() -> Select[t.PurgeRequest]:
    decided = select(_DECISION.id).where(_DECISION.request_id == _REQUEST.id)
    return select(_REQUEST).where(~decided.exists(), ~purged(_REQUEST.case_id))


def request_purge(case: Case, reason: str) -> PurgeRequestView:
    unit = case.unit
    unit.caller.require(Privilege.RETAIN)
    unit.caller.require_person()
    lock_retention(unit)
    require_kept(case.lock())
    require_unheld(case)
    if waiting := case.session.scalar(pending().where(_REQUEST.case_id == case.row.id)):
        raise Conflict(f"{waiting.public_id} already asks to purge {case.row.public_id}.")
    row = unit.add(_REQUEST(case_id=case.row.id, reason=reason, requested_by=unit.caller.name))
    case.emit(EventType.PURGE_REQUESTED, row.public_id)
    return present_requests(unit, [row])[0]


def approve(unit: Unit, request_id: str, reason: str | None) -> PurgeRequestView:
    request, case = _find(unit, request_id)
    unit.caller.require_authority(_APPROVER, "approve a purge")
    if unit.caller.name == request.requested_by:
        raise SeparationOfDuties(
            f"{unit.caller.name} asked for this purge, so someone else must approve it."
        )
    _decide(case, request, reason, approved=True)
    purge(case, Ground.REQUESTED, request)
    return present_requests(unit, [request])[0]


def decline(unit: Unit, request_id: str, reason: str) -> PurgeRequestView:
    """One person is enough to stop it, and that may be the one who asked."""
    request, case = _find(unit, request_id)
    require_overseer(unit.caller)
    unit.caller.require_person()
    _decide(case, request, reason, approved=False)
    case.lock().emit(EventType.PURGE_DECLINED, request_id, requested_by=request.requested_by)
    return present_requests(unit, [request])[0]


def list_requests(unit: Unit, window: Window, *, decided: bool) -> Page[PurgeRequestView]:
    require_overseer(unit.caller)
    query = select(_REQUEST) if decided else pending()
    return window.page(unit, _REQUEST, query, lambda rows: present_requests(unit, rows))


def present_requests(unit: Unit, rows: Sequence[t.PurgeRequest]) -> list[PurgeRequestView]:
    found = (
        select(_REQUEST, _DECISION, t.IngestCase.public_id, purged(_REQUEST.case_id))
        .outerjoin(_DECISION, _DECISION.request_id == _REQUEST.id)
        .join(t.IngestCase, t.IngestCase.id == _REQUEST.case_id)
        .where(_REQUEST.id.in_([row.id for row in rows]))
    )
    told = oversees(unit.caller)
    return [
        PurgeRequestView(
            request_id=request.public_id,
            case_id=case_id,
            status=_status(decision, is_purged=is_purged),
            reason=request.reason if told else None,
            requested_by=request.requested_by,
            requested_at=request.recorded_at,
            decided_by=decision.decided_by if decision else None,
            decided_at=decision.recorded_at if decision else None,
            decision_reason=decision.reason if decision and told else None,
        )
        for request, decision, case_id, is_purged in unit.session.execute(
            found.order_by(_REQUEST.id)
        )
    ]


def _status(decision: t.PurgeDecision | None, *, is_purged: bool) -> RequestStatus:
    if decision:
        return RequestStatus.APPROVED if decision.approved else RequestStatus.DECLINED
    return RequestStatus.MOOT if is_purged else RequestStatus.PENDING


def _find(unit: Unit, request_id: str) -> tuple[t.PurgeRequest, Case]:
    request = by_id(unit, _REQUEST, _REQUEST.public_id, request_id)
    return request, Case.touch(unit, request.case_id)


def _decide(case: Case, request: t.PurgeRequest, reason: str | None, *, approved: bool) -> None:
    unit = case.unit
    lock_retention(unit)
    if earlier := unit.session.scalar(select(_DECISION).filter_by(request_id=request.id)):
        raise Conflict(f"{earlier.decided_by} has already decided {request.public_id}.")
    require_kept(case)
    decided = {"approved": approved, "reason": reason, "decided_by": unit.caller.name}
    unit.add(_DECISION(case_id=case.row.id, request_id=request.id, **decided))
