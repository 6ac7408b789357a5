"""What the sandbox can do with a PDF."""

from pathlib import Path

from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.numbering import Vocabulary
from pergamum.reading.layout import dump_pages, load_pages
from pergamum.reading.pdf.inspection import inspect_pdf
from pergamum.reading.pdf.opening import open_pdf
from pergamum.reading.pdf.pages import read_page


def inspect(paths: list[Path], limits: ReadingLimits) -> bytes:
    return inspect_pdf(open_pdf(paths[0], limits.pages)).model_dump_json().encode()


def read_pages(paths: list[Path], limits: ReadingLimits, first: int, last: int) -> bytes:
    document = open_pdf(paths[0], limits.pages)
    numbers = range(max(first, 1), min(last, len(document)) + 1)
    return dump_pages(read_page(document, number) for number in numbers)


def build(paths: list[Path], _: ReadingLimits, vocabulary: object) -> bytes:
    from pergamum.reading.builder import build_extraction

    pages = (page for path in paths for page in load_pages(path.read_bytes()))
    return build_extraction(pages, Vocabulary.model_validate(vocabulary)).model_dump_json().encode()
