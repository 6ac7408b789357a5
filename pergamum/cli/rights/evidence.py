"""Adds and reads a case's licences, letters and legal advice."""

from base64 import b64encode
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, report, table, write_private
from pergamum.cli.session import As, CaseId, sign_in
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.errors import TooLarge
from pergamum.domain.protection import Protection
from pergamum.domain.wire import licensing as wire

app = typer.Typer(help="Licences, letters and legal advice.", no_args_is_help=True)
_EVIDENCE = "rights-evidence"


@app.command()
def add(
    case_id: CaseId,
    title: Annotated[str, typer.Option()],
    protection: Annotated[Protection, typer.Option(help="Decides who may read it.")],
    text: str | None = None,
    file: Annotated[Path | None, typer.Option(exists=True, dir_okay=False)] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Keep a text, a file or both with the case."""
    attached = _attached(file) if file else None
    body = wire.AddRightsEvidence(protection=protection, title=title, text=text, file=attached)
    client = sign_in(actor, Role.RIGHTS_CURATOR)
    added = client.post(route(CASES, case_id, _EVIDENCE), wire.RightsEvidenceView, body)
    report(output, added, [f"Added {added.evidence_id} to {case_id}."])


def _attached(file: Path) -> wire.EvidenceFile:
    if file.stat().st_size > wire.MOST_FILE_BYTES:
        raise TooLarge(f"The file is over the limit of {wire.MOST_FILE_BYTES:,} bytes.")
    name = file.name.encode(errors="replace").decode()
    return wire.EvidenceFile(filename=name, base64=b64encode(file.read_bytes()).decode())


@app.command("list")
def list_evidence(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """List what is kept, with none of its words."""
    client = sign_in(actor, Role.RIGHTS_CURATOR)
    found = list(client.each(route(CASES, case_id, _EVIDENCE), wire.RightsEvidenceView))
    rows = [
        (e.evidence_id, e.case_id, e.protection, e.added_by, f"{e.recorded_at:%Y-%m-%d}")
        for e in found
    ]
    lines = table(rows, "EVIDENCE", "CASE", "PROTECTION", "ADDED BY", "ON")
    report(output, {"evidence": found}, lines)


@app.command()
def show(
    evidence_id: Annotated[str, typer.Argument(metavar="EVIDENCE")],
    file: Annotated[Path | None, typer.Option("--output", "-o", help="Save its file.")] = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Read one piece. The audit trail notes it."""
    client = sign_in(actor, Role.RIGHTS_CURATOR)
    found = client.get(route(_EVIDENCE, evidence_id), wire.OpenedEvidence)
    if file:
        write_private(file, client.download(route(_EVIDENCE, evidence_id, "file")))
    content = found.content
    lines = content.title, content.text, content.filename and f"File: {content.filename}"
    report(output, found, filter(None, lines))
