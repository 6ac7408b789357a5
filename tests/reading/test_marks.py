import pytest
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfbase.ttfonts import TTFont

from pergamum.profiles.vocabulary import load_vocabulary
from pergamum.reading.builder import build_extraction
from pergamum.reading.layout import Page, Word
from tests.pdfs import HEIGHT, LEFT, REGULAR, WIDTH, Sheet, struck_pdf
from tests.reading.trees import Tree

START = 100 + stringWidth("It shall name ", REGULAR, 10)
END = START + stringWidth("deep wells", REGULAR, 10)


def sentence(font=REGULAR, colour="black", mode=0, sheet=None):
    """Paragraph 1, in which "deep wells" is set as asked."""
    sheet = sheet or Sheet()
    sheet.put("1.", LEFT, 100)
    sheet.put("It shall name ", 100, 100)
    sheet.canvas.saveState()
    sheet.canvas.setFont(font, 10)
    sheet.canvas.setFillColor(colour)
    sheet.canvas.drawString(START, HEIGHT - 100, "deep wells", mode=mode)
    sheet.canvas.restoreState()
    sheet.put("today.", START + stringWidth("deep wells ", font, 10), 100)
    return sheet


def of_words(*texts):
    words = tuple(Word(text, 72 + 40 * n, 109 + 40 * n, 100, 10) for n, text in enumerate(texts))
    page = Page(1, 595, 842, characters=len("".join(texts)), words=words)
    return Tree(build_extraction([page], load_vocabulary()))


def test_bold_italic_is_strong_and_emphasised(read):
    tree = read(sentence("Helvetica-BoldOblique"))
    assert tree.marks("strong") == tree.marks("emphasis") == [("name", "deep wells", "today.")]


def test_a_bright_patch_behind_words_highlights_them(read):
    sheet = Sheet()
    sheet.fill(START, 91, END, 103, "yellow")
    assert read(sentence(sheet=sheet)).marks("highlighted") == [("name", "deep wells", "today.")]


def test_a_shaded_band_highlights_nothing(read):
    sheet = Sheet()
    sheet.fill(40, 91, 550, 103, "yellow")
    assert read(sentence(sheet=sheet)).marks("highlighted") == []


@pytest.mark.parametrize("setting", [{"colour": "white"}, {"mode": 3}])
def test_words_that_do_not_show_are_left_out_and_reported(read, setting):
    tree = read(sentence(**setting))
    assert tree.provisions == {"para_1": "It shall name today."}
    assert tree.marks("hidden") == [("name", " deep wells", "today.")]
    assert tree.findings == [("hidden_text", "para_1")]


def test_white_words_on_a_dark_ground_are_text(read):
    sheet = Sheet()
    sheet.fill(START, 88, END, 105, "navy")
    assert "deep wells" in read(sentence(colour="white", sheet=sheet)).text


def test_the_invisible_layer_of_a_scan_is_its_text(read):
    sheet = Sheet()
    sheet.picture(0, 0, WIDTH, HEIGHT)
    sheet.canvas.drawString(LEFT, 700, "1. It shall report.", mode=3)
    tree = read(sheet)
    assert tree.provisions == {"para_1": "It shall report."}
    assert (tree.findings, tree.of_type("image")) == ([], [])


def test_underlined_words_in_the_colour_of_struck_ones_are_inserted(read):
    sheet = sentence(colour="red")
    sheet.rule(START, 101.5, END, 101.5)
    sheet.canvas.setFillColor("red")
    sheet.rule(100, 110, sheet.put("Or never.", 100, 113), 110)
    assert read(sheet).marks("inserted") == [("name", "deep wells", "today.")]


def test_a_struck_place_puts_back_what_is_printed(read):
    tree = read(struck_pdf())
    (place,) = tree.extraction.conflicts[0].places
    text = tree.by_id[place.node_id].content.text
    printed = text[: place.start] + place.readings["native_text"] + text[place.end :]
    assert printed == "The undertaking shall not disclose its suppliers."


def test_all_struck_words_are_one_conflict(read):
    sheet = Sheet()
    for number in (1, 2, 3):
        sheet.rule(100, sheet.y - 3, 100 + stringWidth("Never", REGULAR, 10), sheet.y - 3)
        sheet.write("Never report wells.", f"{number}.")
    (conflict,) = read(sheet).extraction.conflicts
    assert [(one.start, one.readings["native_text"]) for one in conflict.places] == [
        (0, "Never ")
    ] * 3


def test_a_footnote_mark_keeps_its_place_and_names_its_note(read):
    sheet = Sheet()
    sheet.put("1.", LEFT, 100)
    end = sheet.put("See the Directive (", 100, 100)
    sheet.put("), as it stands today in all of its parts.", sheet.put("7", end, 96, size=6), 100)
    sheet.put(" As amended.", sheet.put("7", LEFT, 752, size=5), 755, size=8)
    tree = read(sheet)
    assert tree.marks("footnote_mark") == [("Directive", "(7)", ",")]
    assert tree.at["para_1"].content.marks[0].targets == ("fn_7",)


def test_a_hyphen_that_only_breaks_a_line_is_kept_in_a_mark(read):
    tree = read(Sheet().write("See the under-\ntaking here.", "1.").write("An undertaking.", "2."))
    assert tree.marks("line_break_hyphen") == [("under", "-", "taking")]


def test_a_soft_hyphen_is_kept_in_a_mark():
    assert of_words("An", "under\xadtaking").marks("line_break_hyphen") == [
        ("under", "\xad", "taking")
    ]


def test_a_consolidated_acts_change_marks_are_not_its_words():
    tree = of_words("Name", "►", "M1", "wells", "◄", "today.")
    assert tree.text == "Name wells today.\n"
    assert tree.marks("change_mark") == [("Name", "► M1", "wells"), ("wells", "◄", "today.")]


def test_ligatures_are_their_letters(read):
    pdfmetrics.registerFont(TTFont("Vera", "Vera.ttf"))
    tree = read(Sheet().write("The \ufb01rst \ufb02ow.", "1.", font="Vera"))
    assert tree.provisions == {"para_1": "The first flow."}


def test_an_accent_that_is_drawn_apart_joins_its_letter(read):
    sheet = Sheet()
    end = sheet.put("1. Ask Herv", LEFT, 100)
    sheet.put("´", end + 1, 100)
    sheet.put("e for `it`.", end, 100)
    assert read(sheet).provisions == {"para_1": "Ask Hervé for `it`."}
