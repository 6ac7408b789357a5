"""Entering a stage."""

from datetime import timedelta

from pergamum.db.tables import Rework, WorkflowStage, WorkflowTask
from pergamum.domain.cases import StageStatus
from pergamum.domain.events import EventType
from pergamum.domain.plans import Stage
from pergamum.services.cases.current import Case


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
    task = case.unit.add(WorkflowTask(**case.owning, required_role=stage.role, due_at=due_at))
    case.emit(EventType.STAGE_ENTERED, stage=stage.name, role=stage.role, task=task.public_id)
