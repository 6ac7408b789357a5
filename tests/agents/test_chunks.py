from hypothesis import given, settings
from hypothesis import strategies as st

from pergamum.agents.chunks import propose_chunks
from pergamum.domain.chunks import ChunkingProfile, render
from pergamum.domain.documents import NodeType
from tests.agents.builders import outline

TEN = "one two three four five six seven eight nine ten"


def chunks(ast, max_tokens=400):
    profile = ChunkingProfile(
        profile_id="P", profile_version="1.0.0", purpose="x", max_tokens=max_tokens, min_tokens=8
    )
    return render(ast, propose_chunks(ast, profile).value)


def positions(*lines, **limits):
    return [chunk.positions for chunk in chunks(outline(*lines), **limits)]


def test_each_provision_is_a_chunk_with_its_points():
    assert positions(
        "<heading> Gates", " 1. Record:", "  (a) levels;", "  (b) flows.", " 2. Sign it."
    ) == [(0, 1, 2, 3), (4,)]


def test_a_divided_provision_repeats_its_lead_in():
    ast = outline("1. Record:", *(f" ({letter}) {TEN}" for letter in "abcd"))
    first, second = chunks(ast, max_tokens=32)
    assert (first.positions, second.positions) == ((0, 1, 2), (3, 4))
    assert second.context == "1. Record:"


def test_a_divided_table_repeats_its_first_row():
    rows = [
        line for text in ("Zone", TEN, TEN) for line in (" <table_row>", f"  <table_cell> {text}")
    ]
    assert [one.context for one in chunks(outline("<table>", *rows), max_tokens=15)] == ["", "Zone"]


def test_short_unnumbered_text_is_merged_but_not_across_a_heading():
    assert positions("<heading> A", " Short.", " Brief.", "<heading> B", " Terse.") == [
        (0, 1, 2),
        (3, 4),
    ]


def test_page_furniture_is_in_no_chunk():
    found = chunks(outline("Short.", "<paragraph:non_content> Page 2", "Brief."))
    assert [chunk.text for chunk in found] == ["Short.", "Brief."]


STARTS = ["", "1. ", "(a) ", "<heading> ", "<table> ", "<table_row> ", "<paragraph:non_content> "]
LINES = st.builds(
    lambda depth, start, words: " " * depth + start + " ".join(["word"] * words),
    st.integers(0, 4),
    st.sampled_from(STARTS),
    st.integers(0, 30),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(LINES, max_size=30), st.integers(8, 120))
def test_any_tree_is_covered_once_within_budget_and_headings(lines, max_tokens):
    ast = outline(*lines)
    found = chunks(ast, max_tokens)
    fragments = [position for position, node in enumerate(ast.nodes) if node.is_fragment]
    assert [position for chunk in found for position in chunk.positions] == fragments
    for chunk in found:
        assert chunk.tokens <= max_tokens or len(chunk.positions) == 1
        headings = [ast.nodes[p].node_type is NodeType.HEADING for p in chunk.positions]
        assert headings == sorted(headings, reverse=True)
