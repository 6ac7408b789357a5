import re
from datetime import date

import pypdfium2 as pdfium
import pytest

from pergamum.agents.identity import propose_identity
from pergamum.agents.rights import propose_rights
from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.rights import Operation, obstacles
from pergamum.local.sample import SAMPLE_PDF
from pergamum.local.sample.generate import load_source, render
from pergamum.profiles.lexicon import load_lexicon
from pergamum.reading.isolated import inspect


@pytest.fixture(scope="module")
def inspection():
    return inspect(SAMPLE_PDF, ReadingLimits())


def drawn(path):
    return [bytes(page.render(scale=0.5).buffer) for page in pdfium.PdfDocument(path)]


def test_the_generator_gives_the_same_bytes_each_time(tmp_path):
    render(load_source(), tmp_path / "one.pdf")
    render(load_source(), tmp_path / "two.pdf")
    assert (tmp_path / "one.pdf").read_bytes() == (tmp_path / "two.pdf").read_bytes()


def test_the_bundled_file_is_what_its_source_renders(tmp_path):
    """Compared as drawn, because the bytes depend on the versions of reportlab and zlib."""
    render(load_source(), tmp_path / "fresh.pdf")
    assert drawn(tmp_path / "fresh.pdf") == drawn(SAMPLE_PDF)


def test_it_prints_every_paragraph_and_ar_on_ten_pages_or_more():
    pages = [page.get_textpage().get_text_range() for page in pdfium.PdfDocument(SAMPLE_PDF)]
    text, source = "\n".join(pages), load_source()
    assert len(pages) >= 10
    for label, provisions in (
        (r"(\d+)\. ", source.paragraphs),
        (r"AR (\d+) for", source.requirements),
    ):
        printed = [int(number) for number in re.findall(f"(?m)^{label}", text)]
        assert printed == list(range(1, len(provisions) + 1))
    assert not re.search(r"[{}]|\[\^", text)


def test_it_is_identified_as_a_draft_of_its_own_board(inspection):
    found = propose_identity(inspection, load_lexicon(), None)
    source = load_source()
    assert found["title"].value == source.title
    assert found["publisher"].value == source.publisher
    assert found["source_series"].value == source.series
    assert found["publication_status"].value == "draft"


def test_its_licence_allows_every_operation(inspection):
    found = propose_rights(inspection, load_lexicon())
    assert "CC BY" in found.value.permission_basis
    assert obstacles(found.value, Operation, date(2026, 3, 16)) == []
    assert not found.needs_attention
