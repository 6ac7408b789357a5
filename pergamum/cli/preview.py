"""`extract`: reads a file with no services, and stores nothing."""

import time
from collections.abc import Callable
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from pergamum.adapters.programs import TESSERACT, provision
from pergamum.cli.output import Format, note, report
from pergamum.cli.trees import conflict_lines, outline
from pergamum.domain.cases import check_size
from pergamum.domain.errors import Invalid
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading import isolated
from pergamum.reading.candidates import of_third_party
from pergamum.reading.forks import forking
from pergamum.settings import Settings

app = typer.Typer()


class Preview(StrEnum):
    TEXT = "text"
    JSON = "json"
    MDX = "mdx"


@app.command()
@forking()
def extract(
    file: Path,
    output: Annotated[Preview, typer.Option("--format", case_sensitive=False)] = Preview.TEXT,
    compare: Annotated[
        bool, typer.Option("--compare", help="Read it in every other way too, as a case does.")
    ] = False,
    candidate: Annotated[
        list[Path] | None, typer.Option(help="Markdown or DoclingDocument JSON to compare with.")
    ] = None,
    ocr: Annotated[bool, typer.Option(help="Read scans and images by OCR.")] = True,
) -> None:
    """Preview a file's AST. Needs no services and stores nothing."""
    settings = Settings()
    for one in (file, *(candidate or ())):
        if one.exists() and not one.is_file():
            raise Invalid(f"{one} is not a regular file.")
        check_size(one.stat().st_size, settings.max_upload_bytes)
    read = isolated.extract(
        file,
        load_wordbook(),
        limits := settings.reading_limits,
        _progress(),
        tesseract=(lambda: provision(settings, TESSERACT, note)) if ocr else None,
        compare=compare,
        uploads=[of_third_party(one, limits) for one in candidate or ()],
    )
    if output is Preview.MDX:
        from pergamum.adapters.blobs import read_digest
        from pergamum.reading.mdx import to_mdx

        with file.open("rb") as content:
            provenance = {"source_digest": read_digest(content), "ast_digest": read.ast.digest}
        report(Format.TEXT, None, [to_mdx(read.ast, provenance).rstrip("\n")])
        return
    data = dict(read.ast) | {"conflicts": read.conflicts, "coverage": read.coverage}
    report(Format(output), data, chain(outline(read.ast), conflict_lines(read.conflicts)))


def _progress() -> Callable[[int, int], None]:
    last = time.monotonic()

    def tell(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() > last + 2:
            note(f"Read {done} of {total} pages")
            last = time.monotonic()

    return tell
