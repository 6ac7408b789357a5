import json

from pergamum.domain.extraction import Reading
from pergamum.reading.conflicts.checks import check
from tests.pdfs import Sheet
from tests.reading.candidates.files import (
    PROVISIONS,
    image_of,
    lying_pdf,
    numbered,
    paste,
    tagged_pdf,
)
from tests.reading.conflicts.readings import codes, material, picked


def blocks(candidate):
    return [(block["kind"], block["text"]) for block in json.loads(candidate.data)["blocks"]]


def test_tags_give_their_own_order_and_leave_artefacts_out(compare):
    tree, candidates = compare(tagged_pdf())
    expected = [("heading", "Scope"), ("text", "Water is metered at each site.")]
    assert blocks(candidates[Reading.STRUCTURE_TREE]) == expected
    assert not material(tree.extraction)


def test_a_ruled_table_is_read_by_camelot(compare):
    sheet = Sheet()
    sheet.grid((("Site", "Use"), ("North", "12"), ("South", "30")), 100, 200)
    tree, candidates = compare(sheet.pdf())
    rows = [text for _, text in blocks(candidates[Reading.TABLES])]
    assert rows == ["Site\tUse", "North\t12", "South\t30"]
    assert not material(tree.extraction)


def test_running_heads_are_settled_by_policy(compare):
    sheet = Sheet()
    for number, text in enumerate(PROVISIONS, 1):
        sheet.put(f"Water Standard, page {number}", 72, 40)
        sheet.write(text, f"{number}.").turn()
    tree, _ = compare(sheet.pdf())
    assert [(one.code, one.material) for one in tree.extraction.conflicts] == [
        ("page_furniture", False)
    ]


def test_a_space_that_leaves_ink_is_a_finding_without_ocr(read, saved):
    for lies, expected in (({",": " "}, ["suspect_font"]), ({}, [])):
        data = lying_pdf(lies)
        assert codes(check(read(data).extraction, saved(data))) == expected


def test_one_conflict_repairs_every_glyph_that_ocr_identifies(compare, tesseract):
    tree, _ = compare(lying_pdf({",": " ", "q": "\ufffd"}), tesseract)
    (conflict,) = material(tree.extraction)
    assert (conflict.code, conflict.recommended) == ("suspect_font", Reading.OCR)
    assert picked(tree.extraction, Reading.OCR) == list(PROVISIONS)


def test_a_pictures_words_are_offered_unless_the_text_has_them(compare, tesseract):
    sheet, other = numbered(), "Permits are renewed by the river authority each spring"
    paste(sheet, image_of(Sheet().write(PROVISIONS[0]), 120), top=250)
    paste(sheet, image_of(Sheet().write(other), 120), top=500)
    tree, _ = compare(sheet.pdf(), tesseract)
    (conflict,) = material(tree.extraction)
    assert (conflict.code, conflict.places[0].readings[Reading.OCR]) == ("image_text", other)
    assert "duplicated_image_text" in codes(tree.extraction)


def test_the_clean_gdpr_asks_for_little_and_its_tags_are_set_aside(compare, corpus):
    tree, _ = compare((corpus / "acts/gdpr-en.pdf").read_bytes())
    findings = [one for one in check(tree.extraction).ast.findings if one.severity != "info"]
    assert len(material(tree.extraction)) + len(findings) <= 10
    assert codes(tree.extraction).count("useless_candidate") == 1


def test_the_lost_commas_of_esrs_1_are_a_finding(read, corpus):
    path = corpus / "esrs/esrs-1-2023-07.pdf"
    extraction = read(path.read_bytes()).extraction
    assert "suspect_font" in codes(check(extraction, path))
    assert "suspect_font" in codes(check(extraction))
