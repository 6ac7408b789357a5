from hypothesis import given, settings
from hypothesis import strategies as st

from pergamum.agents.chunks import cut_again, propose_chunks
from pergamum.domain.chunk_review import concerns_of
from pergamum.domain.chunking import ChunkingProfile, ChunkPurpose, ChunkUnit
from pergamum.domain.chunks import render
from pergamum.domain.documents import Ast, Content, Mark, NodeType, reading_text
from pergamum.domain.measuring import Estimate, measure
from pergamum.profiles.chunking import shipped_chunking
from tests.agents.builders import outline
from tests.agents.tables import table

TEN = "one two three four five six seven eight nine ten"
SENTENCE = "Each gate is read at noon by its own keeper."  # eleven tokens


def profile(max_tokens=400, **rules):
    named = {"profile_id": "P", "profile_version": "1.0.0", "purpose": "general_rag"}
    return ChunkingProfile(**named, max_tokens=max_tokens, min_tokens=8, **rules)


def chunks(ast, max_tokens=400, **rules):
    measures = measure(ast, Estimate(max_tokens))
    return render(ast, propose_chunks(ast, profile(max_tokens, **rules), measures).value, measures)


def positions(*lines, **limits):
    return [chunk.positions for chunk in chunks(outline(*lines), **limits)]


def test_each_provision_is_a_chunk_with_its_points():
    assert positions(
        "<heading> Gates", " 1. Record:", "  (a) levels;", "  (b) flows.", " 2. Sign it."
    ) == [(0, 1, 2, 3), (4,)]


def test_a_divided_provision_repeats_its_lead_in_outside_its_offsets():
    ast = outline("1. Record:", *(f" ({letter}) {TEN}" for letter in "abcd"))
    first, second = chunks(ast, max_tokens=32)
    assert (first.positions, second.positions) == ((0, 1, 2), (3, 4))
    assert second.context == "1. Record:"
    assert reading_text(ast.nodes)[second.offset.start :].startswith("(c) one")


def test_a_long_paragraph_is_cut_between_sentences_and_each_piece_cites_it():
    found = chunks(outline("7. " + " ".join([SENTENCE] * 5)), max_tokens=40)
    assert [one.text.count(SENTENCE) for one in found] == [3, 2]
    assert (found[1].text[:4], found[1].context) == ("Each", f"7. {SENTENCE}")
    assert {(one.addresses, one.paragraph_range) for one in found} == {(("para_7",), ("7", "7"))}


def test_a_list_within_one_long_sentence_is_cut_between_its_points():
    found = chunks(outline("1. It lists: " + "; ".join([TEN] * 5) + "."), max_tokens=30)
    assert [(one.context, one.text[:3]) for one in found[1:]] == [("1. It lists:", "one")] * 2


def test_a_sentence_over_the_budget_stays_whole_and_asks_for_a_person():
    ast = outline("1. " + f"{TEN} " * 5 + "end.")
    proposed = propose_chunks(ast, profile(30))
    assert proposed.needs_attention
    assert [list(concerns_of(measure(ast), one, 30)) for one in proposed.value.chunks] == [
        ["over_budget"]
    ]


def test_a_sentence_that_a_page_has_broken_is_not_parted():
    found = chunks(outline(f"1. {SENTENCE} {SENTENCE} It goes", f"on to {TEN}."), max_tokens=32)
    assert [one.text for one in found][1] == f"It goes\non to {TEN}."


def test_neither_a_heading_nor_a_lead_in_ends_a_chunk():
    lines = f"<heading> {TEN}", f" 1. {SENTENCE} {SENTENCE} List:", f"  (a) {TEN}"
    first, second = chunks(outline(*lines), max_tokens=36)
    assert (first.positions, second.text) == ((0, 1), f"List:\n(a) {TEN}")


def test_a_lead_in_too_long_to_repeat_is_abridged():
    ast = outline(f"1. Keepers shall {f'{TEN} ' * 4}list:", *[f" (a) {TEN}"] * 3)
    last = chunks(ast, max_tokens=64)[-1]
    assert last.context.startswith("1. Keepers shall")
    assert last.context.endswith("ten list:")
    assert last.tokens <= 64


def test_rows_line_up_with_their_headers_whatever_is_empty():
    ast = table(["Zone", "Level", "Flow"], ["A", "", "3"], ["B", None, "4|5"], ["", "7", "8"])
    assert chunks(ast)[0].text.splitlines() == [
        "| Zone | Level | Flow |",
        "| A |  | 3 |",
        "| B |  | 4¦5 |",
        "|  | 7 | 8 |",
    ]
    assert [(one.context, one.text) for one in chunks(ast, single_rows=True)[1:]] == [
        ("| Zone | Flow |", "| B | 4¦5 |"),
        ("| Level | Flow |", "| 7 | 8 |"),
    ]


def test_a_row_comes_with_every_header_row_and_the_cell_that_spans_into_it():
    ast = table(
        ["Zone", ("Level", {"column_span": 2}), None],
        [None, "Low", "High"],
        [("North", {"row_span": 2}), "1", "2"],
        [None, "3", "4"],
        headers=2,
    )
    last = chunks(ast, single_rows=True)[-1]
    assert [*last.context.splitlines(), last.text] == [
        "| Zone | Level | Level |",
        "|  | Low | High |",
        "| North |  |  |",
        "|  | 3 | 4 |",
    ]


def test_short_unnumbered_text_is_merged_but_not_across_a_heading():
    assert positions("<heading> A", " Short.", " Brief.", "<heading> B", " Terse.") == [
        (0, 1, 2),
        (3, 4),
    ]


def test_page_furniture_is_in_no_chunk():
    found = chunks(outline("Short.", "<paragraph:non_content> Page 2", "Brief."))
    assert [chunk.text for chunk in found] == ["Short.", "Brief."]


def test_a_piece_of_a_paragraph_is_cut_again_within_its_own_bounds():
    ast = outline("7. " + " ".join([SENTENCE] * 8))
    span = propose_chunks(ast, profile(48)).value.chunks[1]
    pieces = cut_again(ast, profile(26), measure(ast), span)
    assert (len(pieces), pieces[0].start, pieces[-1].end) == (3, span.start, span.end)


def test_each_shipped_profile_cuts_the_same_document_its_own_way():
    long = " ".join([SENTENCE] * 8)
    nodes = list(
        outline(
            "<paragraph:metadata> Issued in May.",
            "<heading> Gates",
            " 1. Record:",
            "  (a) levels;",
            "  (b) flows.",
            f" 2. {long}",
            " 3. Sign it.",
            " <heading> Locks",
            "  4. As in paragraph 3.",
        ).nodes
    )
    mark = Mark(kind="cross_reference", start=6, end=17, targets=["para_3"])
    referring = Content(text=nodes[-1].content.text, marks=[mark])
    ast = Ast(nodes=[*nodes[:-1], nodes[-1].model_copy(update={"content": referring})])
    found = {
        purpose: render(ast, propose_chunks(ast, one).value)
        for purpose, one in shipped_chunking().items()
    }
    assert set(found) == set(ChunkPurpose)
    assert {
        purpose: [one.positions[0] for one in made if not one.excluded]
        for purpose, made in found.items()
    } == {
        "regulatory_evidence": [0, 1, 5, 6, 7],
        "general_rag": [0, 1, 6, 7],
        "legal_review": [0, 1, 7],
        "change_detection": [0, 1, 3, 4, 5, 6, 7],
        "academy_learning": [1],
        "dataset_extraction": [1, 5, 6, 7],
    }
    assert found["general_rag"][2].context == f"2. … {SENTENCE}"
    assert found["legal_review"][2].context == "3. Sign it."


STARTS = ["", "1. ", "(a) ", "<heading> ", "<table> ", "<table_row> ", "<paragraph:non_content> "]
LINES = st.builds(
    lambda depth, start, sizes: " " * depth + start + " ".join("Word " * n + "end." for n in sizes),
    st.integers(0, 4),
    st.sampled_from(STARTS),
    st.lists(st.integers(1, 20), max_size=4),
)
CELLS = st.sampled_from([None, "", "x", TEN, f"{SENTENCE} {SENTENCE} {SENTENCE}"])
TREES = st.lists(LINES, max_size=30).map(lambda lines: outline(*lines))
TABLES = st.lists(st.lists(CELLS, max_size=5), max_size=6).map(lambda rows: table(*rows))


@settings(derandomize=True, database=None, deadline=None, max_examples=250)
@given(TREES | TABLES, st.integers(28, 120), st.sampled_from(list(shipped_chunking().values())))
def test_any_tree_is_covered_once_within_budget_and_headings(ast, max_tokens, shipped):
    found = render(ast, propose_chunks(ast, shipped.within(max_tokens)).value)
    reading = reading_text(ast.nodes)
    selected = " ".join(reading[one.offset.start : one.offset.end] for one in found)
    assert selected.split() == " ".join(n.line for n in ast.nodes if n.is_fragment).split()
    assert " ".join(one.text for one in found).replace("|", "").split() == selected.split()
    for chunk in found:
        assert chunk.tokens == Estimate().count([f"{chunk.context}\n{chunk.text}"])[0] <= max_tokens
        headings = [ast.nodes[p].node_type is NodeType.HEADING for p in chunk.positions]
        assert headings == sorted(headings, reverse=True) or shipped.unit is ChunkUnit.TOPIC
