"""Watches and their checks, as the API shows them."""

from sqlalchemy import and_, or_, select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.cases import CaseStatus, Confidentiality
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.watches import CheckView, WatchView
from pergamum.services.pages import Window
from pergamum.services.unit import Unit
from pergamum.services.watches import keeping, record


def list_watches(unit: Unit, window: Window) -> Page[WatchView]:
    unit.caller.require(Privilege.VIEW_SOURCE)
    query, case = select(t.SourceWatch).where(keeping.KEPT), t.IngestCase
    if not unit.caller.may(Privilege.VIEW_RESTRICTED_SOURCE):
        unguarded = and_(
            case.confidentiality != Confidentiality.RESTRICTED,
            case.status != CaseStatus.QUARANTINED,
        )
        query = query.join(case).where(or_(unguarded, case.submitted_by == unit.caller.name))
    return window.page(unit, t.SourceWatch, query, lambda rows: [present(unit, r) for r in rows])


def list_checks(unit: Unit, watch_id: str, window: Window) -> Page[CheckView]:
    query = record.checks_of(keeping.find(unit, watch_id))
    return window.newest_first(
        unit, t.WatchCheck, query, lambda rows: [_check(unit, row) for row in rows]
    )


def present(unit: Unit, watch: t.SourceWatch) -> WatchView:
    last = record.last_check(unit, watch)
    return WatchView(
        watch_id=watch.public_id,
        version=watch.version,
        case_id=unit.session.get_one(t.IngestCase, watch.case_id).public_id,
        latest_case_id=record.latest_case(unit, watch).row.public_id,
        url=watch.url,
        every_seconds=watch.every_seconds,
        status=watch.status,
        owner=watch.owner,
        checking=record.asked_check(unit, watch) is not None,
        last_check=_check(unit, last) if last else None,
    )


def _check(unit: Unit, row: t.WatchCheck) -> CheckView:
    successor = unit.session.get(t.IngestCase, row.successor_id) if row.successor_id else None
    return CheckView(
        checked_at=row.checked_at,
        outcome=row.outcome,
        digest=row.digest,
        failure=row.failure,
        successor_case_id=successor.public_id if successor else None,
    )
