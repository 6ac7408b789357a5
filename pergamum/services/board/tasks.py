"""Who holds the task of a case's stage. Holding it tells colleagues; it locks nobody out."""

from sqlalchemy import select

from pergamum.db.tables import Actor, ApiToken, WorkflowTask
from pergamum.domain.actors import ActorKind, Role
from pergamum.domain.errors import Conflict, Invalid
from pergamum.domain.events import EventType
from pergamum.services.cases.current import Case

_SUPERVISORS = frozenset({Role.KNOWLEDGE_GOVERNANCE_APPROVER, Role.PLATFORM_ADMINISTRATOR})


def claim(case: Case) -> Case:
    caller, task = case.unit.caller, _task(case)
    caller.require_authority(task.required_role, f"claim {case.stage.name}")
    if task.assigned_to not in (None, caller.name):
        raise Conflict(
            f"{task.assigned_to} holds this task; assign it to yourself to take it over."
        )
    return _hand(case, task, caller.name)


def release(case: Case) -> Case:
    task = _task(case)
    _require_assigner(case)
    if task.assigned_to is None:
        raise Conflict(f"Nobody holds the task of {case.row.public_id}.")
    return _hand(case, task, None)


def assign(case: Case, assignee: str) -> Case:
    task = _task(case)
    if assignee not in assignees(case):
        raise Invalid(f"{assignee} is not a person with the role {task.required_role} and a token.")
    return _hand(case, task, assignee)


def assignees(case: Case) -> list[str]:
    """The people who hold the stage's Role and can still sign in."""
    _require_assigner(case)
    people = (
        select(Actor).filter_by(kind=ActorKind.PERSON).join(ApiToken).filter_by(revoked_at=None)
    )
    return sorted({actor.name for actor in case.all(people) if case.stage.role in actor.roles})


def _require_assigner(case: Case) -> None:
    if not case.unit.caller.roles & _SUPERVISORS:
        case.unit.caller.require_authority(case.stage.role, f"assign {case.stage.name}")


def _task(case: Case) -> WorkflowTask:
    case.require_open()
    return case.session.scalars(case.here(WorkflowTask)).one()


def _hand(case: Case, task: WorkflowTask, assignee: str | None) -> Case:
    task.assigned_to = assignee
    case.emit(EventType.TASK_ASSIGNED, task.public_id, stage=case.stage.name, assignee=assignee)
    return case
