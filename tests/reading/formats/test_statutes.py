"""Statutes in the British manner, judgments, licences and manuals."""

import pytest


def page(*blocks):
    return "".join(one if one.startswith(("<p", "<h")) else f"<p>{one}</p>" for one in blocks)


@pytest.mark.parametrize("gap", [" ", "—"])
def test_a_section_runs_into_its_first_subsection(read, gap):
    blocks = ("<h2>Dogs</h2>", f"1.{gap}(1) Dogs bark.", "(2) They sleep.", "<h2>Cats</h2>")
    tree = read("act.html", page(*blocks, f"2.{gap}(1) “Cat” means a pet.", "(2) It purrs."))
    assert tree.provisions == {
        "para_1": "",
        "para_1__point_1": "Dogs bark.",
        "para_1__point_2": "They sleep.",
        "para_2": "",
        "para_2__point_1": "“Cat” means a pet.",
        "para_2__point_2": "It purrs.",
    }
    assert not tree.findings


def test_a_bold_section_does_not_continue_the_subsections_before_it(read):
    blocks = ["<b>1. Dogs</b>", "(1) They bark.", "<b>2. Cats</b>", "(1) They purr."]
    blocks += ["<b>2AB. Fish</b>", "(1) They swim.", "<b>2quat. Eels</b>", "(1) They hide."]
    tree = read("act.html", page(*blocks))
    assert list(tree.provisions) == [f"sec_{one}__para_1" for one in ("1", "2", "2ab", "2quat")]


def test_a_capital_marks_an_inserted_point(read):
    blocks = ("1. Count—", "(a) dogs;", "(aA) wolves—", "(i) grey;", "(iA) red;", "(b) cats.")
    tree = read("act.html", page(*blocks))
    assert tree.provisions["para_1__point_aa__point_ia"] == "red;"
    assert not tree.findings


def test_a_point_opens_with_its_own_first_point_only_if_a_second_comes(read):
    tree = read("act.html", page("1. Count—", "(a) (i) dogs;", "(ii) cats;", "(b) (i) is void."))
    assert tree.provisions["para_1__point_a__point_i"] == "dogs;"
    assert tree.provisions["para_1__point_b"] == "(i) is void."


def test_closing_words_keep_their_subsection_open(read):
    blocks = ("1. (1) A keeper who—", "(a) starves a dog, or", "(b) beats it,", "is liable—")
    tree = read("act.html", page(*blocks, "(i) to a fine, or", "(ii) to a ban.", "(2) It lapses."))
    assert list(tree.provisions)[-2:] == ["para_1__point_1__point_ii", "para_1__point_2"]


def test_a_hanging_indent_shows_whose_the_closing_words_are(read):
    point = '<p style="margin-left:{}pt;text-indent:-18pt">{}</p>'.format
    closing = '<p style="margin-left:18pt">Keepers sign the count.</p>'
    tree = read("act.html", page(point(18, "1. Count:"), point(36, "(a) dogs."), closing))
    assert tree.parent(tree.nodes[-1]) is tree.at["para_1"]


def test_a_captioned_clause_holds_the_paragraphs_after_it(read):
    blocks = ("1. Use of the Well.", "You may draw if:", "a) you pay.", "2. Closing the Well.")
    tree = read("licence.txt", "\n\n".join((*blocks, "We may close it if:", "a) it is dry.")))
    assert list(tree.provisions) == ["para_1", "para_1__point_a", "para_2", "para_2__point_a"]


def test_prose_after_the_last_step_is_not_part_of_it(read):
    tree = read("manual.txt", "1. Open Settings\n\n2. Click Save\n\nThe lamp now turns green.")
    assert tree.parent(tree.nodes[-1]).node_type == "document"


def test_numerals_count_headings_and_an_initial_does_not(read):
    blocks = ("<h2>I. Facts</h2>", "1. It rained.", "<h2>II. Reasons</h2>", "1. It was wet.")
    tree = read("judgment.html", page(*blocks, "<h2>A. Smith dissenting</h2>", "It was dry."))
    assert list(tree.provisions) == ["sec_i__para_1", "sec_ii__para_1"]
    assert tree.texts("heading") == ["Facts", "Reasons", "A. Smith dissenting"]


def test_the_heading_of_an_aside_does_not_end_its_section(read):
    blocks = ("<h3>2. Pumps</h3>", "<h4>2.1. Use</h4>", "Prime it.", "<h3>Tip</h3>", "Be quick.")
    tree = read("manual.html", page(*blocks, "<h4>2.2. Care</h4>", "Oil it."))
    assert tree.parent(tree.at["sec_2.2"]) is tree.at["sec_2"]


def test_a_bold_remark_in_brackets_is_no_heading(read):
    tree = read("act.html", page("<b>Wells Act</b>", "<b>(Text for the islands)</b>", "Dig."))
    assert tree.texts("heading") == ["Wells Act"]


def test_wrapped_text_parts_before_an_article_and_not_before_a_reference(read):
    lines = (
        *("Article 1", "1. The keeper of a well shall draw no more than is set out in Section"),
        *("2.1 of the permit, and shall write down each day how much was drawn.", "Article 2"),
        "1. The keeper shall send that record to the council in every spring.",
    )
    tree = read("act.txt", "\n".join(lines))
    assert list(tree.provisions) == ["art_1", "art_1__para_1", "art_2", "art_2__para_1"]
    assert "Section 2.1 of the permit" in tree.provisions["art_1__para_1"]
