"""The seven actions on a proposal, and proposals and evidence of a curator's own."""

import json
from datetime import datetime
from typing import Annotated

import typer
from pydantic import BaseModel, JsonValue

from pergamum.cli.output import Format, Formatted, report
from pergamum.cli.session import As, CaseId, Seen, Why, at_stage, sign_in
from pergamum.cli.views import proposal_lines
from pergamum.client.cases import CASES, grant_of
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Invalid
from pergamum.domain.extraction import Reading
from pergamum.domain.fields import Field
from pergamum.domain.proposals import EscalationType
from pergamum.domain.rights import ProcessingRight
from pergamum.domain.wire import proposals as wire
from pergamum.domain.wire.proposals import GroupAccepted, GroupConfirmed, ProposalView

app = typer.Typer()
Id = Annotated[str, typer.Argument(metavar="PROPOSAL")]
Given = Annotated[str, typer.Option("--value", help="Text, `null`, or a JSON object.")]
Quote = Annotated[str, typer.Option("--evidence", help="A statement, or a quote from --node.")]
Node = Annotated[int | None, typer.Option(help="The position of the node that is quoted.")]
TEXT = Format.TEXT


@app.command()
def accept(
    proposal: Id,
    reason: str | None = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Accept a proposal."""
    _decide(proposal, "accept", wire.Accept(rationale=reason), seen, actor, output)


@app.command()
def accept_routine(
    case_id: CaseId, seen: Seen = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Accept, as a group, every proposal of the stage that needs no attention."""
    client, case = at_stage(actor, case_id)
    path = route(CASES, case_id, "accept-proposals")
    done = client.post(path, GroupAccepted, None, seen or case.version)
    report(output, done, [f"Accepted {done.accepted}."])


@app.command()
def confirm_carried(
    case_id: CaseId, seen: Seen = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Confirm, as a group, the earlier version's decisions on fragments that have not changed."""
    client, case = at_stage(actor, case_id)
    path = route(CASES, case_id, "confirm-carried")
    done = client.post(path, GroupConfirmed, None, seen or case.version)
    left = f" {done.left} no longer fit, and are among the exceptions." if done.left else ""
    report(output, done, [f"Confirmed {done.confirmed}.{left}"])


@app.command()
def modify(
    proposal: Id,
    value: Given,
    reason: Why,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Accept another value. An object keeps the keys that are left out."""
    _decide(
        proposal, "modify", wire.Modify(value=_parse(value), rationale=reason), seen, actor, output
    )


@app.command()
def pick(
    proposal: Id,
    candidate: Reading,
    reason: Why,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Settle an extraction conflict by following this candidate at each of its places."""
    body = wire.Modify(value={"recommended": candidate}, rationale=reason)
    _decide(proposal, "modify", body, seen, actor, output)


@app.command()
def grant(
    proposal: Id,
    right: Annotated[list[ProcessingRight], typer.Option(help="Repeat it for each right.")],
    basis: Annotated[str, typer.Option(help="The licence, contract or law.")],
    until: Annotated[datetime | None, typer.Option(formats=["%Y-%m-%d"])] = None,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Accept a proposed Rights Record with these rights granted."""
    body = wire.Modify(
        value=grant_of(right, basis, until.date() if until else None), rationale=basis
    )
    _decide(proposal, "modify", body, seen, actor, output)


@app.command()
def reject(
    proposal: Id, reason: Why, seen: Seen = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Reject a proposal."""
    _decide(proposal, "reject", wire.Explain(rationale=reason), seen, actor, output)


@app.command()
def escalate(
    proposal: Id,
    to: Role,
    reason: Why,
    kind: EscalationType = EscalationType.OTHER,
    blocking: bool = True,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Hand a proposal to another Role."""
    body = wire.Escalate(
        rationale=reason, required_role=to, escalation_type=kind, blocking=blocking
    )
    _decide(proposal, "escalate", body, seen, actor, output)


@app.command("defer", help="Set a proposal aside for now.")
@app.command("request-evidence", help="Ask for more evidence.")
@app.command("request-reprocessing", help="Have the stage's steps run again.")
def set_aside(
    context: typer.Context,
    proposal: Id,
    reason: Why,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    _decide(proposal, str(context.info_name), wire.SetAside(rationale=reason), seen, actor, output)


@app.command()
def add_evidence(
    proposal: Id, evidence: Quote, node: Node = None, actor: As = None, output: Formatted = TEXT
) -> None:
    """Add evidence to a proposal."""
    body = wire.AddEvidence(evidence=(wire.OfferedEvidence(quote=evidence, position=node),))
    _decide(proposal, "evidence", body, None, actor, output)


@app.command()
def propose(
    case_id: CaseId,
    field: Field,
    value: Given,
    reason: Why,
    evidence: Quote,
    node: Node = None,
    actor: As = None,
    output: Formatted = TEXT,
) -> None:
    """Make a proposal for a field of the current stage."""
    client, case = at_stage(actor, case_id)
    offered = (wire.OfferedEvidence(quote=evidence, position=node),)
    body = wire.Propose(field=field, value=_parse(value), reasoning=reason, evidence=offered)
    made = client.post(route(CASES, case_id, "proposals"), ProposalView, body, case.version)
    report(output, made, proposal_lines(made))


def _decide(
    proposal_id: str,
    action: str,
    body: BaseModel,
    seen: int | None,
    actor: str | None,
    output: Format,
) -> None:
    before = sign_in(actor).get(route("proposals", proposal_id), ProposalView)
    path = route("proposals", proposal_id, action)
    after = sign_in(actor, before.required_role).post(
        path, ProposalView, body, seen or before.version
    )
    report(output, after, proposal_lines(after))


def _parse(value: str) -> JsonValue:
    if value != "null" and not value.lstrip().startswith("{"):
        return value
    try:
        parsed: JsonValue = json.loads(value)
    except json.JSONDecodeError as error:
        raise Invalid(f"--value begins like a JSON object, but is not one: {error}.") from None
    return parsed
