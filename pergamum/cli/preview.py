"""`extract`: reads a file with no services, and stores nothing."""

from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pergamum.cli.output import Format, note, report
from pergamum.domain.documents import Ast
from pergamum.domain.errors import Invalid
from pergamum.settings import Settings

app = typer.Typer()


class Preview(StrEnum):
    TEXT = "text"
    JSON = "json"
    MDX = "mdx"


@app.command()
def extract(
    file: Path,
    output: Annotated[Preview, typer.Option("--format", case_sensitive=False)] = Preview.TEXT,
) -> None:
    """Preview a file's AST. Needs no services and stores nothing."""
    from pergamum.adapters.blobs import read_digest
    from pergamum.domain.cases import check_size
    from pergamum.profiles.vocabulary import load_vocabulary
    from pergamum.reading import isolated
    from pergamum.reading.mdx import to_mdx

    settings, size = Settings(), file.stat().st_size
    if not file.is_file():
        raise Invalid(f"{file} is not a regular file.")
    check_size(size, settings.max_upload_bytes)
    ast = isolated.extract(file, load_vocabulary(), settings.reading_limits, _progress).ast
    if output is Preview.MDX:
        with file.open("rb") as content:
            provenance = {"source_digest": read_digest(content), "ast_digest": ast.digest}
        report(Format.TEXT, None, [to_mdx(ast, provenance).rstrip("\n")])
    else:
        report(Format(output), ast, outline(ast))


def outline(ast: Ast) -> Iterator[str]:
    depths: dict[str | None, int] = {None: -1}
    for node in ast.nodes:
        depths[node.node_id] = depths[node.parent_id] + 1
        if node.line:
            yield "  " * depths[node.node_id] + node.line
    for finding in ast.findings:
        yield f"{finding.severity}: {finding.message}"


def _progress(done: int, total: int) -> None:
    if done < total:
        note(f"Read {done} of {total} pages")
