from pathlib import Path

import pytest

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.sandbox import run
from tests.pdfs import numbered_pdf

LIMITS = ReadingLimits()


def test_each_page_is_reported_as_it_is_read(saved):
    path, heard = saved(numbered_pdf(pages=4)), []
    run("pdf.tasks:read_pages", [path], LIMITS, lambda *count: heard.append(count), first=2, last=3)
    assert heard == [(2, 4), (3, 4)]


def test_a_listener_that_raises_ends_the_reading_with_its_own_error(saved):
    def cancel(done, total):
        raise TimeoutError("cancelled")

    with pytest.raises(TimeoutError, match="cancelled"):
        run("pdf.tasks:read_pages", [saved(numbered_pdf())], LIMITS, cancel, first=1, last=2)


def test_a_file_may_be_named_by_the_callers_descriptor(saved):
    path = saved(numbered_pdf())
    with path.open("rb") as file:
        alias = Path(f"/proc/self/fd/{file.fileno()}")
        if not alias.exists():
            pytest.skip("only Linux names a descriptor so")
        one, other = (
            run("pdf.tasks:read_pages", [x], LIMITS, first=1, last=1) for x in (path, alias)
        )
    assert one == other
