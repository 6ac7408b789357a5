"""The cards of a set of cases, in one query."""

from collections.abc import Mapping
from functools import cache
from typing import Any
from uuid import UUID

from sqlalchemy import (
    ARRAY,
    ColumnElement,
    ScalarSelect,
    Select,
    Uuid,
    any_,
    bindparam,
    func,
    select,
)

from pergamum.db import tables as t
from pergamum.db.moments import NOW, at
from pergamum.domain.actors import Privilege
from pergamum.domain.board import Column
from pergamum.domain.cases import CaseStatus
from pergamum.domain.findings import Severity
from pergamum.domain.hecate.gate import Outcome
from pergamum.domain.plans import Plan
from pergamum.domain.proposals import RETIRED, UNDECIDED
from pergamum.domain.steps import Step
from pergamum.domain.wire.board import Card, FailedStep, Stated, Trouble
from pergamum.services.board import conditions, identity
from pergamum.services.board.conditions import CASE, RUN, TASK
from pergamum.services.board.marks import marks
from pergamum.services.board.troubles import UNRESOLVED_CONFLICT
from pergamum.services.unit import Unit

Row = Mapping[str, Any]
_IS_ASKED_FOR = CASE.id == any_(bindparam("cases", type_=ARRAY(Uuid)))


def plan_key(plan: Plan) -> str:
    return f"{plan.profile_id}@{plan.profile_version}"


def cards(
    unit: Unit,
    columns: Mapping[UUID, Column],
    plans: Mapping[UUID, Plan],
    troubles: Mapping[UUID, list[Trouble]],
) -> dict[UUID, Card]:
    """A card for each case that `columns` places."""
    asked = {"cases": list(columns), **at(unit.now)}
    readable = select(CASE.id).where(_IS_ASKED_FOR, identity.readable(unit.caller, unit.now.date()))
    shown = set(unit.session.scalars(readable, asked))
    found = unit.session.execute(_query(), asked).mappings()
    rows = [{**row, "text_withheld": row["id"] not in shown} for row in found]
    return {
        row["id"]: _card(
            unit, row, columns[row["id"]], plans[row["profile_id"]], troubles.get(row["id"], [])
        )
        for row in rows
    }


@cache
def _query() -> Select[Any]:
    """Building it takes longer than running it."""
    query = conditions.of_cases(*(value.label(name) for name, value in _selected().items()))
    return query.where(_IS_ASKED_FOR)


def _selected() -> dict[str, Any]:
    effect, letter, closure = t.StepEffect, t.DeadLetter, t.CaseClosure
    read = select(func.coalesce(func.sum(effect.last_page - effect.first_page + 1), 0))
    pages = select(t.Transformation.page_count).where(t.Transformation.case_id == CASE.id)
    reason = select(closure.reason).where(closure.case_id == CASE.id, closure.status == CASE.status)
    here = t.Proposal.stage_id == RUN.id
    same = ("id", "version", "profile_id", "source_class", "source_url", "submitted_by")
    return {
        **{name: getattr(CASE, name) for name in (*same, "confidentiality")},
        **{field.value: identity.stated(field) for field in identity.STATED},
        "case_id": CASE.public_id,
        "case_status": CASE.status,
        "current_stage": CASE.stage,
        "risk_level": CASE.risk,
        "position": RUN.position,
        "role": TASK.required_role,
        "assigned_to": TASK.assigned_to,
        "due_at": TASK.due_at,
        "overdue": conditions.overdue(NOW),
        "priority": TASK.priority,
        **marks(),
        "filename": identity.filename(),
        "approved_by": func.array(conditions.approvers().scalar_subquery()),
        "blocking_findings": _count(
            t.Finding, t.Finding.severity == Severity.BLOCKING, conditions.finding_stands()
        ),
        "proposals": _count(t.Proposal, here, t.Proposal.status.not_in(RETIRED)),
        "undecided": _count(t.Proposal, here, t.Proposal.status.in_(UNDECIDED)),
        "unresolved_conflicts": _count(t.Proposal, here, UNRESOLVED_CONFLICT),
        "gate": conditions.gate_receipt(t.ConformanceReceipt.outcome),
        "pages": pages.limit(1).scalar_subquery(),
        "pages_read": read.where(effect.stage_id == RUN.id).scalar_subquery(),
        "closing_reason": reason.order_by(closure.id.desc()).limit(1).scalar_subquery(),
        "failed_step": conditions.dead_letter(letter.step).scalar_subquery(),
        "cause": conditions.dead_letter(letter.cause).scalar_subquery(),
        "failed_at": conditions.dead_letter(letter.recorded_at).scalar_subquery(),
    }


def _count(table: type[t.Finding | t.Proposal], *where: ColumnElement[bool]) -> ScalarSelect[int]:
    return select(func.count(table.id)).where(*where).correlate_except(table).scalar_subquery()


def _card(unit: Unit, row: Row, column: Column, plan: Plan, troubles: list[Trouble]) -> Card:
    status, stage = row["case_status"], plan.stage(row["current_stage"])
    finished = status in (CaseStatus.APPROVED, CaseStatus.ADMITTED, CaseStatus.HISTORICAL)
    reading = status is CaseStatus.ACTIVE and Step.EXTRACT_PAGES in stage.steps
    derived = {
        **{field.value: _stated(row, field) for field in identity.STATED},
        "column": column,
        "profile": plan.name,
        "plan": plan_key(plan),
        "completion": 100 if finished else 100 * row["position"] // len(plan.stages),
        "pages_read": row["pages_read"] if reading else None,
        "dead_letter": _failed_step(unit, row),
        "troubles": troubles,
        "gate": _gate(row),
    }
    return Card.model_validate({**row, **derived})


def _gate(row: Row) -> Outcome | None:
    """A receipt says nothing of what has lapsed, or has been asked or done in the task, since."""
    if row["lapsed_exceptions"]:
        return Outcome.FAIL
    outcome: Outcome | None = row["gate"]
    held = bool(row["waits_for"] or row["unchecked"] or row["open_reviews"])
    return outcome if held == bool(row["was_held"]) else None


def _stated(row: Row, field: str) -> Stated | None:
    if row["text_withheld"] or not row[field] or row[field]["value"] is None:
        return None
    return Stated.model_validate(row[field])


def _failed_step(unit: Unit, row: Row) -> FailedStep | None:
    if row["failed_step"] is None:
        return None
    cause = row["cause"] if unit.caller.may(Privilege.OPERATE) else None
    return FailedStep(step=row["failed_step"], cause=cause, recorded_at=row["failed_at"])
