from collections.abc import Callable

from fastapi import APIRouter

from pergamum.api.calls import Paging, Reading, Write, Writing
from pergamum.domain.actors import Name
from pergamum.domain.wire import work as wire
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.work import Colleague, CompetenceView, TaskView
from pergamum.services.cases.current import Case
from pergamum.services.unit import Unit
from pergamum.services.work import (
    checklists,
    competences,
    delegations,
    dependencies,
    locks,
    reviews,
    tasks,
)
from pergamum.services.work.colleagues import list_colleagues
from pergamum.services.work.views import present_task

router = APIRouter(tags=["Work"])
_CASE = "/ingest-cases/{case_id}"


def _on_task(write: Write, change: Callable[[Unit], Case]) -> TaskView:
    return write.apply(change, present_task, TaskView)


def _beside(write: Write, case_id: str, add: Callable[[Case], Case]) -> TaskView:
    """What is added to a task overwrites nothing: the case keeps its version."""

    def change(unit: Unit) -> Case:
        case = add(Case.read(unit, case_id).lock())
        if write.if_match:
            case.require_version(write.expected)
        return case

    return _on_task(write, change)


@router.get(f"{_CASE}/task")
def read_task(case_id: str, read: Reading) -> TaskView:
    return read.source(lambda unit: present_task(Case.read(unit, case_id)))


@router.post(f"{_CASE}/task")
def change_task(case_id: str, body: wire.ChangeTask, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: tasks.change(write.case(unit, case_id), body))


@router.post(f"{_CASE}/task/escalate")
def escalate_task(case_id: str, write: Writing) -> TaskView:
    """Does now what the timer does to a task that stays overdue."""
    return _on_task(write, lambda unit: tasks.escalate(write.case(unit, case_id)))


@router.get(f"{_CASE}/colleagues")
def read_colleagues(case_id: str, read: Reading) -> Page[Colleague]:
    return Page(items=read.record(lambda unit: list_colleagues(Case.read(unit, case_id))))


@router.post(f"{_CASE}/delegations", status_code=201)
def delegate_task(case_id: str, body: wire.Delegate, write: Writing) -> TaskView:
    """The delegate may do the current task for the caller, and counts as the same person."""
    return _beside(write, case_id, lambda case: delegations.delegate(case, body))


@router.post("/delegations/{delegation_id}/revoke")
def revoke_delegation(delegation_id: str, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: delegations.revoke(unit, delegation_id))


@router.post(f"{_CASE}/checklist", status_code=201)
def add_checklist_item(case_id: str, body: wire.AddChecklistItem, write: Writing) -> TaskView:
    return _beside(write, case_id, lambda case: checklists.add(case, body))


@router.post("/checklist-items/{item_id}/check")
def check_item(
    item_id: str, write: Writing, body: wire.MarkChecklistItem | None = None
) -> TaskView:
    note = body.note if body else None
    return _on_task(write, lambda unit: checklists.mark(unit, item_id, note, checked=True))


@router.post("/checklist-items/{item_id}/uncheck")
def uncheck_item(item_id: str, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: checklists.mark(unit, item_id, None, checked=False))


@router.post("/checklist-items/{item_id}/remove")
def remove_item(item_id: str, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: checklists.remove(unit, item_id))


@router.post(f"{_CASE}/dependencies", status_code=201)
def add_dependency(case_id: str, body: wire.AddDependency, write: Writing) -> TaskView:
    return _beside(write, case_id, lambda case: dependencies.add(case, body))


@router.post("/dependencies/{dependency_id}/remove")
def remove_dependency(dependency_id: str, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: dependencies.remove(unit, dependency_id))


@router.post(f"{_CASE}/reviews", status_code=201)
def request_reviews(case_id: str, body: wire.RequestReview, write: Writing) -> TaskView:
    return _beside(write, case_id, lambda case: reviews.request(case, body))


@router.post("/reviews/{review_id}/give")
def give_review(review_id: str, body: wire.GiveReview, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: reviews.give(unit, review_id, body))


@router.post("/reviews/{review_id}/cancel")
def cancel_review(review_id: str, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: reviews.cancel(unit, review_id))


@router.post(f"{_CASE}/locks", status_code=201)
def take_lock(case_id: str, write: Writing, body: wire.TakeLock | None = None) -> TaskView:
    """Others' writes to the object get 423 until the lock expires, is released or is broken."""
    return _beside(write, case_id, lambda case: locks.take(case, body or wire.TakeLock()))


@router.post("/locks/{lock_id}/release")
def release_lock(lock_id: str, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: locks.release(unit, lock_id))


@router.post("/locks/{lock_id}/break")
def break_lock(lock_id: str, body: Reason, write: Writing) -> TaskView:
    return _on_task(write, lambda unit: locks.break_lock(unit, lock_id, body.reason))


@router.get("/competences")
def list_competences(
    read: Reading, window: Paging, holder: Name | None = None
) -> Page[CompetenceView]:
    """Supervisors see everyone's, and others their own."""
    return read.record(lambda unit: competences.list_competences(unit, window, holder))


@router.post("/competences", status_code=201)
def record_competence(body: wire.RecordCompetence, write: Writing) -> CompetenceView:
    return write.apply(lambda unit: competences.record(unit, body), lambda it: it, CompetenceView)


@router.post("/competences/{competence_id}/revoke")
def revoke_competence(competence_id: str, write: Writing) -> CompetenceView:
    return write.apply(
        lambda unit: competences.revoke(unit, competence_id), lambda it: it, CompetenceView
    )
