"""Who holds the task of a case's stage, and how urgent it is. Holding it locks nobody out."""

from pergamum.db.tables import Assignment, WorkflowTask
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.domain.proposals import check_due_date
from pergamum.domain.wire.work import ChangeTask
from pergamum.domain.work import ESCALATION_ROLE, Handover, Priority
from pergamum.services.cases.current import Case
from pergamum.services.people import active_people
from pergamum.services.work.authority import own_delegation, require_organiser, task_of
from pergamum.services.work.competences import lacking, require_competent


def claim(case: Case) -> Case:
    caller, task = case.unit.caller, task_of(case)
    caller.require_authority(task.required_role, f"claim {case.stage.name}")
    case.require_open()
    require_competent(case, caller.name)
    if task.assigned_to not in (None, caller.name):
        raise Conflict(
            f"{task.assigned_to} holds this task; assign it to yourself to take it over."
        )
    return _hand(case, task, Handover.CLAIMED, caller.name)


def release(case: Case) -> Case:
    task = _organised(case, "release")
    if task.assigned_to is None:
        raise Conflict(f"Nobody holds the task of {case.row.public_id}.")
    return _hand(case, task, Handover.RELEASED, None)


def assign(case: Case, assignee: str) -> Case:
    task = _organised(case, "assign")
    if assignee not in _holders(case):
        raise Invalid(f"{assignee} is not an active person with the role {task.required_role}.")
    if missing := lacking(case, assignee):
        raise Invalid(f"{assignee} has no valid record of the competence {', '.join(missing)}.")
    kind = Handover.REASSIGNED if task.assigned_to else Handover.ASSIGNED
    return _hand(case, task, kind, assignee)


def assignees(case: Case) -> list[str]:
    """The people who hold the stage's Role and competences, and can still sign in."""
    if not own_delegation(case):
        require_organiser(case, f"assign {case.stage.name}")
    return [name for name in _holders(case) if not lacking(case, name)]


def change(case: Case, request: ChangeTask) -> Case:
    """Only those to whom a task was escalated can end that, by giving it a new due date."""
    task = _organised(case, "reschedule")
    check_due_date(request.due_at, case.unit.now)
    if task.escalated_to:
        case.unit.caller.require_authority(task.escalated_to, "reschedule an escalated task")
    task.priority = request.priority or task.priority
    if request.due_at:
        task.due_at, task.escalated_to = request.due_at, None
    terms = {"priority": task.priority, "due_at": task.due_at.isoformat()}
    stage = case.stage.name
    case.emit(EventType.TASK_CHANGED, task.public_id, stage=stage, change="rescheduled", **terms)
    return case


def escalate(case: Case) -> Case:
    task = _organised(case, "escalate")
    if task.escalated_to:
        raise Conflict(f"{task.public_id} is already escalated to a {task.escalated_to}.")
    raise_to_governance(case, task)
    return case


def raise_to_governance(case: Case, task: WorkflowTask) -> None:
    task.escalated_to, task.priority = ESCALATION_ROLE, Priority.URGENT
    case.emit(
        EventType.TASK_ESCALATED,
        task.public_id,
        stage=case.stage.name,
        role=ESCALATION_ROLE,
        assignee=task.assigned_to,
        due_at=task.due_at.isoformat(),
    )


def _holders(case: Case) -> list[str]:
    return [actor.name for actor in case.all(active_people(case.stage.role))]


def _organised(case: Case, verb: str) -> WorkflowTask:
    require_organiser(case, f"{verb} {case.stage.name}")
    case.require_open()
    return task_of(case)


def _hand(case: Case, task: WorkflowTask, kind: Handover, assignee: str | None) -> Case:
    if assignee == task.assigned_to:
        return case
    record = Assignment(
        **case.owning,
        kind=kind,
        assignee=assignee,
        previous=task.assigned_to,
        actor=case.unit.caller.name,
    )
    task.assigned_to = assignee
    case.emit(
        EventType.TASK_ASSIGNED,
        task.public_id,
        stage=case.stage.name,
        assignee=assignee,
        assignment=case.unit.add(record).public_id,
    )
    return case
