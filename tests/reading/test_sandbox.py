import pytest

from pergamum.domain.extraction import Extraction, ReadingLimits
from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.sandbox import run
from tests.pdfs import numbered_pdf

LIMITS = ReadingLimits()


def test_a_whole_pdf_reads_as_its_ranges_do_and_reports_each_page(saved, tmp_path):
    path, layout, heard = saved(numbered_pdf(pages=3)), tmp_path / "layout", []
    words = {"vocabulary": load_vocabulary()}
    whole = run("pdf.tasks:extract", [path], LIMITS, lambda *count: heard.append(count), **words)
    layout.write_bytes(run("pdf.tasks:read_pages", [path], LIMITS, first=1, last=3))
    assert whole == run("pdf.tasks:build", [layout], LIMITS, **words)
    assert Extraction.model_validate_json(whole).coverage.placed
    assert heard == [(1, 3), (2, 3), (3, 3)]


def test_a_listener_that_raises_ends_the_reading_with_its_own_error(saved):
    def cancel(done, total):
        raise TimeoutError("cancelled")

    with pytest.raises(TimeoutError, match="cancelled"):
        run("pdf.tasks:read_pages", [saved(numbered_pdf())], LIMITS, cancel, first=1, last=2)
