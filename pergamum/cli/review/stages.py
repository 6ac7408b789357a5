"""Decisions on a whole stage or case."""

from collections.abc import Iterator
from typing import Annotated

import typer
from pydantic import BaseModel

from pergamum.cli.output import Format, Formatted, note, report
from pergamum.cli.session import As, CaseId, Seen, Why, as_approver, at_stage, settled
from pergamum.cli.views import approver, standing
from pergamum.client import cases
from pergamum.client.http import route
from pergamum.domain.wire.cases import Advance, CaseView, Reason, Return, ReturnPreview

app = typer.Typer()
TEXT = Format.TEXT


@app.command()
def approve(
    case_id: CaseId,
    comment: str | None = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Approve the current stage, if its Gate passes."""
    _move(case_id, "advance", Advance(comment=comment), seen, actor, output)


@app.command("return")
def return_for_rework(
    case_id: CaseId,
    to: Annotated[str, typer.Option(help="The stage to do again.")],
    reason: Annotated[str | None, typer.Option(help="Kept with the Decision.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only show what would expire.")
    ] = False,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Return a case for rework, which expires the approvals and receipts from that stage on."""
    if not (reason or dry_run):
        raise typer.BadParameter("a return needs one.", param_hint="--reason")
    client, _ = at_stage(actor, case_id)
    preview = client.get(route(cases.CASES, case_id, "return-preview"), ReturnPreview, to_stage=to)
    if dry_run or not reason:
        return report(output, preview, _expiring(preview))
    body = Return(to_stage=to, reason=reason)
    for line in _expiring(preview):
        note(line)
    return _move(case_id, "return", body, seen or preview.version, actor, output)


def _expiring(preview: ReturnPreview) -> Iterator[str]:
    yield f"A return to {preview.to_stage} expires:"
    for stage in preview.stages:
        approvals = [f"{one.approval_id} by {approver(one)}" for one in stage.approvals]
        lost = [*approvals, *stage.receipts, *stage.exceptions, f"{stage.decisions} decided"]
        yield f"  {stage.stage}: {', '.join(lost)}"


@app.command()
def admit(
    case_id: CaseId,
    reason: str | None = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Admit a case's document."""
    client, case = as_approver(actor, case_id)
    cases.admit(client, case.model_copy(update={"version": seen or case.version}), reason)
    case = cases.read_case(client, case_id)
    report(output, case, standing(case))


@app.command()
def reject_case(
    case_id: CaseId, reason: Why, seen: Seen = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Reject a whole case."""
    _move(case_id, "reject", Reason(reason=reason), seen, actor, output)


@app.command()
def quarantine(
    case_id: CaseId, reason: Why, seen: Seen = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Quarantine a case until it is returned for rework or rejected."""
    _move(case_id, "quarantine", Reason(reason=reason), seen, actor, output)


def _move(
    case_id: str, action: str, body: BaseModel, seen: int | None, actor: str | None, output: Format
) -> None:
    client, case = (as_approver if action == "advance" else at_stage)(actor, case_id)
    client.post(route(cases.CASES, case_id, action), CaseView, body, seen or case.version)
    case = settled(client, case_id)
    report(output, case, standing(case))
