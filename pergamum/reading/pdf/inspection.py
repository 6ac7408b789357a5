"""The look at a PDF that comes before the Rights Gate."""

import ctypes

import pypdfium2 as pdfium

from pergamum.domain.extraction import InspectedLine, InspectedPage, Inspection
from pergamum.reading.lines import lines_of
from pergamum.reading.pdf.characters import UNMAPPED, character
from pergamum.reading.pdf.pages import read_page

FIRST_PAGES, LAST_PAGES = 4, 2
LONGEST_VALUE = 2000


def inspect_pdf(document: pdfium.PdfDocument) -> Inspection:
    count = len(document)
    numbers = [n for n in range(1, count + 1) if n <= FIRST_PAGES or n > count - LAST_PAGES]
    values = {key: _metadata(document, key) for key in document.METADATA_KEYS}
    return Inspection(
        page_count=count,
        metadata={key: value for key, value in values.items() if value},
        pages=tuple(_page(document, number) for number in numbers),
    )


def _page(document: pdfium.PdfDocument, number: int) -> InspectedPage:
    page = read_page(document, number)
    lines = lines_of(page, [word for word in page.words if not word.struck])
    return InspectedPage(
        pdf_page=number,
        lines=tuple(InspectedLine(text=line.text, font_size=line.size) for line in lines),
    )


def _metadata(document: pdfium.PdfDocument, key: str) -> str:
    """Read as bytes, because pypdfium2's own accessor fails on broken UTF-16."""
    length = pdfium.raw.FPDF_GetMetaText(document.raw, key.encode(), None, 0)
    buffer = ctypes.create_string_buffer(length)
    pdfium.raw.FPDF_GetMetaText(document.raw, key.encode(), buffer, length)
    text = buffer.raw.decode("utf-16-le", "replace")[:LONGEST_VALUE]
    return " ".join("".join(character(ord(c)) for c in text).replace(UNMAPPED, "").split())
