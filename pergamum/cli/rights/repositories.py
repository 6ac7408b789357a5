"""Approves repositories, and proves that a file came from one."""

from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.rights.deciding import Day, add_deeds, signed
from pergamum.cli.session import As, CaseId, Why, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.countersigning import SigningDeed
from pergamum.domain.wire import licensing as wire

app = typer.Typer(help="Standing grants for your own documents.", no_args_is_help=True)
_REPOSITORIES = "repositories"


@app.command("list")
def list_repositories(actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List the repositories, and how many cases each has accepted."""
    found = list(sign_in(actor).each(route(_REPOSITORIES), wire.RepositoryView))
    rows = [
        (r.repository_id, r.name, r.url_prefix, r.valid_until, len(r.accepted_cases), signed(r))
        for r in found
    ]
    lines = table(rows, "REPOSITORY", "NAME", "URL PREFIX", "UNTIL", "CASES", "STATE")
    report(output, {"repositories": found}, lines)


@app.command()
def propose(
    name: str,
    holder: Annotated[str, typer.Option(help="Who owns the documents in it.")],
    reason: Why,
    url_prefix: str | None = None,
    public_key: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="Ed25519, in PEM.")
    ] = None,
    attribution: str | None = None,
    until: Day = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Ask for a standing grant. A second person must approve it."""
    body = wire.AddRepository(
        name=name,
        rights_holder=holder,
        attribution=attribution,
        url_prefix=url_prefix,
        public_key=public_key.read_text("utf-8-sig", "replace") if public_key else None,
        valid_until=until.date() if until else None,
        reason=reason,
    )
    done = sign_in(actor, Role.RIGHTS_CURATOR).post(route(_REPOSITORIES), wire.RepositoryView, body)
    report(output, done, _lines(done))


def _lines(one: wire.RepositoryView) -> list[str]:
    return [f"{one.repository_id}, {one.name}, is {signed(one)}."]


add_deeds(
    app,
    _REPOSITORIES,
    wire.RepositoryView,
    _lines,
    {
        SigningDeed.APPROVE: "Approve a repository that another person proposed.",
        SigningDeed.REJECT: "Turn a proposed repository down.",
        SigningDeed.REVOKE: "End the grant. Rights that it has accepted still stand.",
    },
)


@app.command()
def sign(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    key: Annotated[Path, typer.Option(exists=True, dir_okay=False, help="Ed25519, in PEM.")],
    output: Formatted = Format.TEXT,
) -> None:
    """Sign a file's digest with the repository's private key. It needs no server."""
    from pergamum.adapters import blobs, repository_keys

    with file.open("rb") as content:
        digest = blobs.read_digest(content)
    signature = repository_keys.sign(key.read_bytes(), digest)
    report(output, {"digest": digest, "signature": signature}, [signature])


@app.command()
def prove(
    case_id: CaseId, signature: str, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Give a case the repository's signature, before it reaches its rights review."""
    client, body = sign_in(actor, Role.SOURCE_SUBMITTER), wire.SignOrigin(signature=signature)
    done = client.post(route(CASES, case_id, "origin-signature"), wire.OriginSigned, body)
    report(output, done, [f"{done.repository_id} has signed the source of {case_id}."])
