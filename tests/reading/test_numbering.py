import pytest

from tests.pdfs import BOLD, LEFT, Sheet

LONG = "The undertaking shall describe the water that it draws at each of its sites in a year, "


def listed(*items, sheet=None):
    """Each item is a label, with one leading space for each step of indent."""
    sheet = sheet or Sheet()
    for item in items:
        depth = len(item) - len(item.lstrip())
        sheet.write("Some words of the provision;", item.strip(), left=LEFT + 30 * depth)
    return sheet


@pytest.mark.parametrize(
    ("labels", "last"),
    [
        (["1.", " (a)", "  i.", "  ii.", " (b)"], "para_1__point_b"),
        (["1.", "(a)", "(i)", "(ii)"], "para_1__point_a__point_ii"),
        (["1.", *(f" ({x})" for x in "abcdefghij")], "para_1__point_j"),
        (["1.", *(f" ({x})" for x in "abcdefgh"), "  (i)", "  (ii)"], "para_1__point_h__point_ii"),
        (["1.", " (a)", "  1.", "  2.", "2."], "para_2"),
        (["1.", " (a)", "  1.", "  2."], "para_1__point_a__point_2"),
        (["1.", "2.", "2a.", "3."], "para_3"),
        (["1.", " (a)", " (aa)", " (b)"], "para_1__point_b"),
        (["(1)", " a)", " b)", "(2)"], "para_2"),
        (["1", " (a)", "2", "3"], "para_3"),
        (["B1", "B2", " (a)"], "para_b2__point_a"),
        (["1.", "1.1", "1.2", " (a)", "2.", "2.1"], "para_2.1"),
        (["1.", "AR 1.", " (a)"], "ar_1__point_a"),
    ],
)
def test_labels_nest_by_sequence_and_indent(read, labels, last):
    tree = read(listed(*labels))
    assert [n.identifier.source_label for n in tree.nodes[1:]] == [x.strip() for x in labels]
    assert list(tree.provisions)[-1] == last
    assert tree.findings == []


def test_a_gap_and_a_repeat_are_kept_as_printed_with_findings(read):
    tree = read(listed("1.", "2.", "4.", "5.", "5."))
    assert list(tree.provisions) == ["para_1", "para_2", "para_4", "para_5", "para_5__again_2"]
    assert tree.findings == [("numbering_gap", "para_4"), ("numbering_gap", "para_5__again_2")]


@pytest.mark.parametrize("wrapped", ["(b) below and report it.", "2. It shall report that too."])
def test_a_wrapped_reference_is_no_label(read, wrapped):
    sheet = Sheet().write(f"{LONG}as in\n{wrapped}", "1.").write("It shall name them.", "2.")
    assert read(sheet).provisions == {
        "para_1": f"{LONG}as in {wrapped}",
        "para_2": "It shall name them.",
    }


def test_closing_words_belong_to_the_provision_that_they_line_up_with(read):
    sheet = listed("1.", " (a)", " (b)").write("Both are given in litres.", left=LEFT + 28)
    tree = read(sheet)
    assert tree.parent(tree.nodes[-1]) == tree.at["para_1"]


def test_text_between_two_points_does_not_end_their_list(read):
    sheet = listed("1.", " (a)").write("A remark at the margin.")
    assert "para_1__point_b" in read(listed(" (b)", sheet=sheet)).provisions


def test_points_that_lost_their_line_break_are_parted(read):
    sheet = listed("1.").write("its wells; (b) its pipes; and (c) its tanks.", "(a)", left=100)
    assert list(read(sheet).provisions.values())[1:] == [
        "its wells;",
        "its pipes; and",
        "its tanks.",
    ]


def test_a_bold_paragraph_is_no_heading_and_a_numbered_heading_no_paragraph(read):
    sheet = Sheet().write("Scope", "1.", font=BOLD).write(LONG + "once.", "1.")
    sheet.write("The undertaking shall list its wells", "2.", font=BOLD)
    tree = read(sheet.write("Metrics", "2.", font=BOLD).write(LONG + "twice.", "3."))
    assert list(tree.provisions) == ["para_1", "para_2", "para_3"]
    assert tree.at["para_3"].structure.heading_path == ("2. Metrics",)


def test_headings_nest_by_their_type(read):
    sheet = Sheet().heading("Water", 16).heading("Wells", 13).write(LONG + "once.", "1.")
    tree = read(sheet.heading("Pipes", 13).write(LONG + "twice.", "2."))
    assert tree.at["para_2"].structure.heading_path == ("Water", "Pipes")


@pytest.mark.parametrize(("chapter", "article"), [("CHAPTER", "Article"), ("KAPITEL", "Artikel")])
def test_an_act_has_recitals_articles_and_annexes(read, chapter, article):
    sheet = listed("(1)", "(2)").write(f"{chapter} I").write("General", font=BOLD)
    listed("1.", " (a)", sheet=sheet.write(f"{article} 1").write("Scope", font=BOLD))
    sheet.write(f"{article} 1 applies to every well.", "2.")
    sheet.write(f"{article} 2").write("Definitions", font=BOLD).write("In this act:")
    listed("1.", sheet=listed("(1)", sheet=sheet).write("ANNEX II"))
    tree = read(sheet)
    assert list(tree.provisions) == [
        *("rec_1", "rec_2", "art_1", "art_1__para_1", "art_1__para_1__point_a", "art_1__para_2"),
        *("art_2", "art_2__def_1", "annex_ii__para_1"),
    ]
    assert tree.at["art_1"].line == f"{article} 1 Scope"
    assert tree.at["art_1"].structure.heading_path == (f"{chapter} I General",)


def test_standards_bound_in_one_file_keep_their_own_numbers(read):
    sheet = Sheet()
    for name in ("ESRS E1", "ESRS E2"):
        sheet.put(name, 275, sheet.y, font=BOLD)
        sheet.y += 30
        sheet.write(LONG * 2 + name + ".", "1.").write("Use litres.", "AR 1.").turn()
    assert list(read(sheet).provisions) == [
        f"std_{name}__{step}_1" for name in ("e1", "e2") for step in ("para", "ar")
    ]


def test_a_placeholder_is_kept_with_a_finding(read):
    tree = read(Sheet().write("See paragraph ## 4.", "1."))
    assert tree.provisions == {"para_1": "See paragraph ## 4."}
    assert tree.findings == [("placeholder", "para_1")]


def test_a_bold_article_heading_may_end_with_a_full_stop(read):
    sheet = Sheet().write("§ 12.10 Purpose and scope.", font=BOLD).write(f"{LONG}too.", "(a)")
    assert list(read(sheet).provisions) == ["art_12.10", "art_12.10__point_a"]


def test_a_bold_section_number_does_not_continue_the_subsections(read):
    sheet = Sheet().write("1 Water", font=BOLD).write(f"{LONG}too.", "(1)")
    sheet.write("2 Extent", font=BOLD).write(f"{LONG}too.", "(1)")
    assert list(read(sheet).provisions) == ["sec_1__para_1", "sec_2__para_1"]


def test_a_bibliography_ends_the_last_annex(read):
    sheet = Sheet().write("Annex A", size=14, font=BOLD).write(f"{LONG}too.")
    tree = read(sheet.write("Bibliography", size=14, font=BOLD).write("A book about water."))
    assert tree.nodes[-2].parent_id == tree.nodes[0].node_id


def test_a_date_that_fits_the_sequence_is_no_label(read):
    sheet = Sheet().write(f"(1) {LONG}too.").write("(2) Die Frist endet am\n3. Mai jedes Jahres.")
    assert read(sheet).provisions["para_2"] == "Die Frist endet am 3. Mai jedes Jahres."


def test_a_point_that_begins_in_mid_line_goes_on_at_the_margin(read):
    sheet = Sheet().write(f"{LONG}{LONG}namely:", "1.")
    sheet.write("(a) its wells and rivers; and (b) its other", left=LEFT + 28)
    tree = read(sheet.write("sources.", left=LEFT + 28))
    assert tree.provisions["para_1__point_b"] == "its other sources."


def test_a_bold_list_under_a_subsection_does_not_start_the_chapters_again(read):
    sheet = Sheet().heading("2.1 Principles")
    for label, caption in (("1.", "Free access"), ("2.", "Fair shares")):
        sheet.write(caption, label, font=BOLD).write(f"{LONG}in full.", left=LEFT + 28)
    tree = read(sheet.heading("2.2 Duties").write(f"{LONG}in brief."))
    assert tree.texts("heading") == ["Principles", "Duties"]
    assert tree.parent(tree.of_type("numbered_paragraph")[1]) is tree.at["sec_2.1"]


def test_the_next_point_may_open_a_page_after_a_full_line(read):
    sheet = Sheet().write("It shall name:", "1.")
    sheet.put(f"(a) {LONG.lower()}or", LEFT + 28, sheet.y)
    sheet.turn().put("(b) the owner.", LEFT + 28, sheet.y)
    assert read(sheet).provisions["para_1__point_b"] == "the owner."
