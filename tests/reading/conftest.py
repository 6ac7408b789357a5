import pytest

from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.builder import build_extraction
from pergamum.reading.pdf.opening import open_pdf
from pergamum.reading.pdf.pages import read_page
from tests.reading.trees import Tree


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "source.pdf"
        path.write_bytes(data)
        return path

    return save


@pytest.fixture
def read(saved):
    """Reads a sheet in this process, which is quicker, and checks what holds for every AST."""

    def read(sheet):
        document = open_pdf(saved(sheet if isinstance(sheet, bytes) else sheet.pdf()), 100)
        pages = [read_page(document, number + 1) for number in range(len(document))]
        document.close()
        return Tree(build_extraction(pages, load_vocabulary()))

    return read
