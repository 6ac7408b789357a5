"""Reading a source of any format. All parsing happens in the sandbox."""

import json
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from pergamum.domain.extraction import (
    Candidate,
    Extraction,
    Inspection,
    PageRange,
    Reading,
    ReadingLimits,
    Tool,
    Unreadable,
    Wordbook,
    has_pages,
)
from pergamum.reading.candidates import Tesseract, of_pdf, read_scans
from pergamum.reading.candidates.blocks import Transcript
from pergamum.reading.formats.detection import PDF, READ_TWICE, media_type_of
from pergamum.reading.sandbox import Progress, run

BUILDER = Tool(name="pergamum-structure", version="1.0.0")
PAGES_PER_RANGE = 50


def parser_of(media_type: str) -> Tool:
    if not has_pages(media_type):
        return Tool(name="pergamum-formats", version=BUILDER.version)
    name = "pypdfium2" if media_type == PDF else "pillow"
    return Tool(name=name, version=version(name))


def inspect(path: Path, limits: ReadingLimits, media_type: str = PDF) -> Inspection:
    if media_type == PDF:
        return Inspection.model_validate_json(run("pdf.tasks:inspect", [path], limits))
    task = "candidates.tasks:inspect_image" if has_pages(media_type) else "formats.tasks:inspect"
    return Inspection.model_validate_json(run(task, [path], limits, media_type=media_type))


def read_pages(path: Path, pages: PageRange, limits: ReadingLimits) -> bytes:
    """The layout of a PDF's pages. The same pages always give the same bytes."""
    return run("pdf.tasks:read_pages", [path], limits, **pages.model_dump())


def read_range(
    path: Path,
    media_type: str,
    pages: PageRange,
    limits: ReadingLimits,
    tesseract: Tesseract | None,
    *,
    compare: bool = True,
) -> list[Candidate]:
    """The layout, then the other candidates. Without `tesseract`, nothing is read by OCR."""
    if has_pages(media_type):
        layout = read_pages(path, pages, limits) if media_type == PDF else b""
        layout, scanned = read_scans(path, media_type, layout, pages, limits, tesseract)
        others = [scanned] if scanned else []
        if compare and media_type == PDF:
            others += of_pdf(path, layout, pages, limits, tesseract)
    else:
        layout = run("formats.tasks:read", [path], limits, media_type=media_type)
        others = _second_reading(path, media_type, limits) if compare else []
    return [Candidate(Reading.LAYOUT, parser_of(media_type), layout), *others]


def build(
    source: Path,
    media_type: str,
    readings: Sequence[tuple[Reading, Path]],
    words: Wordbook,
    limits: ReadingLimits,
) -> Extraction:
    """The AST from the layouts, set against the other readings."""
    paths, methods = [source, *(path for _, path in readings)], [one for one, _ in readings]
    built = run("tasks:build", paths, limits, media_type=media_type, methods=methods, words=words)
    return Extraction.model_validate_json(built)


def extract(
    path: Path,
    words: Wordbook,
    limits: ReadingLimits,
    progress: Progress | None = None,
    *,
    tesseract: Tesseract | None = None,
    compare: bool = False,
    uploads: Sequence[Candidate] = (),
) -> Extraction:
    """What a case would make of the file; with `compare`, from every candidate."""
    media_type = media_type_of(path, path.name)
    if not (compare or uploads or media_type.startswith("image/")):
        terms = {"media_type": media_type, "ocr": tesseract is not None, "words": words}
        if quick := run("tasks:preview", [path], limits, progress, **terms):
            return Extraction.model_validate_json(quick)
    total = inspect(path, limits, media_type).page_count
    with TemporaryDirectory(prefix="pergamum-") as folder:
        readings: list[tuple[Reading, Path]] = []

        def keep(candidates: Sequence[Candidate]) -> None:
            for candidate in candidates:
                readings.append((candidate.method, file := Path(folder, str(len(readings)))))
                file.write_bytes(candidate.data)

        for first in range(1, total + 1, PAGES_PER_RANGE):
            pages = PageRange(first=first, last=min(first + PAGES_PER_RANGE - 1, total))
            keep(read_range(path, media_type, pages, limits, tesseract, compare=compare))
            if progress:
                progress(pages.last, total)
        keep(uploads)
        return build(path, media_type, readings, words, limits)


def _second_reading(path: Path, media_type: str, limits: ReadingLimits) -> list[Candidate]:
    """A file that we can read is not refused because unstructured cannot."""
    if media_type.partition(";")[0] not in READ_TWICE:
        return []
    try:
        data = run("formats.tasks:second", [path], limits, media_type=media_type)
    except Unreadable as error:
        data = Transcript(refusal=error.reason).dump()
    tool = Tool(name="unstructured", version=version("unstructured"))
    return [Candidate(Reading.UNSTRUCTURED, tool, data)] if any(json.loads(data).values()) else []
