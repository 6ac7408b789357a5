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


def page(*lines):
    return "".join(line if line.startswith("<") else f"<p>{line}</p>" for line in lines)


@pytest.mark.parametrize(
    ("numbers", "last"), [((1, 2, 1), "sec_2__para_1"), ((1, 2, 3), "para_3")], ids=str
)
def test_paragraphs_are_cited_by_section_only_if_they_restart(read, numbers, last):
    one, two, three = (f"({number}) Shear." for number in numbers)
    tree = read("a.html", page("<h2>1 Ewes</h2>", one, two, "<h2>2 Rams</h2>", three))
    assert list(tree.provisions)[-1] == last


def test_an_abbreviated_section_has_a_label_and_a_plural_has_none(read):
    tree = read("a.html", page("<h2>PARTIES</h2>", "Us.", "<h2>SEC. 7. WOOL.</h2>", "(a) Dye."))
    assert list(tree.at) == ["section_7", "section_7__point_a"]


def test_a_first_point_may_share_its_parents_line(read):
    lines = ("(a) Scope. (1) Ewes.", "(2) Rams.", "(b)(1)(i) Wool.", "(ii) Milk.", "(2) Meat.")
    tree = read("a.html", page(*lines, "(c)-(g) [Reserved]", "(h) See above. (1) Is enough."))
    assert tree.provisions["point_a__point_1"] == "Ewes."
    assert tree.provisions["point_b__point_1__point_i"] == "Wool."
    assert tree.provisions["point_b__point_2"] == "Meat."
    assert tree.provisions["point_h"] == "See above. (1) Is enough."
    assert not tree.findings


def test_an_annex_numbers_its_clauses_by_its_letter(read):
    tree = read("a.md", "# Annex B\n\n## B.1 Wool\n\nB.1.1 It is warm.")
    assert list(tree.at) == ["annex_b", "annex_b__sec_b.1", "annex_b__para_b.1.1"]


def test_an_inserted_subsection_is_a_label_and_a_quoted_one_is_not(read):
    quoted = ("<p><b>“9A Goats</b></p>", "(1) Goats climb.", "(2) Kids too.”")
    tree = read("a.html", page("(1) Shear.", "(1A) After section 9 insert—", *quoted, "(2) Dye."))
    assert list(tree.at) == ["para_1", "para_1a", "para_2"]


def test_doubled_letters_nest_and_repealed_articles_hold_nothing(read):
    lines = ("§ 1 Tiere", "a) Schafe, nämlich", "aa) Lämmer und", "bb) Böcke,", "b) Ziegen.")
    tree = read("a.html", page(*lines, "<p><b>§§ 2 bis 4 (weggefallen)</b></p>", "§ 5 Wolle"))
    assert tree.provisions["art_1__point_a__point_bb"] == "Böcke,"
    assert tree.at["art_5"].parent_id == tree.at["art_2"].parent_id == tree.at["art_1"].parent_id


def test_points_of_unnumbered_definitions_are_told_apart_by_the_term(read):
    lines = ("“Ewe” means:", "(a) a sheep.", "“Old ram” means:", "(a) another.")
    tree = read("a.html", page("<h2>Definitions</h2>", *lines))
    assert tree.provisions["term_old-ram__point_a"] == "another."


def test_a_list_may_declare_where_it_starts(read):
    assert not read("a.html", "<ol type=a start=3><li>Ewes.<li>Rams.</ol>").findings
    assert read("b.html", page("(c) Ewes.", "(d) Rams.")).findings


@pytest.mark.parametrize(
    ("labels", "last"),
    [
        (["1.", "α)", "αα)", "β)", "βα)"], "para_1__point_βα"),
        (["1.", "а)", "б)", "ба)", "бб)"], "para_1__point_бб"),
        (["1.", "1-A.", "a)", "a-A)"], "para_1a__point_aa"),
        (["1.", "1 a.", "a)", "a a)"], "para_1a__point_aa"),
        (["1.", "1-novies.", "1-decies.", "1-undecies."], "para_1undecies"),
        (["1.", *(f"{x})" for x in "abcdefghijklmnño")], "para_1__point_o"),
    ],
)
def test_each_language_inserts_labels_in_its_own_way(read, labels, last):
    tree = read("a.txt", "\n\n".join(f"{label} Lorem ipsum;" for label in labels))
    assert len(tree.provisions) == len(labels)
    assert list(tree.provisions)[-1] == last
    assert not tree.findings


def test_a_subpart_holds_its_sections(read):
    tree = read("a.txt", "Subpart A—Ewes\n\n§ 2.1 Scope\n\n(a) Shear.\n\nSubpart B—Rams")
    assert tree.parent(tree.at["art_2.1"]) is tree.at["subpart_a"]
    assert "subpart_b" in tree.at


def test_a_numeral_may_run_in_after_a_comma_and_a_conjunction(read):
    tree = read("a.txt", "1. Count:\n\ni. ewes, and ii. rams.")
    assert tree.provisions["para_1__point_ii"] == "rams."


def test_plain_notes_after_the_last_article_are_footnotes(read):
    lines = (
        *("Heeding Article 6(1) and the Shepherds(1),", "Article 1", "(1) See Rule 4/99(2)."),
        *("(2) Shear.", "(1) Gazette 7, 3.4.1998, p. 5.", "(2) Not yet published."),
    )
    tree = read("a.html", "".join(f"<p>{line}</p>" for line in lines))
    assert list(tree.provisions) == ["art_1", "art_1__para_1", "art_1__para_2"]
    assert tree.parent(tree.at["fn_1"]).content.text == "Heeding Article 6(1) and the Shepherds,"
    assert tree.parent(tree.at["fn_2"]) is tree.at["art_1__para_1"]


def test_a_label_in_its_own_tag_needs_no_space_after_it(read):
    pairs = (("(1)", "Count:"), ("a)", "ewes;"), ("b)", "rams."), ("2.", "5 tonnes is a load."))
    tree = read("a.html", "".join(f"<p><span>{a}</span><span>{b}</span></p>" for a, b in pairs))
    assert list(tree.provisions.values())[:3] == ["Count:", "ewes;", "rams."]
    assert "2.5 tonnes" in tree.text


def test_a_footnote_mark_without_spaces_parts_two_words(read):
    tree = read("a.md", "1. Count the ewes[^1]before May.\n\n[^1]: And lambs.")
    assert tree.provisions["para_1"] == "Count the ewes before May."


def test_a_list_item_may_give_its_label_in_an_attribute(read):
    points = '<li data-n="a)" data-id="7">ewes;</li><li data-n="b)">rams.</li>'
    tree = read("a.html", f'<ol><li data-n="(4)">Count:<ol>{points}</ol></li></ol>')
    assert list(tree.provisions) == ["para_4", "para_4__point_a", "para_4__point_b"]
