"""Commands for operators and auditors."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, CaseId, Why, current, sign_in
from pergamum.cli.views import standing
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.wire import operations as wire
from pergamum.domain.wire.cases import CaseView, Reason

app = typer.Typer()
OfCase = Annotated[str | None, typer.Option("--case", help="Only this case's.")]
_OPERATOR = Role.HECATE_OPERATOR


@app.command()
def dead_letters(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the steps that failed on every attempt."""
    found = list(sign_in(actor, _OPERATOR).each(route("dead-letters"), wire.DeadLetterView))
    rows = [(one.case_id, one.step, one.cause) for one in found]
    report(output, {"dead_letters": found}, table(rows, "CASE", "STEP", "CAUSE"))


@app.command()
def attempts(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List every attempt at a case's steps."""
    path = route(CASES, case_id, "attempts")
    found = list(sign_in(actor, _OPERATOR).each(path, wire.AttemptView))
    rows = [
        (
            one.step,
            one.part,
            one.attempt,
            one.failure or ("done" if one.finished_at else "unfinished"),
        )
        for one in found
    ]
    report(output, {"attempts": found}, table(rows, "STEP", "PART", "ATTEMPT", "RESULT"))


@app.command()
def redrive(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Run a case's dead-lettered step again."""
    client, case = current(actor, case_id, _OPERATOR)
    case = client.post(route(CASES, case_id, "redrive"), CaseView, None, case.version)
    report(output, case, standing(case))


@app.command()
def cancel(case_id: CaseId, reason: Why, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Withdraw a case and end its workflow."""
    client, case = current(actor, case_id, _OPERATOR)
    case = client.post(
        route(CASES, case_id, "cancel"), CaseView, Reason(reason=reason), case.version
    )
    report(output, case, standing(case))


@app.command()
def events(
    case_id: OfCase = None,
    after: Annotated[int, typer.Option(min=0, help="The last sequence seen.")] = 0,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List the event feed."""
    feed = sign_in(actor).each(route("events"), wire.CloudEvent, case_id=case_id, cursor=after)
    found = list(feed)
    rows = [(int(one.sequence), one.caseid, one.type, one.subject, one.actor) for one in found]
    report(output, {"events": found}, table(rows, "SEQUENCE", "CASE", "TYPE", "SUBJECT", "ACTOR"))


@app.command()
def audit(case_id: OfCase = None, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the audit trail."""
    trail = sign_in(actor, _OPERATOR).each(route("audit"), wire.AuditEntryView, case_id=case_id)
    found = list(trail)
    rows = [
        (
            f"{one.occurred_at:%Y-%m-%d %H:%M:%S}",
            one.actor + " (scripted)" * one.scripted,
            one.action,
            f"refused: {one.refusal}" if one.refusal else one.kind,
            one.subject,
        )
        for one in found
    ]
    report(output, {"entries": found}, table(rows, "UTC", "ACTOR", "ACTION", "KIND", "SUBJECT"))
