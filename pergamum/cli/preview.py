"""`extract` and `diff`: they read files with no services, and store nothing."""

import time
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from pergamum.adapters.programs import TESSERACT, provision
from pergamum.cli.output import Format, Formatted, note, report
from pergamum.cli.trees import conflict_lines, outline
from pergamum.domain.cases import check_size
from pergamum.domain.documents import Node
from pergamum.domain.errors import Invalid, PergamumError
from pergamum.domain.extraction import Extraction
from pergamum.domain.findings import Severity
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading import isolated
from pergamum.reading.candidates import of_third_party
from pergamum.reading.forks import forking
from pergamum.settings import Settings

app = typer.Typer()
Ocr = Annotated[bool, typer.Option(help="Read scans and images by OCR.")]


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
    ocr: Ocr = True,
) -> None:
    """Preview a file's AST. Needs no services and stores nothing."""
    read = _read(file, ocr=ocr, compare=compare, candidates=candidate or ())
    if output is Preview.MDX:
        from pergamum.adapters.blobs import read_digest
        from pergamum.reading.mdx import to_mdx

        with file.open("rb") as content:
            provenance = {"source_digest": read_digest(content), "ast_digest": read.ast.digest}
        report(Format.TEXT, None, [to_mdx(read.ast, provenance).rstrip("\n")])
        return
    data = dict(read.ast) | {"conflicts": read.conflicts, "coverage": read.coverage}
    report(Format(output), data, chain(outline(read.ast), conflict_lines(read.conflicts)))


@app.command()
@forking()
def diff(
    old: Path,
    new: Path,
    cosmetic: Annotated[
        bool, typer.Option("--cosmetic", help="Show changes of punctuation and case too.")
    ] = False,
    ocr: Ocr = True,
    output: Formatted = Format.TEXT,
) -> None:
    """Preview the changes between two files. Needs no services and stores nothing."""
    from pergamum.agents.change import compare
    from pergamum.cli.redlines import change_lines
    from pergamum.profiles.signals import load_signal_words

    found = compare(_version(old, ocr), _version(new, ocr), load_signal_words())
    data = {
        "changes": [one for one in found if not one.cosmetic],
        "cosmetic": [one for one in found if one.cosmetic],
    }
    report(output, data, change_lines(found, with_cosmetic=cosmetic))


def _version(file: Path, ocr: bool) -> Sequence[Node]:
    """What could not be read would pass for removed or added, so it is said."""
    try:
        ast = _read(file, ocr=ocr).ast
    except PergamumError as error:
        raise Invalid(f"{file.name}: {error}") from None
    for finding in ast.findings:
        if finding.severity is Severity.BLOCKING:
            note(f"{file.name}: {finding.message}")
    return ast.nodes


def _read(
    file: Path, *, ocr: bool, compare: bool = False, candidates: Sequence[Path] = ()
) -> Extraction:
    settings = Settings()
    for one in (file, *candidates):
        if one.exists() and not one.is_file():
            raise Invalid(f"{one} is not a regular file.")
        check_size(one.stat().st_size, settings.max_upload_bytes)
    return isolated.extract(
        file,
        load_wordbook(),
        limits := settings.reading_limits,
        _progress(),
        tesseract=(lambda: provision(settings, TESSERACT, note)) if ocr else None,
        compare=compare,
        uploads=[of_third_party(one, limits) for one in candidates],
    )


def _progress() -> Callable[[int, int], None]:
    last = time.monotonic()

    def tell(done: int, total: int) -> None:
        nonlocal last
        if time.monotonic() > last + 2:
            note(f"Read {done} of {total} pages")
            last = time.monotonic()

    return tell
