"""Announces the end of rights, ahead and on the day. Their use checks the date by itself."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from uuid import UUID

from sqlalchemy import Exists, Select, select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.audit import AuditKind
from pergamum.domain.cases import ABANDONED, CaseStatus
from pergamum.domain.events import EventType
from pergamum.domain.rights_renewal import Validity, validity_of
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.licensing import ExpiryView
from pergamum.services import audit
from pergamum.services.cases.current import Case, standing
from pergamum.services.pages import Window
from pergamum.services.retention.tombstones import purged
from pergamum.services.runtime import Runtime
from pergamum.services.unit import Unit, system_caller, transaction

_EVENTS = {Validity.EXPIRING: EventType.RIGHTS_EXPIRING, Validity.EXPIRED: EventType.RIGHTS_EXPIRED}
_RECORD = t.RightsRecord
_FARTHEST = timedelta(days=3660)


def announce_expiries(runtime: Runtime, scope_id: UUID) -> datetime | None:
    """Says what is due, and returns when the next thing will be."""
    caller, warning = system_caller(scope_id), timedelta(days=runtime.settings.rights_warning_days)
    with transaction(runtime, caller) as unit:
        today, unsaid = unit.now.date(), _ending(unit).where(~_is_said(Validity.EXPIRED))
        columns = _RECORD.case_id, _RECORD.valid_until, _is_said(Validity.EXPIRING)
        rows = unit.session.execute(unsaid.with_only_columns(*columns)).all()
    days: list[date] = []
    for case_id, last_day, is_warned in rows:
        ends = min(last_day or date.max, today + _FARTHEST + warning)
        if ends < today or (ends <= today + warning and not is_warned):
            with transaction(runtime, caller) as unit:
                _announce(Case.touch(unit, case_id).lock())
        if ends >= today:
            days.append(ends - warning if ends > today + warning else ends + timedelta(days=1))
    return datetime.combine(min(days), time(), UTC) if days else None


def _announce(case: Case) -> None:
    unit = case.unit
    if (record := unit.session.scalar(_ending(unit).where(_RECORD.case_id == case.row.id))) is None:
        return
    named = {"rights_record_id": record.id, "validity": _validity(unit, record)}
    event = _EVENTS.get(_validity(unit, record))
    if event and not case.count(select(t.RightsReminder).filter_by(**named)):
        unit.add(t.RightsReminder(case_id=case.row.id, **named))
        case.emit(event, record.public_id, valid_until=str(record.valid_until))
        audit.record(unit, AuditKind.CHANGE, f"rights_{named['validity']}")


def list_expiries(unit: Unit, window: Window, within_days: int | None) -> Page[ExpiryView]:
    unit.caller.require(Privilege.VIEW_SOURCE)
    days = unit.runtime.settings.rights_warning_days if within_days is None else within_days
    today = unit.now.date()

    def present(rows: Sequence[t.RightsRecord]) -> list[ExpiryView]:
        return [
            ExpiryView(
                case_id=unit.session.get_one(t.IngestCase, row.case_id).public_id,
                rights_record_id=row.public_id,
                valid_until=row.valid_until,
                validity=_validity(unit, row),
                days_left=(row.valid_until - today).days,
            )
            for row in rows
            if row.valid_until
        ]

    soon = _ending(unit).where(_RECORD.valid_until <= today + timedelta(days=days))
    return window.page(unit, _RECORD, soon, present)


def _validity(unit: Unit, record: t.RightsRecord) -> Validity:
    warning_days = unit.runtime.settings.rights_warning_days
    return validity_of(None, record.valid_until, unit.now.date(), warning_days)


def _ending(unit: Unit) -> Select[t.RightsRecord]:
    """The scope's own records in force that have an end, where anything still rests on them."""
    in_use = select(t.IngestCase.id).where(
        t.IngestCase.status.not_in({*ABANDONED, CaseStatus.HISTORICAL})
    )
    return standing(_RECORD).where(
        _RECORD.scope_id == unit.caller.scope_id,
        _RECORD.valid_until.is_not(None),
        _RECORD.case_id.in_(in_use),
        ~purged(_RECORD.case_id),
    )


def _is_said(validity: Validity) -> Exists:
    said = select(t.RightsReminder.id).filter_by(rights_record_id=_RECORD.id, validity=validity)
    return said.correlate(_RECORD).exists()
