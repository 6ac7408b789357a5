from pergamum.domain.documents import NodeType
from tests.pdfs import Sheet
from tests.reading.formats.files import tree_of

OPENING = (
    "THE ASSEMBLY OF LEMURIA,",
    "Having regard to the Charter of the Lakes,",
    "Having heard the keepers of the wells,",
)
ENACTING = ("HAS ADOPTED THIS ACT:", "## Article 1", "1. Wells shall be covered.")


def from_markdown(tmp_path, *blocks):
    (path := tmp_path / "act.md").write_text("\n\n".join(("# Wells Act", "of 3 May 2026", *blocks)))
    return tree_of(path)


def test_citations_and_recitals_stand_under_a_preamble_that_changes_no_address(read):
    sheet = Sheet().heading("Wells Act", size=18).write("of 3 May 2026")
    for clause in (*OPENING, "Whereas:"):
        sheet.write(clause).y += 10
    sheet.write("Water is scarce.", "(1)").turn().write("Wells dry up.", "(2)").write(ENACTING[0])
    tree = read(sheet.heading("Article 1").write("Wells shall be covered.", "1."))
    (preamble,) = tree.of_type("preamble")
    assert [node.node_type for node in tree.children(preamble)] == [
        *("paragraph", "legal_citation", "legal_citation", "paragraph"),
        *("recital", "page_break", "recital", "paragraph"),
    ]
    assert list(tree.provisions) == ["rec_1", "rec_2", "art_1", "art_1__para_1"]
    assert tree.at["rec_2"].structure.heading_path == ("Wells Act",)
    assert not preamble.is_fragment


def test_recitals_without_numbers_make_a_preamble_too(tmp_path):
    clauses = (*OPENING, "Whereas water is scarce;")
    tree = from_markdown(tmp_path, *clauses, *ENACTING)
    (preamble,) = tree.of_type("preamble")
    assert [node.line for node in tree.children(preamble)] == [*clauses, ENACTING[0]]
    assert not tree.of_type("legal_citation")


def test_recitals_under_headings_of_their_own_share_one_preamble(tmp_path):
    grounds = ("## Facts", "(1) Water is scarce.", "## Findings", "(2) Wells dry up.")
    tree = from_markdown(tmp_path, *OPENING, "Whereas:", *grounds, *ENACTING)
    (preamble,) = tree.of_type("preamble")
    assert [node.line for node in tree.children(preamble)][-2:] == ["Facts", "Findings"]
    assert tree.parent(tree.at["art_1"]).node_type is NodeType.HEADING


def test_prose_before_the_articles_is_no_preamble(tmp_path):
    tree = from_markdown(tmp_path, "This act is about wells.", "It reads:", *ENACTING[1:])
    assert not tree.of_type("preamble")


def test_a_letter_without_articles_has_no_preamble(tmp_path):
    assert not from_markdown(tmp_path, *OPENING, "Whereas:", "(1) It rains.").of_type("preamble")


def test_the_signatures_are_no_part_of_the_last_article(tmp_path):
    closing = ("Done at Lakeside, 3 May 2026.", "For the Assembly", "The Speaker")
    tree = from_markdown(tmp_path, *OPENING, *ENACTING, *closing)
    assert not tree.children(tree.at["art_1__para_1"])
    signed = [node.content.text for node in tree.nodes if node.semantic_role == "metadata"]
    assert signed == list(closing)


def test_a_paragraph_that_begins_like_a_closing_stays_where_provisions_follow(tmp_path):
    tree = from_markdown(tmp_path, *ENACTING, "Done at night, it needs a lamp.", "2. Lids are oak.")
    assert not [node for node in tree.nodes if node.semantic_role == "metadata"]
