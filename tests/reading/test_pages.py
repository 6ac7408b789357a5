import re

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from tests.pdfs import BOLD, HEIGHT, LEFT, REGULAR, RIGHT, Sheet, struck_pdf

PROSE = "The undertaking shall say how much water it draws and where that water goes after use. "


def test_a_paragraph_runs_on_past_footers_and_headers(read):
    sheet = Sheet()
    for page, text in enumerate((PROSE + "It\nshall also name", "its wells.", "The end."), 1):
        sheet.put("WS 1 Water Use", LEFT, 40)
        sheet.put(f"Page {page} of 3", LEFT, 800)
        sheet.write(text, {1: "1.", 3: "2."}.get(page, ""), left=LEFT + 28 * (page == 2)).turn()
    tree = read(sheet)
    assert tree.provisions["para_1"] == PROSE + "It shall also name its wells."
    assert [box.pdf_page for box in tree.at["para_1"].source_locator.bounding_boxes] == [1, 2]
    assert tree.extraction.coverage.furniture == 3 * len("WS1WaterUsePage1of3")


def test_like_provisions_at_the_top_of_each_page_are_no_furniture(read):
    sheet = Sheet()
    for number in range(1, 5):
        sheet.y = 60
        sheet.write(f"Article {number}").write("It shall report.", "1.").turn()
    assert read(sheet).extraction.coverage.furniture == 0


def test_contents_are_kept_but_are_neither_headings_nor_provisions(read):
    sheet = Sheet().heading("Contents")
    for number, title in enumerate(("Scope", "Wells", "Pipes"), 1):
        sheet.write(f"{title} {'.' * 60} 2", f"{number}.", font=BOLD)
    tree = read(sheet.turn().heading("Scope").write(PROSE, "1."))
    assert list(tree.provisions) == ["para_1"]
    assert tree.texts("heading") == ["Scope"]
    assert {node.semantic_role for node in tree.of_type("list_item")} == {"non_content"}


def test_a_footnote_mark_leaves_the_text_and_the_note_hangs_under_its_caller(read):
    sheet = Sheet()
    sheet.put("1.", LEFT, 100)
    end = sheet.put("Give the volume in m", 100, 100)
    end = sheet.put("3", end, 96, size=6)
    end = sheet.put(" under Directive 2006/21", end, 100)
    sheet.put("3", end, 96, size=6)
    sheet.y = 130
    sheet.write(PROSE * 2, "2.").rule(LEFT, 740, 200, 740)
    sheet.put(" As amended.", sheet.put("3", LEFT, 752, size=5), 755, size=8)
    tree = read(sheet)
    assert tree.provisions["para_1"] == "Give the volume in m3 under Directive 2006/21"
    assert [note.line for note in tree.children(tree.at["para_1"])] == ["3 As amended."]


@pytest.mark.parametrize(
    ("broken", "elsewhere", "joined"),
    [
        ("under-\ntaking", "undertaking", "undertaking"),
        ("sector-\nagnostic", "sector-agnostic", "sector-agnostic"),
        ("short-\nand long-term", "plans", "short- and long-term"),
        ("non-\nEU", "plans", "non-EU"),
    ],
)
def test_a_hyphen_at_a_line_end_follows_the_documents_own_spelling(read, broken, elsewhere, joined):
    tree = read(Sheet().write(f"See the {broken} here.", "1.").write(f"The {elsewhere} too.", "2."))
    assert tree.provisions["para_1"] == f"See the {joined} here."


def test_two_columns_are_read_one_after_the_other(read):
    sheet = Sheet().heading("A title that is wide enough to lie across both of the columns")
    top = sheet.y
    for left, labels in ((LEFT, "12"), (310, "34")):
        sheet.y = top
        for label in labels:
            sheet.write(PROSE * 2, f"{label}.", left=left, right=left + 213)
    assert read(sheet).provisions == {f"para_{n}": (PROSE * 2).strip() for n in "1234"}


def test_struck_words_are_left_out_and_raise_a_conflict(read):
    tree = read(struck_pdf())
    (conflict,) = tree.extraction.conflicts
    assert tree.provisions["para_2"] == "The undertaking shall disclose its suppliers."
    assert (conflict.address, conflict.pdf_page) == ("para_2", 2)
    assert "shall not disclose" in conflict.candidates["native_text"]
    assert "not" not in conflict.candidates[conflict.recommended]
    assert tree.extraction.coverage.in_findings == 3


def test_a_paragraph_struck_whole_is_no_provision(read):
    sheet = Sheet().write(PROSE, "1.")
    sheet.rule(
        LEFT, sheet.y - 3, sheet.put("2. It shall name its wells.", LEFT, sheet.y), sheet.y - 3
    )
    tree = read(sheet)
    assert list(tree.provisions) == ["para_1"]
    (place,) = tree.extraction.conflicts[0].places
    assert place.readings == {"layout": "", "native_text": " 2. It shall name its wells."}


def test_an_underline_strikes_nothing(read):
    sheet = Sheet()
    sheet.rule(LEFT, sheet.y + 1.5, 200, sheet.y + 1.5)
    assert read(sheet.write(PROSE, "1.")).extraction.conflicts == ()


def test_a_watermark_is_furniture(read):
    sheet = Sheet()
    for number in (1, 2):
        sheet.write(PROSE, f"{number}.").canvas.rotate(45)
        sheet.put("DRAFT", 400, HEIGHT - 100, size=60)
        sheet.turn()
    assert "DRAFT" not in read(sheet).text


def test_a_box_lies_around_its_text(read):
    (box,) = read(Sheet().write(PROSE * 2, "1.")).at["para_1"].source_locator.bounding_boxes
    assert box.left == LEFT
    assert 400 < box.right <= RIGHT
    assert 80 < box.top < 90 < 103 < box.bottom < 110


def test_pages_without_text_are_findings(read):
    assert read(Sheet().write(PROSE, "1.").turn().turn()).findings == [("page_without_text", None)]
    (finding,) = read(Sheet().turn()).extraction.ast.findings
    assert (finding.code, finding.severity) == ("no_text_layer", "blocking")


def test_a_page_that_cannot_be_loaded_blocks_and_the_others_are_read(read):
    data = Sheet().write(PROSE, "1.").turn().write(PROSE, "2.").pdf()
    tree = read(re.sub(rb"(/Kids \[ \d+ 0 R )\d", rb"\g<1>0", data))
    (finding,) = tree.extraction.ast.findings
    assert (finding.code, finding.severity, finding.locator.pdf_page) == (
        "page_failed",
        "blocking",
        2,
    )
    assert list(tree.provisions) == ["para_1"]


def test_a_range_of_numbers_that_a_line_breaks_gets_no_space(read):
    assert "pages 12–14." in read(Sheet().write("See pages 12–\n14.", "1.")).text


def test_a_word_that_is_letter_spaced_and_kerned_stays_whole(read):
    sheet = Sheet()
    sheet.canvas.setFont(REGULAR, 10)
    end = LEFT
    for piece in ("1. Wat", "er use"):
        sheet.canvas.drawString(end, 700, piece, charSpace=1.5)
        end += stringWidth(piece, REGULAR, 10) + 1.5 * len(piece) + 0.3
    assert read(sheet).provisions == {"para_1": "Water use"}
