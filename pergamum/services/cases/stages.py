"""Entering a stage."""

from datetime import timedelta

from sqlalchemy import select

from pergamum.db.tables import Rework, WorkflowStage, WorkflowTask
from pergamum.domain.cases import StageStatus
from pergamum.domain.events import EventType
from pergamum.domain.plans import Stage
from pergamum.domain.work import Priority
from pergamum.services.cases.current import Case
from pergamum.services.work import holds


def enter(case: Case, stage: Stage, rework: Rework | None = None) -> None:
    case.row.stage = stage.name
    run = WorkflowStage(
        case_id=case.row.id,
        name=stage.name,
        position=case.plan.stages.index(stage),
        epoch=case.row.epoch,
        status=StageStatus.OPEN,
        rework_id=rework.id if rework else None,
    )
    case.unit.add(run)
    due_at = (rework and rework.due_at) or case.unit.now + timedelta(days=stage.due_days)
    task = WorkflowTask(
        **case.owning, required_role=stage.role, due_at=due_at, priority=_priority(case)
    )
    case.unit.add(task)
    case.emit(EventType.STAGE_ENTERED, stage=stage.name, role=stage.role, task=task.public_id)
    holds.set_up(case)


def _priority(case: Case) -> Priority:
    """That of the case's last task."""
    earlier = select(WorkflowTask.priority).filter_by(case_id=case.row.id)
    return case.session.scalar(earlier.order_by(WorkflowTask.id.desc()).limit(1)) or Priority.NORMAL
