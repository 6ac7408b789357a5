"""Other readings of a source, to set against the layout. All parsing happens in the sandbox."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from pergamum.domain.extraction import (
    Candidate,
    PageRange,
    Reading,
    ReadingLimits,
    Tool,
    Unreadable,
)
from pergamum.reading.candidates.blocks import Transcript
from pergamum.reading.candidates.needs import is_ruled, may_be_scan, pictures
from pergamum.reading.formats.detection import PDF
from pergamum.reading.layout import load_pages
from pergamum.reading.sandbox import Progress, run

Tesseract = Callable[[], Path]


def read_scans(
    path: Path,
    media_type: str,
    layout: bytes,
    pages: PageRange,
    limits: ReadingLimits,
    tesseract: Tesseract | None,
    progress: Progress | None = None,
) -> tuple[bytes, Candidate | None]:
    """The layout with OCR's words on the pages that lack usable text, and OCR's candidate."""
    if media_type != PDF:
        layout = run("candidates.tasks:empty_pages", [path], limits, **pages.model_dump())
    if not tesseract:
        return layout, None
    numbers = [page.number for page in load_pages(layout) if may_be_scan(page)]
    if numbers and media_type == PDF:
        numbers = json.loads(run("candidates.tasks:inked", [path], limits, numbers=numbers))
    if not numbers:
        return layout, None
    with _saved(layout) as saved:
        output = run(
            "candidates.tasks:read_scans",
            [path, saved, tesseract() / "tesseract"],
            limits,
            progress,
            numbers=numbers,
            is_pdf=media_type == PDF,
        )
    release, data, layout = output.split(b"\n", 2)
    return layout, Candidate(Reading.OCR, Tool(name="tesseract", version=release.decode()), data)


def of_pdf(
    path: Path, layout: bytes, pages: PageRange, limits: ReadingLimits, tesseract: Tesseract | None
) -> list[Candidate]:
    """Native text first, then those of tags, tables and OCR that have anything to say."""
    layouts, pdfium = list(load_pages(layout)), _tool("pypdfium2")
    output = run("candidates.tasks:read_text", [path], limits, **pages.model_dump())
    native, tagged, suspects = output.split(b"\n")
    found = [Candidate(Reading.NATIVE_TEXT, pdfium, native)]
    if tagged:
        found.append(Candidate(Reading.STRUCTURE_TREE, pdfium, tagged))
    if ruled := [page.number for page in layouts if is_ruled(page)]:
        found.append(Candidate(Reading.TABLES, _tool("camelot-py"), _tables(path, ruled, limits)))
    shown = [(page.turns, page.box(*area)) for page, area in pictures(layouts)]
    numbers = json.loads(suspects)
    if tesseract and (shown or numbers):
        paths = [path, tesseract() / "tesseract"]
        output = run("candidates.tasks:look", paths, limits, pictures=shown, suspects=numbers)
        release, data = output.split(b"\n")
        found.append(Candidate(Reading.OCR, Tool(name="tesseract", version=release.decode()), data))
    return found


def of_third_party(path: Path, limits: ReadingLimits) -> Candidate:
    """Markdown or DoclingDocument JSON. The tool is the format, as the file names no other."""
    tool, data = run("candidates.tasks:read_third_party", [path], limits).split(b"\n")
    return Candidate(Reading.THIRD_PARTY, Tool.model_validate_json(tool), data)


def _tables(path: Path, numbers: list[int], limits: ReadingLimits) -> bytes:
    """A file that pdfium can read is not refused because camelot cannot."""
    try:
        return run("candidates.tasks:read_tables", [path], limits, numbers=numbers)
    except Unreadable:
        return Transcript(failed=numbers).dump()


def _tool(name: str) -> Tool:
    return Tool(name=name, version=version(name))


@contextmanager
def _saved(layout: bytes) -> Iterator[Path]:
    with TemporaryDirectory(prefix="pergamum-") as folder:
        path = Path(folder, "layout.jsonl")
        path.write_bytes(layout)
        yield path
