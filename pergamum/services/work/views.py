"""A task as the API shows it."""

from sqlalchemy import select

from pergamum.db.tables import Assignment, WorkflowStage
from pergamum.domain.cases import CLOSED
from pergamum.domain.wire.work import AssignmentView, TaskView
from pergamum.services.cases.current import Case
from pergamum.services.replies import shown
from pergamum.services.work import checklists, delegations, dependencies, locks, reviews
from pergamum.services.work.authority import own_delegation, task_of
from pergamum.services.work.competences import lacking


def present_task(case: Case) -> TaskView:
    task, name, is_open = task_of(case), case.unit.caller.name, case.row.status not in CLOSED
    lent = own_delegation(case) if is_open else None
    return TaskView(
        version=case.row.version,
        task_id=task.public_id,
        case_id=case.row.public_id,
        stage=case.stage.name,
        open=is_open,
        required_role=task.required_role,
        assigned_to=task.assigned_to,
        priority=task.priority,
        due_at=task.due_at,
        overdue=is_open and task.due_at < case.unit.now,
        escalated_to=task.escalated_to,
        competences=list(case.stage.competences),
        competences_lacking=lacking(case, name),
        acting_for=lent.delegator if lent else None,
        assignments=_assignments(case),
        delegations=delegations.present(case),
        checklist=checklists.present(case),
        dependencies=dependencies.present(case),
        awaited_by=dependencies.awaited_by(case),
        reviews=reviews.present(case),
        locks=locks.present(case),
        broken_locks=locks.broken(case),
        lockable=locks.lockable(case) if is_open else [],
    )


def _assignments(case: Case) -> list[AssignmentView]:
    query = select(Assignment, WorkflowStage.name).join(WorkflowStage)
    query = query.where(Assignment.case_id == case.row.id).order_by(Assignment.id)
    return [
        shown(AssignmentView, row, assignment_id=row.public_id, stage=stage)
        for row, stage in case.session.execute(query)
    ]
