"""Commands that open, list and inspect cases."""

import sys
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, Formatted, harmless, note, report, table
from pergamum.cli.session import As, CaseId, settled, sign_in
from pergamum.cli.views import case_lines, standing
from pergamum.client.cases import CASES, SourceRefused, read_case, submit, submit_url
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.cases import CaseStatus, Confidentiality, EmptyFile, Purpose
from pergamum.domain.errors import Invalid, TooLarge
from pergamum.domain.wire.cases import CaseSummary, OpenCase

app = typer.Typer()


class Original(StrEnum):
    SOURCE = "source"
    AST = "ast"
    MDX = "mdx"


@app.command()
def ingest(
    sources: Annotated[list[str], typer.Argument(metavar="FILE|FOLDER|URL...")],
    profile: Annotated[str, typer.Option(help="See `pergamum profile list`.")],
    purpose: Annotated[list[Purpose] | None, typer.Option()] = None,
    confidentiality: Confidentiality | None = None,
    source_url: Annotated[str | None, typer.Option(help="Where a file came from.")] = None,
    wait: Annotated[bool, typer.Option(help="Wait for the checks at intake.")] = True,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """Open a case for each file or URL."""
    files = [file for source in sources for file in _files(source)]
    request = OpenCase(
        profile=profile,
        intended_purpose=tuple(purpose or ()),
        confidentiality=confidentiality,
        source_url=source_url,
    )
    client, opened, refused = sign_in(actor, Role.SOURCE_SUBMITTER), {}, {}
    for file in files:
        name = harmless(str(file))
        try:
            if isinstance(file, Path):
                opened[name] = submit(client, file, request)
            else:
                opened[name] = submit_url(client, file, request)
        except (EmptyFile, TooLarge, OSError, SourceRefused) as error:
            refused[name] = str(error)
    if wait:
        opened = {file: settled(client, case.case_id) for file, case in opened.items()}
    held = {
        file: case for file, case in opened.items() if case.case_status is CaseStatus.QUARANTINED
    }
    lines = [f"{file}: {standing(case)[0]}" for file, case in opened.items() if file not in held]
    report(output, {"cases": list(opened.values()), "refused": refused}, lines)
    refused |= {file: standing(case)[0] for file, case in held.items()}
    for name, cause in refused.items():
        note(f"pergamum: {name}: {cause}")
    if refused:
        raise typer.Exit(1)


@app.command()
def cases(
    status: CaseStatus | None = None,
    stage: str | None = None,
    actor: As = None,
    output: Formatted = Format.TEXT,
) -> None:
    """List the cases."""
    found = list(sign_in(actor).each(route(CASES), CaseSummary, status=status, stage=stage))
    rows = [
        (one.case_id, one.case_status, one.current_stage, one.profile, source and source.filename)
        for one in found
        for source in [one.source_artifact]
    ]
    header = ("CASE", "STATUS", "STAGE", "PROFILE", "SOURCE")
    report(output, {"cases": found}, table(rows, *header, empty="There are no such cases."))


@app.command()
def case(case_id: CaseId, actor: As = None, output: Formatted = Format.TEXT) -> None:
    """Show a case and its stages."""
    found = read_case(sign_in(actor), case_id)
    report(output, found, case_lines(found))


@app.command()
def download(case_id: CaseId, what: Original, actor: As = None) -> None:
    """Write a case's source, AST or MDX to standard output."""
    content = sign_in(actor).download(route(CASES, case_id, what))
    if sys.stdout.isatty():
        raise Invalid("Redirect the output to a file or a pipe.")
    sys.stdout.buffer.write(content)


def _files(source: str) -> Sequence[Path | str]:
    if source.startswith(("http://", "https://")):
        return [source]
    path = Path(source)
    if not path.is_dir():
        path.stat()
        return [path]
    inside = (one for one in sorted(path.rglob("*")) if one.is_file())
    shown = [one for one in inside if not any(p[0] == "." for p in one.relative_to(path).parts)]
    if not shown:
        raise Invalid(f"{source} holds no files.")
    return shown
