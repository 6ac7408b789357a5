import pytest

from pergamum.adapters.programs import TESSERACT, provision
from pergamum.domain.extraction import PageRange, ReadingLimits
from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.builder import build_extraction
from pergamum.reading.candidates import of_pdf, read_scans
from pergamum.reading.conflicts.reconciliation import reconcile
from pergamum.reading.formats.detection import PDF
from pergamum.reading.layout import dump_pages, load_pages
from pergamum.reading.pdf.tasks import pages_of
from pergamum.settings import Settings
from tests.reading.trees import Tree


@pytest.fixture
def tesseract():
    return lambda: provision(Settings(), TESSERACT)


@pytest.fixture
def compare(saved):
    """A file's tree, set against its candidates, and those candidates."""

    def compare(data, tesseract=None, media_type=PDF):
        path, limits, pages = saved(data), ReadingLimits(), PageRange(first=1, last=1000)
        layout = dump_pages(pages_of(path, limits)) if media_type == PDF else b""
        layout, scanned = read_scans(path, media_type, layout, pages, limits, tesseract)
        found = [scanned] if scanned else []
        if media_type == PDF:
            found += of_pdf(path, layout, pages, limits, tesseract)
        built = build_extraction(load_pages(layout), load_vocabulary())
        tree = Tree(reconcile(built, [(one.method, one.data) for one in found]))
        return tree, {one.method: one for one in found}

    return compare
