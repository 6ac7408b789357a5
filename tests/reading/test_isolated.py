import pytest

from pergamum.domain.extraction import PageRange, ReadingLimits, Unreadable
from pergamum.local.sample import SAMPLE_PDF
from pergamum.local.sample.generate import load_source
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading import isolated
from tests.pdfs import encrypted_pdf, numbered_pdf
from tests.reading.trees import Tree

LIMITS = ReadingLimits()


@pytest.fixture(scope="module")
def sample():
    return isolated.extract(SAMPLE_PDF, load_wordbook(), LIMITS)


def test_the_sample_gives_every_paragraph_and_boxed_requirement(sample):
    tree, source = Tree(sample), load_source()
    assert len(tree.texts("numbered_paragraph")) == len(source.paragraphs)
    assert len(tree.texts("application_requirement")) == len(source.requirements)
    assert all(tree.provisions.values())
    assert len(tree.of_type("table")) == 1
    assert "Page 4 of" not in tree.text
    assert tree.findings == []


def test_the_result_is_the_same_however_the_pages_are_split(sample, tmp_path):
    paths = []
    for first, last in ((1, 1), (2, 6), (7, 99)):
        paths.append(tmp_path / str(first))
        pages = PageRange(first=first, last=last)
        paths[-1].write_bytes(isolated.read_pages(SAMPLE_PDF, pages, LIMITS))
    assert (
        isolated.build(
            SAMPLE_PDF, isolated.PDF, [("layout", one) for one in paths], load_wordbook(), LIMITS
        )
        == sample
    )


def test_inspection_sees_only_the_first_and_last_pages(saved):
    inspection = isolated.inspect(saved(numbered_pdf(pages=9)), LIMITS)
    assert inspection.page_count == 9
    assert [page.pdf_page for page in inspection.pages] == [1, 2, 3, 4, 8, 9]


@pytest.mark.parametrize(
    ("reason", "data", "limits"),
    [
        ("empty_file", b"", {}),
        ("truncated_file", numbered_pdf()[:-400], {}),
        ("encrypted_file", encrypted_pdf(), {}),
        ("damaged_file", b"%PDF-1.4\nnothing\n%%EOF", {}),
        ("too_many_pages", numbered_pdf(), {"pages": 1}),
        ("reader_timeout", numbered_pdf(), {"seconds": 0.01}),
        ("reader_out_of_memory", numbered_pdf(), {"memory_bytes": 20 << 20}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_by_name(saved, reason, data, limits):
    with pytest.raises(Unreadable) as refusal:
        isolated.extract(saved(data), load_wordbook(), ReadingLimits(**limits))
    assert refusal.value.reason == reason


def test_other_bytes_are_not_opened_as_a_pdf(saved):
    with pytest.raises(Unreadable) as refusal:
        isolated.inspect(saved(b"Dear reader"), LIMITS)
    assert refusal.value.reason == "not_a_pdf"


def test_a_crash_of_the_child_is_a_refusal(saved):
    with pytest.raises(Unreadable) as refusal:
        isolated.build(
            SAMPLE_PDF,
            isolated.PDF,
            [("layout", saved(b"not a page layout"))],
            load_wordbook(),
            LIMITS,
        )
    assert refusal.value.reason == "reader_crashed"
