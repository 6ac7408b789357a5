"""Gates, their Findings and receipts, and exceptions."""

from datetime import UTC, datetime, timedelta
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, CaseId, Why, at_stage, sign_in
from pergamum.cli.trees import place_of
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.wire.cases import Reason
from pergamum.domain.wire.hecate import (
    ExceptionView,
    FindingView,
    GrantException,
    ReceiptView,
    Validate,
    Validation,
)

app = typer.Typer()


@app.command()
def validate(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Run the stage's Gate for a receipt. It approves nothing."""
    client, _ = at_stage(actor, case_id)
    done = client.post(route("hecate", "validate"), Validation, Validate(case_id=case_id))
    unmet = [f"{one.code}: {one.message} {one.remedy or ''}" for one in done.unmet]
    report(output, done, [f"{done.receipt_id}: {done.outcome} at {done.stage}.", *unmet])


@app.command()
def findings(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the Findings of a case's steps and of its latest Gates."""
    found = list(sign_in(actor).each(route(CASES, case_id, "findings"), FindingView))
    rows = [
        (
            one.finding_id,
            one.stage,
            "excepted" if one.excepted_until else one.severity,
            place_of(one.locator.address, one.locator.pdf_page).removeprefix(" at "),
            one.message,
        )
        for one in found
    ]
    report(
        output, {"findings": found}, table(rows, "FINDING", "STAGE", "SEVERITY", "PLACE", "MESSAGE")
    )


@app.command()
def receipts(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's receipts."""
    found = list(sign_in(actor).each(route(CASES, case_id, "receipts"), ReceiptView))
    rows = [
        (r.receipt_id, r.stage, r.checked_by, "expired" if r.expired else r.outcome) for r in found
    ]
    report(output, {"receipts": found}, table(rows, "RECEIPT", "STAGE", "CHECKED BY", "OUTCOME"))


@app.command("except")
def grant_exception(
    finding: str,
    reason: Why,
    days: Annotated[int, typer.Option(min=1, max=365)] = 30,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Let a blocking Finding pass for a time."""
    body = GrantException(reason=reason, expires_at=datetime.now(UTC) + timedelta(days=days))
    approver = sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)
    done = approver.post(route("findings", finding, "exceptions"), FindingView, body)
    report(output, done, [f"{done.finding_id} is excepted until {done.excepted_until:%Y-%m-%d}."])


@app.command()
def exceptions(
    case_id: Annotated[str | None, typer.Argument(metavar="[CASE]")] = None,
    in_force: Annotated[bool, typer.Option("--in-force", help="Leave out the ended.")] = False,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List the exceptions of a case, or of every case."""
    path = route(CASES, case_id, "exceptions") if case_id else route("exceptions")
    found = list(sign_in(actor).each(path, ExceptionView, in_force=in_force))
    rows = [
        (e.exception_id, e.case_id, e.code, e.status, e.expires_at.date(), e.granted_by)
        for e in found
    ]
    header = "EXCEPTION", "CASE", "COVERS", "STATUS", "UNTIL", "GRANTED BY"
    report(output, {"exceptions": found}, table(rows, *header))


@app.command()
def revoke_exception(
    exception: str, reason: Why, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """End an exception now, which closes the Gate again."""
    approver = sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)
    path = route("exceptions", exception, "revoke")
    done = approver.post(path, ExceptionView, Reason(reason=reason))
    report(output, done, [f"{done.exception_id} is revoked: {done.code} blocks again."])
