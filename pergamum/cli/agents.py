"""ZARA's agents, and the approvals under which they may use a language model."""

from collections.abc import Iterator
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, brief, facts, report, table
from pergamum.cli.session import As, CaseId, Why, at_stage, current, settled, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.evidence import Agent
from pergamum.domain.wire.agents import Agents, AgentView, DecideExternal, ExternalProcessing

app = typer.Typer()
external = typer.Typer(help="Say whether a case's text may go to a provider.")
app.add_typer(external, name="external")

Destination = Annotated[
    str | None, typer.Option(metavar="URL", help="Needed where several providers are set up.")
]
_EXTERNAL = "external-processing"


@app.command()
def agents(
    agent: Annotated[Agent | None, typer.Argument(help="Shows its profiles and prompts.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List ZARA's agents and what became of their proposals."""
    found = sign_in(actor).get(route("agents"), Agents)
    if one := next((one for one in found.agents if one.agent is agent), None):
        report(output, one, _agent_lines(one))
    else:
        report(output, found, _agents_lines(found))


@external.command()
def show(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show the approvals, the budget and what was asked."""
    found = sign_in(actor).get(route(CASES, case_id, _EXTERNAL), ExternalProcessing)
    report(output, found, _external_lines(found))


@external.command()
def approve(
    case_id: CaseId,
    reason: Why,
    destination: Destination = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Give one of the two approvals."""
    _decide(
        "approve", case_id, DecideExternal(destination=destination, rationale=reason), actor, output
    )


@external.command()
def revoke(
    case_id: CaseId,
    reason: Why,
    destination: Destination = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Void the approvals. No further request is sent."""
    _decide(
        "revoke", case_id, DecideExternal(destination=destination, rationale=reason), actor, output
    )


@external.command()
def consult(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Ask the language model about the open stage again, and wait for it."""
    client, case = at_stage(actor, case_id)
    client.post(route(CASES, case_id, _EXTERNAL, "consult"), ExternalProcessing, None, case.version)
    settled(client, case_id)
    show(case_id, actor, output)


def _decide(deed: str, case_id: str, body: DecideExternal, actor: str | None, to: Format) -> None:
    client, case = current(actor, case_id, Role.RIGHTS_CURATOR)
    path = route(CASES, case_id, _EXTERNAL, deed)
    found = client.post(path, ExternalProcessing, body, case.version)
    report(to, found, _external_lines(found))


def _agents_lines(found: Agents) -> Iterator[str]:
    rows = [(one.agent, *dict(one.proposals).values(), one.purpose) for one in found.agents]
    yield from table(rows, "AGENT", "UNDECIDED", "ACCEPTED", "MODIFIED", "REJECTED", "PURPOSE")
    yield ""
    if model := found.language_model:
        spent = f"{model.tokens_today:,} of {model.tokens_per_day:,} tokens spent in 24 hours"
        yield f"Language model: {model.model} at {model.destination}; {spent}."
    else:
        yield "No language model is set up: the agents work by rules and local models."


def _agent_lines(agent: AgentView) -> Iterator[str]:
    yield f"{agent.name}. {agent.purpose}"
    yield f"Proposes: {', '.join(agent.fields)}"
    for one in agent.profiles:
        yield ""
        yield from facts(
            {
                "Profile": f"{one.name} {one.version}",
                "Model": one.model or "a language model, which is not set up",
                "Limitations": one.limitations,
                "Prompt": one.instructions,
            }
        )


def _external_lines(found: ExternalProcessing) -> Iterator[str]:
    if not found.destinations:
        yield "No provider is set up, so no text leaves."
    for one in found.destinations:
        state = f"not allowed: {', '.join(one.obstacles)}" if one.obstacles else "allowed"
        yield f"{one.destination} ({', '.join(one.uses)}) is {state}."
    for row in found.decisions:
        yield f"  {row.action} by {row.actor}, {row.destination}: {brief(row.rationale)}"
    yield f"Tokens: {found.tokens_spent:,} of {found.tokens_allowed:,}."
    for asked in found.consultations:
        counts = f"requests {len(asked.calls)}, reused {asked.reused}, proposals {asked.proposals}"
        done = f"{counts}, dropped {asked.dropped}." if asked.finished_at else "in progress."
        yield f"{asked.stage}: {done} {asked.shortfall or ''}".rstrip()
