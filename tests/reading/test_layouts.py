"""Ways of setting an act that the Official Journal and its translators have."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.pdfs import LEFT, REGULAR, RIGHT, TOP, Sheet

FULL = "The keeper of a flock shall count all of the ewes that graze on the common land under"
HALF = "The keeper shall count the ewes on the land"


def fill(sheet, text, left, right=RIGHT):
    """One justified line."""
    words = text.split()
    gap = (right - left - stringWidth("".join(words), REGULAR, 10)) / (len(words) - 1)
    for word in words:
        left = sheet.put(word, left, sheet.y) + gap
    sheet.y += 13


def spaced_paragraphs(count=6):
    sheet = Sheet()
    for number in range(1, count + 1):
        fill(sheet, f"{number}. {FULL}", LEFT)
        sheet.write("this paragraph.")
    return sheet


@pytest.mark.parametrize(
    ("end", "wrapped"), [("point", "d) of the rule."), ("lit.", "a) of it."), ("", "8. of it.")]
)
def test_a_reference_that_wraps_to_the_margin_is_no_label(read, end, wrapped):
    sheet = spaced_paragraphs()
    fill(sheet, f"7. {FULL} {end}", LEFT)
    tree = read(sheet.write(wrapped).write("8. The end."))
    assert tree.provisions["para_7"].endswith(wrapped)
    assert len(tree.provisions) == 8


def test_a_year_on_a_last_line_does_not_take_the_next_paragraph(read):
    sheet = spaced_paragraphs()
    fill(sheet, f"7. {FULL} no.", LEFT)
    sheet.put("1992.", LEFT, sheet.y)
    sheet.y += 13
    tree = read(sheet.heading("Article 2").write("1. Rams are kept apart."))
    assert tree.provisions["para_7"].endswith("1992.")
    assert "art_2__para_1" in tree.provisions


def test_words_under_the_label_of_a_short_point_close_the_list(read):
    sheet = spaced_paragraphs().write("Where a keeper has:", "7.")
    sheet.write("ewes, or", "(a)", left=LEFT + 28).write("rams,", "(b)", left=LEFT + 28)
    tree = read(sheet.write("he shall count them.", left=LEFT + 28))
    assert tree.provisions["para_7__point_b"] == "rams,"
    assert tree.parent(tree.of_type("paragraph")[-1]) is tree.at["para_7"]


def two_columns(sheet, left_lines, right_lines):
    for left, lines in ((LEFT, left_lines), (310, right_lines)):
        sheet.y = TOP
        for indent, text in lines:
            if len(text) > 30:
                fill(sheet, text, left + indent, left + 213)
            else:
                sheet.write(text, left=left + indent)
    return sheet


def test_a_sentence_at_the_top_of_a_left_column_goes_on_with_the_paragraph(read):
    prose = [(0, HALF)] * 6
    sheet = two_columns(Sheet(), [(0, f"1. {HALF}"), *prose], [*prose, (0, f"{HALF}.")])
    tree = read(sheet.turn().write("So shall his son.").write("2. The end."))
    assert tree.provisions["para_1"].endswith("land. So shall his son.")


def test_closing_words_in_the_next_column_belong_to_the_paragraph(read):
    point = [(20, HALF)] * 6
    left = [(0, "1. Each year:"), (0, f"(a) {HALF}"), *point, (20, "in May.")]
    right = [(0, HALF)] * 6 + [(0, "in June.")]
    tree = read(two_columns(Sheet().heading("Article 1").turn(), left, right))
    assert tree.parent(tree.of_type("paragraph")[-1]) is tree.at["art_1__para_1"]


def test_a_label_may_touch_a_quotation_mark(read):
    tree = read(Sheet().write("1) ‘ewe’ means a sheep;").write("1a)‘ram’ means another."))
    assert tree.provisions["para_1a"] == "‘ram’ means another."


def test_a_long_label_may_touch_its_text(read):
    tree = read(Sheet().write("1. Count:").write("a) ewes;").write("a-bis)rams."))
    assert tree.provisions["para_1__point_abis"] == "rams."


@pytest.mark.parametrize(
    ("others", "head", "tail", "word"),
    [
        ("non-stop non-native native grazing", "non", "grazing", "non-grazing"),
        ("accept able capable notable portable stable", "accept", "able", "acceptable"),
        ("mails", "e", "mails", "e-mails"),
        ("to one", "one-to", "one", "one-to-one"),
    ],
)
def test_a_word_that_is_printed_once_is_spelt_like_its_kin(read, others, head, tail, word):
    sheet = Sheet().write(f"{FULL} shep-\nherds, and all shepherds say {others}.", "1.")
    tree = read(sheet.write(f"{FULL} {head}-\n{tail} rules.", "2."))
    assert f" {word} rules" in tree.provisions["para_2"]


def test_a_kerned_space_that_is_drawn_apart_parts_two_words(read):
    sheet = Sheet()
    sheet.put("ALPACA", sheet.put("1. LLAMA", LEFT, TOP) + 1.4, TOP)
    assert "LLAMA ALPACA" in read(sheet).text


def test_an_enumeration_that_wraps_after_its_colon_stays_in_the_sentence(read):
    sheet = spaced_paragraphs()
    fill(sheet, f"7. {FULL}", LEFT)
    fill(sheet, f"{FULL} these:", LEFT)
    tree = read(sheet.write("(i) wool, and (ii) milk."))
    assert tree.provisions["para_7"].endswith("these: (i) wool, and (ii) milk.")


def test_an_abbreviation_keeps_its_hyphen_before_a_noun(read):
    sheet = Sheet().write(f"{FULL} shep-\nherds, and all shepherds say so.", "1.")
    assert "EU-Weide" in read(sheet.write(f"{FULL} EU-\nWeide.", "2.")).provisions["para_2"]


def test_a_label_alone_under_the_running_header_is_no_part_of_it(read):
    sheet = Sheet()
    for number, animal in enumerate(("ewes", "rams", "lambs", "goats"), 1):
        sheet.put("Gazette of Lemuria", LEFT, 26, size=8)
        if number > 1:
            sheet.put("(a)", LEFT, 39)
        sheet.write(f"the {animal}.").write(f"Count, as well as the {animal}:", f"{number}.").turn()
    assert read(sheet).provisions["para_2__point_a"] == "the lambs."
