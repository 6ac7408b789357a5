import re
from io import BytesIO

import pytest
from pypdf import PdfWriter

from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.isolated import extract
from tests.pdfs import PARAGRAPHS, numbered_pdf


@pytest.fixture(scope="module")
def packed():
    writer, file = PdfWriter(clone_from=BytesIO(numbered_pdf(paragraphs=PARAGRAPHS * 3))), BytesIO()
    writer.add_blank_page()
    for page in writer.pages[:2]:
        page.compress_content_streams()
    writer.compress_identical_objects()
    writer.write(file)
    return file.getvalue()


@pytest.mark.parametrize(("offset", "failed"), [(None, []), (0, [2]), (5, [2]), (300, [2])])
def test_a_page_with_corrupt_content_blocks_and_a_blank_one_does_not(
    packed, tmp_path, offset, failed
):
    data = bytearray(packed)
    if offset is not None:
        stream = max(
            re.finditer(rb"stream\n(x.*?)endstream", packed, re.S), key=lambda m: len(m[1])
        )
        data[stream.start(1) + offset : stream.start(1) + offset + 8] = b"\xff" * 8
    (tmp_path / "a.pdf").write_bytes(data)
    findings = extract(tmp_path / "a.pdf", load_wordbook(), ReadingLimits()).ast.findings
    assert [one.locator.pdf_page for one in findings if one.severity == "blocking"] == failed
