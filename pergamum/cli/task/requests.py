"""Every task command sends one write, and shows the task as it then stands."""

from collections.abc import Iterator

from pydantic import BaseModel

from pergamum.cli.output import Format, brief, facts, report, table
from pergamum.cli.session import at_stage
from pergamum.client.cases import CASES
from pergamum.client.http import Client, route
from pergamum.domain.wire.work import TaskView

_WHEN = "%Y-%m-%d %H:%M %Z"


def add_to(case_id: str, part: str, body: BaseModel, actor: str | None, output: Format) -> None:
    client, _ = at_stage(actor, case_id)
    show(client.post(route(CASES, case_id, part), TaskView, body), output)


def act_on(client: Client, output: Format, *path: str, body: BaseModel | None = None) -> None:
    show(client.post(route(*path), TaskView, body), output)


def show(task: TaskView, output: Format) -> None:
    report(output, task, _lines(task))


def _lines(task: TaskView) -> Iterator[str]:
    yield from facts(
        {
            "Task": f"{task.task_id}: {task.stage} of {task.case_id}",
            "Role": task.required_role,
            "Competences": ", ".join(task.competences) or None,
            "Held by": task.assigned_to or "nobody",
            "Priority": task.priority,
            "Due": f"{task.due_at:{_WHEN}}{' (overdue)' * task.overdue}",
            "Escalated to": task.escalated_to,
            "Awaited by": ", ".join(task.awaited_by) or None,
        }
    )
    rows = list(_parts(task))
    yield from ["", *table(rows, "ID", "STATE", "WHAT")] if rows else ()


def _parts(task: TaskView) -> Iterator[tuple[str, str, str]]:
    for lent in task.delegations:
        terms = f"{lent.delegate} for {lent.delegator} in {lent.stage}"
        yield lent.delegation_id, lent.status, f"{terms}, until {lent.expires_at:{_WHEN}}"
    for item in task.checklist:
        yield item.item_id, "checked" if item.checked_by else "open", brief(item.text or "-")
    for one in task.dependencies:
        what = f"waits for {one.until_stage or 'the admission'} of {one.waits_for}"
        yield one.dependency_id, "met" if one.met else "open", what
    for review in task.reviews:
        state = "cancelled" if review.cancelled_by else review.verdict or "open"
        said = review.remark or review.question
        yield (
            review.review_id,
            state,
            f"review by {review.reviewer}" + (f": {brief(said)}" if said else ""),
        )
    for lock in task.locks:
        what = f"{lock.holder} holds {lock.object_id} until {lock.expires_at:{_WHEN}}"
        yield lock.lock_id, "locked", what
