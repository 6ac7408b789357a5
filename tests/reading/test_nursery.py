import psutil
import pytest

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.sandbox import run
from tests.pdfs import numbered_pdf


def nurseries():
    mine = (one for one in psutil.Process().children() if one.status() != psutil.STATUS_ZOMBIE)
    return {one for one in mine if one.cmdline()[3:5] == ["pergamum.reading.nursery", "pdf.tasks"]}


@pytest.fixture
def read(saved):
    path = saved(numbered_pdf(pages=60))

    def read(progress=None, last=2, **limits):
        caps = ReadingLimits(**limits)
        return run("pdf.tasks:read_pages", [path], caps, progress, first=1, last=last)

    return read


def test_a_nursery_outlasts_a_child_that_fails_and_keeps_none(read):
    clean, before = read(), nurseries()
    with pytest.raises(Unreadable, match="stalled"):
        read(seconds=0.0001)
    assert read() == clean
    assert nurseries() == before != set()
    assert [child for one in before for child in one.children()] == []


def test_one_that_was_killed_while_idle_is_replaced(read):
    clean = read()
    for one in nurseries():
        one.kill()
        one.wait()
    assert read() == clean


def test_its_death_during_a_reading_is_not_blamed_on_the_file(read):
    def kill_it(done, total):
        for one in nurseries():
            one.kill()

    with pytest.raises(InterruptedError, match="SIGKILL"):
        read(kill_it)
