"""The sandbox's way from a source, or from its readings, to a finished extraction."""

import gc
import json
from collections.abc import Iterable, Sequence
from pathlib import Path

from pergamum.domain.extraction import Extraction, Reading, ReadingLimits, Wordbook, has_pages
from pergamum.domain.findings import FindingLocator, blocking
from pergamum.reading.builder import build_extraction
from pergamum.reading.conflicts.checks import check
from pergamum.reading.formats.detection import PDF
from pergamum.reading.layout import Page, load_pages
from pergamum.reading.links import link


def build(
    paths: list[Path], limits: ReadingLimits, media_type: str, methods: list[str], words: object
) -> bytes:
    """Takes the source, then a reading for each of the methods."""
    wordbook, (source, *files) = Wordbook.model_validate(words), paths
    readings = list(zip(map(Reading, methods), files, strict=True))
    layouts = [file for method, file in readings if method is Reading.LAYOUT]
    if has_pages(media_type):
        pages = (page for file in layouts for page in load_pages(file.read_bytes()))
        built = build_extraction(pages, wordbook.numbering)
    else:
        from pergamum.reading.formats import tasks

        built = Extraction.model_validate_json(tasks.build(layouts, limits, wordbook.numbering))
    others = [(method, file) for method, file in readings if method is not Reading.LAYOUT]
    return _finish(built, source, media_type, others, wordbook)


def preview(
    paths: list[Path], limits: ReadingLimits, media_type: str, ocr: bool, words: object
) -> bytes:
    """All in one process and with no other candidate. Gives nothing if a page needs `ocr`."""
    wordbook = Wordbook.model_validate(words)
    if media_type == PDF:
        from pergamum.reading.candidates.needs import may_be_scan
        from pergamum.reading.candidates.tasks import inked
        from pergamum.reading.pdf.tasks import pages_of

        gc.disable()  # a PDF's words form no cycles to collect
        pages = list(pages_of(paths[0], limits))
        bare = [page.number for page in pages if ocr and may_be_scan(page)]
        if bare and json.loads(inked(paths, limits, bare)):
            return b""
        built = build_extraction(_emptying(pages), wordbook.numbering)
    else:
        from pergamum.reading.formats import tasks

        data = tasks.extract(paths, limits, media_type, wordbook.numbering)
        built = Extraction.model_validate_json(data)
    return _finish(built, paths[0], media_type, [], wordbook)


def _emptying(pages: list[Page]) -> Iterable[Page]:
    """So that the pages are freed when the builder is done with them."""
    while pages:
        yield pages.pop()


def _with_damage(built: Extraction, pdf: Path) -> Extraction:
    from pergamum.reading.pdf.damage import damaged_pages

    findings = built.ast.findings
    empty = {one.locator.pdf_page or 0 for one in findings if one.code == "page_without_text"}
    message = "The page's content is corrupt, so some or all of its text is missing."
    failure = blocking("page_failed", message, "Supply a sound copy.")
    findings += tuple(
        failure.model_copy(update={"locator": FindingLocator(pdf_page=number)})
        for number in damaged_pages(pdf, empty)
    )
    return built.model_copy(update={"ast": built.ast.model_copy(update={"findings": findings})})


def _finish(
    built: Extraction,
    source: Path,
    media_type: str,
    candidates: Sequence[tuple[Reading, Path]],
    wordbook: Wordbook,
) -> bytes:
    built = check(_with_damage(built, source), source) if media_type == PDF else check(built)
    if candidates:
        from pergamum.reading.conflicts.reconciliation import reconcile

        built = reconcile(built, ((method, file.read_bytes()) for method, file in candidates))
    built = built.model_copy(update={"ast": link(built.ast, wordbook.references)})
    return built.model_dump_json(exclude_defaults=True).encode()
