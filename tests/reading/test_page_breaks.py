import pytest

from pergamum.agents.chunks import propose_chunks
from pergamum.domain.chunking import ChunkingProfile
from pergamum.domain.chunks import render
from pergamum.domain.editing import editor
from pergamum.domain.editing.edits import EditRequest
from pergamum.domain.errors import Invalid
from pergamum.domain.inventory import take_inventory
from tests.pdfs import LEFT, Sheet
from tests.reading.trees import Tree

PROSE = "The undertaking shall say how much water it draws and where that water goes after use. "


def shape(tree):
    return [
        node.source_locator.pdf_page if node.node_type == "page_break" else node.identifier.address
        for node in tree.nodes[1:]
    ]


def rules(is_paged=True):
    sheet = Sheet().write("It shall report its use.", "1.")
    sheet = (sheet.turn() if is_paged else sheet).write("It shall disclose:", "2.")
    sheet.write("its wells; and", "(a)", left=LEFT + 40)
    return (sheet.turn() if is_paged else sheet).write("its pipes.", "(b)", left=LEFT + 40)


def edited(tree, operation, node, **terms):
    request = EditRequest(operation=operation, node_id=node.node_id, **terms)
    return Tree(editor.apply(tree.extraction, editor.anchored(tree.extraction, request)))


def test_a_break_stands_before_the_first_node_that_begins_on_its_page(read):
    assert shape(read(rules())) == ["para_1", 2, "para_2", "para_2__point_a", 3, "para_2__point_b"]


def test_a_provision_that_runs_across_pages_stays_whole_and_its_breaks_follow_it(read):
    tree = read(Sheet().write(PROSE * 110, "1.").write(PROSE, "2."))
    assert shape(tree) == ["para_1", 2, 3, "para_2"]
    assert tree.provisions["para_1"] == (PROSE * 110).strip()


def test_a_blank_page_has_its_break(read):
    sheet = Sheet().write(PROSE, "1.").turn().turn().write(PROSE, "2.").turn().turn()
    assert shape(read(sheet)) == ["para_1", 2, 3, "para_2", 4]


def test_breaks_change_neither_the_inventory_nor_the_chunks(read):
    paged, whole = (read(rules(is_paged)).extraction.ast for is_paged in (True, False))
    assert take_inventory(paged) == take_inventory(whole)
    profile = ChunkingProfile(
        profile_id="test", profile_version="1.0.0", purpose="regulatory_evidence"
    )
    ours, theirs = (render(ast, propose_chunks(ast, profile).value) for ast in (paged, whole))
    assert [chunk.content_digest for chunk in ours] == [chunk.content_digest for chunk in theirs]


def test_a_join_reaches_across_a_break_which_stays_before_the_points_of_its_page(read):
    tree = read(rules())
    joined = edited(tree, "join", tree.at["para_1"])
    assert joined.provisions["para_1"] == "It shall report its use. 2. It shall disclose:"
    assert shape(joined) == ["para_1", 2, "para_1__point_a", 3, "para_1__point_b"]


def test_a_break_takes_no_words_and_no_words_become_a_break(read):
    tree = read(rules())
    page_break = tree.of_type("page_break")[0]
    with pytest.raises(Invalid, match="page break"):
        edited(tree, "correct", page_break, text="Words")
    with pytest.raises(Invalid, match="page break"):
        edited(tree, "reparent", tree.at["para_2"], parent_id=page_break.node_id)
    with pytest.raises(Invalid, match="page_break"):
        edited(tree, "retype", tree.at["para_2"], node_type="page_break")
