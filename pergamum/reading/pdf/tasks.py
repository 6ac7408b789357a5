"""What the sandbox can do with a PDF."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.layout import Page, dump_pages, load_pages
from pergamum.reading.pdf.inspection import inspect_pdf
from pergamum.reading.pdf.opening import open_pdf
from pergamum.reading.pdf.pages import read_page
from pergamum.reading.requests import report_progress


def pages_of(
    path: Path, limits: ReadingLimits, first: int = 1, last: int | None = None
) -> Iterator[Page]:
    """The layouts of the pages, reporting each as progress."""
    with closing(open_pdf(path, limits.pages)) as document:
        total = len(document)
        for number in range(max(first, 1), min(last or total, total) + 1):
            yield read_page(document, number)
            report_progress(number, total)


def inspect(paths: list[Path], limits: ReadingLimits) -> bytes:
    return inspect_pdf(open_pdf(paths[0], limits.pages)).model_dump_json().encode()


def read_pages(paths: list[Path], limits: ReadingLimits, first: int, last: int) -> bytes:
    return dump_pages(pages_of(paths[0], limits, first, last))


def build(paths: list[Path], _: ReadingLimits, vocabulary: object) -> bytes:
    return _built((page for path in paths for page in load_pages(path.read_bytes())), vocabulary)


def extract(paths: list[Path], limits: ReadingLimits, vocabulary: object) -> bytes:
    """`read_pages` and `build` in one process."""
    return _built(pages_of(paths[0], limits), vocabulary)


def _built(pages: Iterable[Page], vocabulary: object) -> bytes:
    from pergamum.reading.builder import build_extraction

    extraction = build_extraction(pages, Vocabulary.model_validate(vocabulary))
    return extraction.model_dump_json(exclude_defaults=True).encode()
