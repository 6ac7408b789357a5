import pytest


@pytest.mark.parametrize(
    ("chapter", "article", "first", "second", "address"),
    [
        ("CHAPITRE II", "Article 4 bis", "a)", "a bis)", "art_4bis__para_1__point_abis"),
        ("KAPITEL II", "§ 5", "a)", "b)", "art_5__para_1__point_b"),
        ("CHAPTER II", "Article 9a", "(a)", "(aa)", "art_9a__para_1__point_aa"),
        ("II. FEJEZET", "6. cikk", "a)", "b)", "art_6__para_1__point_b"),
        ("II LUKU", "6 a artikla", "a)", "b)", "art_6a__para_1__point_b"),
        ("II SKYRIUS", "6 straipsnis", "a)", "b)", "art_6__para_1__point_b"),
        ("CAPÍTULO II", "Artigo 6.º", "a)", "b)", "art_6__para_1__point_b"),
        ("POGLAVLJE II.", "Članak 6.", "(a)", "(b)", "art_6__para_1__point_b"),
        ("ΚΕΦΑΛΑΙΟ ΙΙ", "Άρθρο 6", "α)", "β)", "art_6__para_1__point_β"),
        ("ГЛАВА II", "Член 6", "а)", "б)", "art_6__para_1__point_б"),
    ],
)
def test_acts_are_numbered_in_many_ways(read, chapter, article, first, second, address):
    lines = (chapter, article, "Lorem", "1. Ipsum:", f"{first} dolor;", f"{second} amet.")
    tree = read("act.txt", "\n\n".join(lines))
    assert tree.provisions[address] == "amet."
    assert "chapter_ii" in tree.at
    assert not tree.findings


def test_an_article_may_run_into_its_text(read):
    tree = read("act.txt", "§ 1. (1) Dogs bark.\n\n(2) Cats purr.\n\n§ 2. Fish swim.\n\n§ 9. See.")
    assert list(tree.provisions) == ["art_1", "art_1__para_1", "art_1__para_2", "art_2"]


def test_a_prefixed_series_has_addresses_of_its_own(read):
    tree = read("a.txt", "QC 1. Be:\n\n(a) brief; and b) clear.\n\nQC 2. Be true.")
    assert list(tree.provisions) == [
        *("para_qc1", "para_qc1__point_a", "para_qc1__point_b", "para_qc2")
    ]


def test_points_under_a_numbered_heading_are_cited_by_it(read):
    tree = read("a.md", "## 1 Ewes\n\n(a) one;\n\n(b) two.\n\n## 2 Rams\n\n(a) three.")
    assert tree.provisions["sec_2__point_a"] == "three."


def test_content_classes_follow_headings_and_opening_words(read):
    tree = read(
        "a.md",
        "# Foreword\n\nHello.\n\n# Rules\n\n1. Shear.\n\nNOTE 1 In May.\n\nExample: a ewe.\n\n"
        "Note that it hurts.\n\n# Annex A (informative)\n\nWool.\n\n# References\n\nA book.",
    )
    assert [node.semantic_role for node in tree.of_type("paragraph")] == [
        *("informative", "note", "example", "normative", "informative", "citation")
    ]


def test_points_that_ran_into_the_text_before_them_are_parted(read):
    lines = ("1. It must (a) be brief;", "(b) cover:", "i. ewes; and ii. rams.")
    tree = read("a.html", "".join(f"<p>{line}</p>" for line in lines))
    assert list(tree.provisions.values()) == [
        *("It must", "be brief;", "cover:", "ewes; and", "rams.")
    ]
