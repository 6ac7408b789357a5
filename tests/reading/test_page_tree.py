from io import BytesIO

import pypdfium2 as pdfium
import pytest
from pypdf import PdfReader, PdfWriter

from pergamum.reading.viewing.page_tree import BRANCH, page_tree
from tests.pdfs import Sheet

PAGES = 2 * BRANCH + 3


@pytest.fixture(scope="module")
def long_pdf():
    writing = Sheet()
    for number in range(PAGES):
        writing.write(f"Sheet {number}").turn()
    return writing.pdf()


def update_of(data, tmp_path):
    (path := tmp_path / "a.pdf").write_bytes(data)
    return page_tree(path, PAGES).encode()


def test_the_same_pages_come_in_the_same_order(long_pdf, tmp_path):
    updated = long_pdf + update_of(long_pdf, tmp_path)
    assert len(PdfReader(BytesIO(updated), strict=True).root_object["/Pages"]["/Kids"]) == 3
    texts = [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(updated)]
    assert texts == [f"Sheet {number}" for number in range(PAGES)]


def test_a_file_that_is_a_tree_encrypted_or_irregular_gets_none(long_pdf, tmp_path):
    writer = PdfWriter(clone_from=BytesIO(long_pdf))
    writer.encrypt("", "owner", algorithm="RC4-128")
    writer.write(encrypted := BytesIO())
    tree = long_pdf + update_of(long_pdf, tmp_path)
    moved = long_pdf.replace(b"\n", b"\n\n", 3)
    for data in (tree, encrypted.getvalue(), b"mail header\n" + long_pdf, moved):
        assert update_of(data, tmp_path) == b""
