"""When each source falls due to be purged, under the policy in force or under another."""

from datetime import date, datetime, timedelta
from functools import cache
from typing import Any

from sqlalchemy import ColumnElement, DateTime, Subquery, case, cast, func, null, select
from sqlalchemy.orm import aliased

from pergamum.db import tables as t
from pergamum.domain.cases import CLOSED, CaseStatus, StageStatus
from pergamum.domain.retention import Ground, Periods, require_overseer
from pergamum.domain.rights import Permission, ProcessingRight
from pergamum.domain.wire.retention import DuePurge, PurgeSchedule
from pergamum.services.cases.current import Case
from pergamum.services.retention.holds import held
from pergamum.services.retention.policies import end_of_notice, policy_in_force
from pergamum.services.retention.tombstones import purged
from pergamum.services.unit import Unit

_CASE, _TIME = t.IngestCase, DateTime(timezone=True)
_NEVER = date(9000, 1, 1)  # people write 9999-12-31 for no end, and no time can follow that


def scheduled(unit: Unit, proposed: Periods | None = None) -> Subquery:
    """A row for each case that has a time: its `id`, and the fields of `DuePurge`."""
    policy = policy_in_force(unit)
    periods = proposed or policy.periods
    start = end_of_notice(unit) if proposed else policy.purges_from
    times = (
        select(
            _CASE.id,
            _CASE.public_id,
            _CASE.status,
            _end_of_retention(periods).label("retained"),
            (_end_of_storage() + timedelta(days=periods.grace_days)).label("licensed"),
        )
        .where(~purged(_CASE.id))
        .subquery()
    )
    due = func.least(times.c.retained, times.c.licensed)  # of those that are not null
    lapsed = due == times.c.licensed
    return (
        select(
            times.c.id,
            times.c.public_id.label("case_id"),
            times.c.status.label("case_status"),
            t.SourceCapture.filename,
            case((lapsed, Ground.RIGHTS_LAPSED), else_=Ground.RETENTION_ENDED).label("ground"),
            func.greatest(due, cast(start, _TIME)).label("due_at"),
            held(times.c.id).label("held"),
        )
        .outerjoin_from(times, t.SourceCapture, t.SourceCapture.case_id == times.c.id)
        .where(due.is_not(None))
        .subquery()
    )


def due_purge(of: Case) -> DuePurge | None:
    due = scheduled(of.unit)
    row = of.session.execute(select(due).where(due.c.id == of.row.id)).first()
    return DuePurge.model_validate(row) if row else None


def read_schedule(unit: Unit, limit: int, proposed: Periods | None = None) -> PurgeSchedule:
    require_overseer(unit.caller)
    due = scheduled(unit, proposed)
    counts = (
        func.count().over().label("total"),
        func.count().filter(due.c.held).over().label("kept"),
    )
    soonest = select(due, *counts).order_by(due.c.due_at, due.c.id).limit(limit)
    rows = unit.session.execute(soonest).all()
    return PurgeSchedule(
        items=list(map(DuePurge.model_validate, rows)),
        total=rows[0].total if rows else 0,
        held=rows[0].kept if rows else 0,
    )


def _end_of_retention(periods: Periods) -> ColumnElement[Any]:
    def ended(status: CaseStatus) -> ColumnElement[datetime]:
        table = t.AdmissionDecision if status is CaseStatus.ADMITTED else t.CaseClosure
        return select(func.max(table.valid_at)).where(table.case_id == _CASE.id).scalar_subquery()

    ends = [
        (_CASE.status == status, ended(status) + timedelta(days=days))
        for status, days in periods.by_ending.items()
    ]
    return case(*ends) if ends else cast(null(), _TIME)


@cache
def _end_of_storage() -> ColumnElement[Any]:
    """By the last Rights Record that granted it, which any renewal has therefore ended.

    Not if an open case has gone back to have a new record made.
    """
    record, withdrawal, run = t.RightsRecord, t.RightsWithdrawal, t.WorkflowStage
    permission, renewal = t.RightsPermission, aliased(record)
    withdrawn = select(withdrawal.valid_at).where(
        withdrawal.rights_record_id == record.id, withdrawal.name == ProcessingRight.STORAGE
    )
    renewed = select(renewal.valid_at).where(renewal.renews_id == record.id)
    expired = case((record.valid_until < _NEVER, cast(record.valid_until + 1, _TIME)))
    ended = func.least(withdrawn.scalar_subquery(), renewed.scalar_subquery(), expired)
    counts = _CASE.status.in_(CLOSED) | (run.status != StageStatus.EXPIRED)
    return (
        select(case((counts, ended)))
        .join_from(record, run, run.id == record.stage_id)
        .join(permission, permission.rights_record_id == record.id)
        .where(
            record.case_id == _CASE.id,
            permission.name == ProcessingRight.STORAGE,
            permission.permission == Permission.GRANTED,
        )
        .order_by(record.id.desc())
        .limit(1)
        .scalar_subquery()
    )
