from typing import Annotated

from fastapi import APIRouter, Query

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.domain.retention import Periods
from pergamum.domain.wire import retention as wire
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.common import Page
from pergamum.services.cases.current import Case
from pergamum.services.retention import holds, policies, requests, schedule, views

router = APIRouter(tags=["Retention"])
_SOONEST = 1000


@router.get("/retention-policy")
def read_retention_policy(read: Reading) -> wire.PolicyView:
    return read.record(policies.read_policy)


@router.post("/retention-policy")
def set_retention_policy(body: Periods, write: Writing) -> wire.PolicyView:
    """Replaces the whole policy: a period that is left out keeps for ever."""
    return write.apply(
        lambda unit: policies.set_policy(policies.require_policy_maker(unit), body, write.expected),
        lambda view: view,
        wire.PolicyView,
    )


@router.get("/retention-policy/preview")
def preview_retention_policy(
    read: Reading, periods: Annotated[Periods, Query()]
) -> wire.PurgeSchedule:
    """What these periods would purge, and when, if they were set now."""
    return read.record(lambda unit: schedule.read_schedule(unit, _SOONEST, periods))


@router.get("/purge-schedule")
def read_purge_schedule(read: Reading) -> wire.PurgeSchedule:
    """What the policy in force will purge, and when."""
    return read.record(lambda unit: schedule.read_schedule(unit, _SOONEST))


@router.get("/ingest-cases/{case_id}/retention")
def read_case_retention(case_id: str, read: Reading) -> wire.CaseRetention:
    return read.record(lambda unit: views.read_retention(Case.read(unit, case_id)))


@router.get("/legal-holds")
def list_legal_holds(
    read: Reading,
    window: Paging,
    released: Annotated[bool, Query(description="Also list those that were released.")] = False,
) -> Page[wire.HoldView]:
    return read.record(lambda unit: holds.list_holds(unit, window, released=released))


@router.post("/legal-holds", status_code=201)
def hold_scope(body: Reason, write: Writing) -> wire.HoldView:
    """Holds every case of the scope, those to come included."""
    return write.apply(
        lambda unit: holds.place(unit, None, body.reason), lambda view: view, wire.HoldView
    )


@router.post("/ingest-cases/{case_id}/legal-holds", status_code=201)
def hold_case(case_id: str, body: Reason, write: Writing) -> wire.HoldView:
    """It takes no If-Match, so that no change to the case can delay a hold."""
    return write.apply(
        lambda unit: holds.place(unit, case_id, body.reason), lambda view: view, wire.HoldView
    )


@router.post("/legal-holds/{hold_id}/release")
def release_legal_hold(hold_id: str, body: Reason, write: Writing) -> wire.HoldView:
    return write.apply(
        lambda unit: holds.release(unit, hold_id, body.reason), lambda view: view, wire.HoldView
    )


@router.get("/purge-requests")
def list_purge_requests(
    read: Reading,
    window: Paging,
    decided: Annotated[bool, Query(description="Also list those that no longer wait.")] = False,
) -> Page[wire.PurgeRequestView]:
    return read.record(lambda unit: requests.list_requests(unit, window, decided=decided))


@router.post("/ingest-cases/{case_id}/purge-requests", status_code=201)
def request_purge(case_id: str, body: Reason, write: Writing) -> wire.PurgeRequestView:
    return write.apply(
        lambda unit: requests.request_purge(Case.read(unit, case_id), body.reason),
        lambda view: view,
        wire.PurgeRequestView,
    )


@router.post("/purge-requests/{request_id}/approve")
def approve_purge(
    request_id: str, write: Writing, body: wire.ApprovePurge | None = None
) -> wire.PurgeRequestView:
    """Purges the source at once and for good, and withdraws the case if it is open."""
    return write.apply(
        lambda unit: requests.approve(unit, request_id, body.reason if body else None),
        lambda view: view,
        wire.PurgeRequestView,
    )


@router.post("/purge-requests/{request_id}/decline")
def decline_purge(request_id: str, body: Reason, write: Writing) -> wire.PurgeRequestView:
    return write.apply(
        lambda unit: requests.decline(unit, request_id, body.reason),
        lambda view: view,
        wire.PurgeRequestView,
    )


@router.get("/tombstones")
def list_tombstones(read: Reading, window: Paging) -> Page[wire.TombstoneView]:
    return read.record(lambda unit: views.list_tombstones(unit, window))


@router.get("/residency")
def read_residency(read: Reading) -> wire.Residency:
    """The scope's region, and what that region has."""
    return read.record(views.read_residency)
