"""What a card says of the work on its task and of its exceptions."""

from typing import Any

from sqlalchemy import ScalarSelect, Select, and_, case, exists, func, select

from pergamum.db import tables as t
from pergamum.db.moments import NOW
from pergamum.domain.hecate.work_rules import HOLDING
from pergamum.services.board.conditions import (
    CASE,
    IS_OPEN,
    RUN,
    TASK,
    finding_stands,
    gate_receipt,
)
from pergamum.services.cases.current import standing
from pergamum.services.hecate import cover
from pergamum.services.work import authority, checklists, dependencies, locks, reviews


def marks() -> dict[str, Any]:
    lent = select(t.Delegation.delegate).filter_by(stage_id=RUN.id).where(authority.in_force(NOW))
    holders = locks.held(NOW).filter_by(case_id=CASE.id).with_only_columns(t.ObjectLock.holder)
    unchecked = select(t.ChecklistItem).filter_by(stage_id=RUN.id).where(checklists.UNCHECKED)
    asked = select(t.ReviewRequest).filter_by(stage_id=RUN.id).where(reviews.UNENDORSED)
    excepted = standing(t.GateException).filter_by(case_id=CASE.id).where(cover.in_force(NOW))
    lapsed = select(t.Finding).where(finding_stands(), cover.ONCE_COVERED)
    latest = gate_receipt(t.ConformanceReceipt.execution_id)
    held = exists().where(
        t.Finding.stage_id == RUN.id, t.Finding.execution_id == latest, t.Finding.code.in_(HOLDING)
    )
    ever_excepted = exists().where(t.GateException.case_id == CASE.id)
    return {
        "escalated": and_(IS_OPEN, TASK.escalated_to.is_not(None)),
        "delegates": _names(lent),
        "waits_for": _names(dependencies.awaited().where(t.Dependency.case_id == CASE.id)),
        "locked_by": _names(holders),
        "unchecked": _count(unchecked),
        "open_reviews": _count(asked),
        "exceptions": _count(excepted),
        "lapsed_exceptions": case((ever_excepted, _count(lapsed)), else_=0),
        "was_held": held,
    }


def _names(query: Select[str]) -> Any:
    return func.array(query.where(IS_OPEN).distinct().scalar_subquery())


def _count(query: Select[Any]) -> ScalarSelect[int]:
    counted = query.with_only_columns(func.count(), maintain_column_froms=True)
    return counted.where(IS_OPEN).scalar_subquery()
