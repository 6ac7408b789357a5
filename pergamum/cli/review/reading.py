"""What a curator reads before deciding."""

from typing import Annotated

import typer

from pergamum.cli.makers import maker_lines
from pergamum.cli.output import Format, Formatted, brief, report, table
from pergamum.cli.redlines import change_lines
from pergamum.cli.session import As, CaseId, at_stage, sign_in
from pergamum.cli.views import proposal_lines, value_of, workbench_lines
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.evidence import Agent
from pergamum.domain.fields import Field
from pergamum.domain.proposals import Pile, ProposalStatus
from pergamum.domain.wire.assertions import AssertionView
from pergamum.domain.wire.change import ComparisonView
from pergamum.domain.wire.knowledge import FragmentView
from pergamum.domain.wire.proposals import ProposalView
from pergamum.domain.wire.workbench import Workbench

app = typer.Typer()


@app.command()
def show(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the current stage: its exceptions, what its Gate lacks, and what to do next."""
    client, _ = at_stage(actor, case_id)
    bench = client.get(route(CASES, case_id, "workbench"), Workbench)
    report(output, bench, workbench_lines(bench))


@app.command()
def proposals(
    case_id: CaseId,
    agent: Agent | None = None,
    field: Field | None = None,
    status: ProposalStatus | None = None,
    pile: Pile | None = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List a case's proposals."""
    path = route(CASES, case_id, "proposals")
    only = {"agent": agent, "field": field, "status": status, "pile": pile}
    found = list(sign_in(actor).each(path, ProposalView, **only))
    rows = [(one.proposal_id, one.field, one.status, value_of(one, 100)) for one in found]
    report(output, {"proposals": found}, table(rows, "PROPOSAL", "FIELD", "STATUS", "VALUE"))


@app.command()
def proposal(
    proposal_id: Annotated[str, typer.Argument(metavar="PROPOSAL")],
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Show a proposal with its evidence and Decisions."""
    found = sign_in(actor).get(route("proposals", proposal_id), ProposalView)
    report(output, found, [*proposal_lines(found), *maker_lines(found)])


@app.command()
def fragments(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's Source Fragments."""
    found = list(sign_in(actor).each(route(CASES, case_id, "fragments"), FragmentView))
    rows = [
        (f.fragment_id, f.position, f.locator.pdf_page, f.address, brief(f.text, 100))
        for f in found
    ]
    report(output, {"fragments": found}, table(rows, "FRAGMENT", "NODE", "PAGE", "ADDRESS", "TEXT"))


@app.command()
def assertions(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's approved assertions."""
    found = list(sign_in(actor).each(route(CASES, case_id, "assertions"), AssertionView))
    rows = [(one.assertion_id, one.kind, one.address, brief(one.statement, 100)) for one in found]
    report(output, {"assertions": found}, table(rows, "ASSERTION", "KIND", "ADDRESS", "STATEMENT"))


@app.command()
def changes(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the comparison with the earlier admitted version."""
    found = sign_in(actor).get(route(CASES, case_id, "comparison"), ComparisonView)
    lines = found.changes and list(change_lines(found.changes, with_cosmetic=True))
    earlier = found.baseline_case_id
    empty = f"Nothing differs from {earlier}." if earlier else "There is no earlier version."
    report(output, found, lines or [empty])
