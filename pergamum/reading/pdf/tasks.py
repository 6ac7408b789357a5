"""What the sandbox can do with a PDF."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.layout import Page, dump_pages
from pergamum.reading.pdf import pages
from pergamum.reading.pdf.inspection import inspect_pdf
from pergamum.reading.pdf.opening import open_pdf
from pergamum.reading.requests import report_progress

FEW_PAGES = 64


def pages_of(
    path: Path, limits: ReadingLimits, first: int = 1, last: int | None = None
) -> Iterator[Page]:
    """The layouts of the pages, reporting each as progress."""
    with closing(open_pdf(path, limits.pages)) as document:
        total = len(document)
        for page in pages.read_pages(document, range(max(first, 1), min(last or total, total) + 1)):
            yield page
            report_progress(page.number, total)


def inspect(paths: list[Path], limits: ReadingLimits) -> bytes:
    seen = inspect_pdf(open_pdf(paths[0], limits.pages))
    if seen.page_count > FEW_PAGES:
        from pergamum.reading.viewing.page_tree import page_tree

        seen = seen.model_copy(update={"page_tree": page_tree(paths[0], seen.page_count)})
    return seen.model_dump_json().encode()


def read_pages(paths: list[Path], limits: ReadingLimits, first: int, last: int) -> bytes:
    return dump_pages(pages_of(paths[0], limits, first, last))
