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
from pergamum.domain.wire.hecate import (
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
