"""Opens a PDF, or says what is wrong with it."""

from pathlib import Path

import pypdfium2 as pdfium

from pergamum.domain.extraction import Unreadable

HEADER_WINDOW = 1024
TRAILER_WINDOW = 64 * 1024
ENCRYPTION_ERRORS = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)


def open_pdf(path: Path, page_limit: int) -> pdfium.PdfDocument:
    _check_ends(path)
    try:
        document = pdfium.PdfDocument(path)
    except pdfium.PdfiumError as error:
        if error.err_code in ENCRYPTION_ERRORS:
            message = "The PDF is encrypted: supply a copy that opens without a password."
            raise Unreadable("encrypted_file", message) from None
        raise Unreadable("damaged_file", "The PDF is damaged: no page can be found.") from None
    if len(document) > page_limit:
        message = f"The PDF has {len(document):,} pages, and the limit is {page_limit:,}."
        raise Unreadable("too_many_pages", message)
    return document


def _check_ends(path: Path) -> None:
    size = path.stat().st_size
    if not size:
        raise Unreadable("empty_file", "The file is empty.")
    with path.open("rb") as file:
        head = file.read(HEADER_WINDOW)
        file.seek(max(0, size - TRAILER_WINDOW))
        tail = file.read()
    if b"%PDF-" not in head:
        raise Unreadable("not_a_pdf", "The file is not a PDF: it has no PDF header.")
    # pdfium would recover what it can of a cut file, and the lost pages would go unnoticed.
    _, marker, rest = tail.rpartition(b"%%EOF")
    if not marker or b" obj" in rest:
        raise Unreadable(
            "truncated_file", "The PDF is truncated: its end-of-file marker is missing."
        )
