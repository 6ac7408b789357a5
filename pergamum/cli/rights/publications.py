"""Approves the publication of admitted knowledge."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report
from pergamum.cli.rights.deciding import add_deeds, signed
from pergamum.cli.session import As, CaseId, Seen, Why, current, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.countersigning import SigningDeed
from pergamum.domain.wire import licensing as wire

app = typer.Typer(help="Approval to pass knowledge on to the public.", no_args_is_help=True)
_PUBLICATIONS = "publications"


@app.command("list")
def list_publications(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a case's publications, and what stands in their way."""
    found = sign_in(actor).get(route(CASES, case_id, "rights-standing"), wire.RightsStanding)
    lines = [line for one in found.publications for line in _lines(one)] or ["None."]
    if found.publication_obstacles:
        lines.append(f"It may not be published: {', '.join(found.publication_obstacles)}.")
    data = {"publications": found.publications, "obstacles": found.publication_obstacles}
    report(output, data, lines)


@app.command()
def request(
    case_id: CaseId,
    channel: Annotated[str, typer.Option(help="Where it is to be published.")],
    reason: Why,
    seen: Seen = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Ask for publication. A governance approver other than you must approve it."""
    client, case = current(actor, case_id, Role.RIGHTS_CURATOR)
    body, path = wire.Publish(channel=channel, reason=reason), route(CASES, case_id, _PUBLICATIONS)
    done = client.post(path, wire.PublicationView, body, seen or case.version)
    report(output, done, _lines(done))


def _lines(one: wire.PublicationView) -> list[str]:
    return [f"{one.publication_id}, for {one.channel}, is {signed(one)}."]


add_deeds(
    app,
    _PUBLICATIONS,
    wire.PublicationView,
    _lines,
    {
        SigningDeed.APPROVE: "Approve a publication that another person asked for.",
        SigningDeed.REJECT: "Turn a publication down.",
        SigningDeed.REVOKE: "Take an approval back.",
    },
)
