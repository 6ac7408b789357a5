"""Who does a task, and by when."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted
from pergamum.cli.session import As, CaseId, Seen, at_stage, sign_in
from pergamum.cli.task.requests import act_on, add_to, show
from pergamum.cli.times import instant
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.wire.board import Assign
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.work import ChangeTask, Delegate, TaskView
from pergamum.domain.work import LONGEST_DELEGATION, Priority

app = typer.Typer()
TEXT = Format.TEXT
_CLOCK_SKEW = timedelta(minutes=5)


@app.command("show")
def show_task(case_id: CaseId, actor: As = None, output: Formatted = TEXT) -> None:
    """Show the task of a case's current stage."""
    show(sign_in(actor).get(route(CASES, case_id, "task"), TaskView), output)


@app.command()
def claim(case_id: CaseId, actor: As = None, output: Formatted = TEXT) -> None:
    """Take a task that nobody holds."""
    _hand(case_id, "claim", None, actor, output)


@app.command()
def release(case_id: CaseId, actor: As = None, output: Formatted = TEXT) -> None:
    """Leave a task to whoever holds its role."""
    _hand(case_id, "release", None, actor, output)


@app.command()
def assign(case_id: CaseId, person: str, actor: As = None, output: Formatted = TEXT) -> None:
    """Assign or reassign a task to a person who holds its role."""
    _hand(case_id, "assign", Assign(assignee=person), actor, output)


@app.command("set")
def change(
    case_id: CaseId,
    priority: Priority | None = None,
    due: Annotated[
        str | None,
        typer.Option(
            metavar="TIME", help="ISO 8601; local unless it has an offset. A date means its end."
        ),
    ] = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Change a task's priority or due date."""
    body = ChangeTask(priority=priority, due_at=instant(due) if due else None)
    client, case = at_stage(actor, case_id)
    show(client.post(route(CASES, case_id, "task"), TaskView, body, seen or case.version), output)


@app.command()
def escalate(case_id: CaseId, actor: As = None, output: Formatted = TEXT) -> None:
    """Put a task before the governance approvers, as urgent."""
    client, case = at_stage(actor, case_id)
    path = route(CASES, case_id, "task", "escalate")
    show(client.post(path, TaskView, None, case.version), output)


@app.command()
def delegate(
    case_id: CaseId,
    person: str,
    days: Annotated[int, typer.Option(min=1, max=LONGEST_DELEGATION.days)] = 7,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Let a colleague do the task for you. You then count as one pair of eyes."""
    term = min(timedelta(days=days), LONGEST_DELEGATION - _CLOCK_SKEW)
    body = Delegate(delegate=person, expires_at=datetime.now(UTC) + term)
    add_to(case_id, "delegations", body, actor, output)


@app.command()
def revoke_delegation(delegation: str, actor: As = None, output: Formatted = TEXT) -> None:
    """End a delegation now."""
    client = sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)
    act_on(client, output, "delegations", delegation, "revoke")


def _hand(case_id: str, deed: str, body: Assign | None, actor: str | None, output: Format) -> None:
    client, case = at_stage(actor, case_id)
    client.post(route(CASES, case_id, deed), CaseView, body, case.version)
    show(client.get(route(CASES, case_id, "task"), TaskView), output)
