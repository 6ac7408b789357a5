import pytest

from pergamum.domain.documents import Mark
from pergamum.reading.candidates.blocks import Block
from pergamum.reading.candidates.markdown import read_markdown
from pergamum.reading.conflicts.checks import check
from tests.reading.conflicts.readings import against, codes, extraction_of, node, table

TEXT = "The undertaking shall give a definition of each source that it draws water from."


@pytest.mark.parametrize(
    ("code", "nodes"),
    [
        ("malformed_table", table(("a", "b"), ("1", "2"), ("3", "4", "5"), ("6", "7"))),
        ("broken_heading", [node("Sources of", "heading", label="2."), "fresh water", TEXT]),
        ("page_furniture", [node(f"Water Standard {page}", page=page) for page in range(1, 6)]),
        ("broken_ligature", [TEXT, "This defi nition is binding."]),
        ("broken_ligature", [TEXT, "This de fi nition is binding."]),
        ("broken_ligature", ["This de\ufffdnition is binding."]),
        ("line_break_hyphen", [TEXT, "Each under- taking reports."]),
        ("duplicate_paragraph", [TEXT, TEXT]),
        ("malformed_markdown", ["It shall **not omit a site."]),
        ("suspect_font", [node(f"{n} {TEXT} {TEXT} {TEXT}", page=1) for n in range(40)]),
    ],
)
def test_a_defect_of_the_ast_is_one_finding_however_often_it_is_checked(code, nodes):
    assert codes(check(check(extraction_of(nodes)))) == [code]


def test_sound_text_has_no_defect():
    nodes = [
        node("Scope", "heading", label="1."),
        TEXT,
        "Staff use short- and long-term wifi plans.",
    ]
    assert codes(check(extraction_of([*table(("a", "b"), ("1", "2")), *nodes]))) == []


def test_broken_markup_of_a_candidate_is_reported():
    assert codes(against([TEXT], third_party=read_markdown(f"**{TEXT}"))) == ["malformed_markdown"]


def test_emphasis_that_either_side_lacks_is_reported():
    stressed = read_markdown(TEXT.replace("source", "*source*"))
    marked = node(TEXT, marks=(Mark(kind="emphasis", start=48, end=54),))
    assert codes(against([TEXT], third_party=stressed)) == ["lost_emphasis"]
    assert codes(against([marked], third_party=[TEXT])) == ["lost_emphasis"]
    assert codes(against([marked], third_party=stressed)) == []


def test_a_table_read_as_prose_is_layout_loss():
    assert codes(against([TEXT], tables=[Block(text=TEXT, kind="table")])) == ["layout_loss"]


def test_interleaved_columns_are_layout_loss():
    left, right = ([" ".join(s + a + b for b in "abcdefg") for a in "klmno"] for s in "xy")
    mixed = " ".join(line for pair in zip(left, right, strict=True) for line in pair)
    assert codes(against([mixed], native_text=left + right)) == ["layout_loss"]


def test_a_row_that_the_ast_cuts_in_two_is_a_malformed_table():
    ours = table(("Site", "Use"), ("North by the lake", "12"), ("and its two wells", ""))
    row = Block(text="North by the lake and its two wells\t12", kind="table")
    assert codes(against(ours, tables=[row])) == ["malformed_table"]
