"""Locks on a case or a proposal."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted
from pergamum.cli.session import As, CaseId, Why, sign_in
from pergamum.cli.task.requests import act_on, add_to
from pergamum.domain.actors import Role
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.work import TakeLock
from pergamum.domain.work import LONGEST_LOCK_MINUTES

app = typer.Typer()
LockId = Annotated[str, typer.Argument(metavar="LOCK")]


@app.command()
def lock(
    case_id: CaseId,
    proposal: Annotated[str | None, typer.Argument(help="By default, the whole case.")] = None,
    minutes: Annotated[int, typer.Option(min=1, max=LONGEST_LOCK_MINUTES)] = 30,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Keep others from changing a high-risk case or proposal, or extend your lock on it."""
    add_to(case_id, "locks", TakeLock(object_id=proposal, minutes=minutes), actor, output)


@app.command()
def unlock(lock_id: LockId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Release your own lock."""
    act_on(sign_in(actor), output, "locks", lock_id, "release")


@app.command()
def break_lock(
    lock_id: LockId, reason: Why, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """As a supervisor, end another person's lock."""
    client = sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)
    act_on(client, output, "locks", lock_id, "break", body=Reason(reason=reason))
