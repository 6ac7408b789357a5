"""Lists, corrects and withdraws the versions of an admitted document."""

from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table
from pergamum.cli.session import As, Seen, Why, sign_in
from pergamum.client.cases import read_case
from pergamum.client.http import Client, route
from pergamum.domain.actors import Role
from pergamum.domain.errors import Conflict
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.versions import Correct, DocumentVersions, VersionView, Withdraw

app = typer.Typer(help="Correct and withdraw admitted knowledge.", no_args_is_help=True)
_DOCUMENTS = "knowledge-documents"
_Named = Annotated[str, typer.Argument(metavar="DOCUMENT|CASE", help="A case names one version.")]


@app.command()
def versions(named: _Named, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List a document's versions, and what became of each."""
    client = sign_in(actor)
    _report(
        output, client.get(route(_DOCUMENTS, _find(client, named)[0], "versions"), DocumentVersions)
    )


@app.command()
def correct(
    named: _Named, reason: Why, seen: Seen = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Open a case on the same source, with the earlier decisions offered again."""
    client = sign_in(actor)
    document_id, case_id, version = _find(client, named)
    body, path = (
        Correct(reason=reason, case_id=case_id),
        route(_DOCUMENTS, document_id, "corrections"),
    )
    case = client.post(path, CaseView, body, seen or version)
    report(output, case, [f"Opened {case.case_id}. The version stays in use until it is admitted."])


@app.command()
def withdraw(
    named: _Named, reason: Why, seen: Seen = None, actor: As = None, output: Formatted = Format.TEXT
) -> None:
    """Take it out of search, the graph and export at once, and for good. Its history stays."""
    client = sign_in(actor, Role.KNOWLEDGE_GOVERNANCE_APPROVER)
    document_id, case_id, version = _find(client, named)
    body, path = (
        Withdraw(reason=reason, case_id=case_id),
        route(_DOCUMENTS, document_id, "withdraw"),
    )
    _report(output, client.post(path, DocumentVersions, body, seen or version))


def _find(client: Client, named: str) -> tuple[str, str | None, int]:
    """The document, the case if one was named, and the ETag."""
    if not named.startswith("PP-IC-"):
        return (
            named,
            None,
            client.get(route(_DOCUMENTS, named, "versions"), DocumentVersions).version,
        )
    case = read_case(client, named)
    if case.document_id is None:
        raise Conflict(f"{named} is not admitted; it awaits {case.waiting_for}.")
    return case.document_id, named, case.version


def _report(output: Format, found: DocumentVersions) -> None:
    rows = [(v.document_version, v.case_id, v.case_status, _story(v)) for v in found.versions]
    report(output, found, table(rows, "VERSION", "CASE", "STATUS", "NOTE"))


def _story(one: VersionView) -> str:
    parts = (
        one.correction and f"corrects {one.corrects}: {one.correction.reason}",
        one.superseded_by and f"superseded by {one.superseded_by}",
        one.withdrawal and f"withdrawn by {one.withdrawal.actor}: {one.withdrawal.reason}",
    )
    return "; ".join(part for part in parts if part)
