import json

import pytest
from PIL import Image

from pergamum.domain.extraction import Inspection, Reading, ReadingLimits, Unreadable
from pergamum.reading.sandbox import run
from tests.pdfs import Sheet
from tests.reading.candidates.files import PROVISIONS, encoded, image_of, lying_pdf, numbered, paste

EXPECTED = {f"para_{number}": text for number, text in enumerate(PROVISIONS, 1)}


def unwanted():
    raise AssertionError("Tesseract was asked for")


def inspect(path, **limits):
    task = "candidates.tasks:inspect_image"
    output = run(task, [path], ReadingLimits(**limits), media_type="image/tiff")
    return Inspection.model_validate_json(output)


def test_a_scanned_page_among_others_is_read_by_ocr(compare, tesseract):
    sheet = paste(Sheet(), image_of(numbered())).turn().write("It applies from next year.", "4.")
    tree, candidates = compare(sheet.pdf(), tesseract)
    assert tree.provisions == {**EXPECTED, "para_4": "It applies from next year."}
    blocks = json.loads(candidates[Reading.OCR].data)["blocks"]
    assert all(len(block["confidences"]) == len(block["text"].split()) for block in blocks)
    assert not [conflict for conflict in tree.extraction.conflicts if conflict.material]


def test_text_and_blank_pages_need_no_tesseract(compare):
    _, candidates = compare(numbered().turn().turn().write("The end.").pdf(), unwanted)
    assert list(candidates) == [Reading.NATIVE_TEXT]


def test_an_image_is_blocked_without_the_right_to_ocr(compare):
    tree, candidates = compare(encoded(image_of(numbered())), None, "image/png")
    assert (tree.findings, candidates) == ([("no_text_layer", None)], {})


def test_a_garbled_text_layer_gives_way_to_ocr(compare, tesseract):
    tree, _ = compare(lying_pdf(dict(zip("aeiouy", "bfjpvz", strict=True))), tesseract)
    assert tree.provisions == EXPECTED


def test_a_tiff_is_read_page_by_page_though_skewed_or_turned(compare, tesseract):
    skewed = image_of(numbered()).rotate(1, Image.Resampling.BICUBIC, fillcolor=255)
    sheet, longer = Sheet(), [f"{text} {text}" for text in reversed(PROVISIONS)]
    for number, text in enumerate(longer, 4):
        sheet.write(text, f"{number}.")
    turned = image_of(sheet).rotate(90, expand=True)
    data = encoded(skewed, "TIFF", save_all=True, append_images=[turned])
    tree, _ = compare(data, tesseract, "image/tiff")
    assert list(tree.provisions.values()) == [*PROVISIONS, *longer]
    box = tree.at["para_4"].source_locator.bounding_boxes[0]
    assert (box.pdf_page, box.bottom - box.top > box.right - box.left) == (2, True)


def test_the_language_is_found_and_bullets_are_known(compare, tesseract):
    text = "Die Größe der Fläche ist für die Prüfung nicht von Belang, und das gilt für den Rest."
    sheet = Sheet().write(text).write("Gewässer und Böden", "•").write("Flüsse und Seen", "•")
    ink = image_of(sheet).point(lambda value: 255 - value)
    clear = Image.merge("LA", (Image.new("L", ink.size), ink))
    tree, _ = compare(encoded(clear), tesseract, "image/png")
    assert text in tree.text
    assert len(tree.of_type("list_item")) == 2


def test_inspection_counts_pages_and_names_the_limit_that_is_passed(saved):
    page = Image.new("1", (200, 100))
    path = saved(encoded(page, "TIFF", save_all=True, append_images=[page, page]))
    assert inspect(path).page_count == 3
    with pytest.raises(Unreadable, match="limit is 10,000"):
        inspect(path, pixels=10_000)
    with pytest.raises(Unreadable, match="limit is 2"):
        inspect(path, pages=2)


def test_a_cut_image_is_refused(compare, tesseract):
    with pytest.raises(Unreadable) as refusal:
        compare(encoded(image_of(numbered()))[:2000], tesseract, "image/png")
    assert refusal.value.reason == "damaged_file"


def test_a_later_page_of_an_unknown_compression_is_damage_and_no_crash(saved):
    page, entry = Image.new("1", (8, 8)), b"\x03\x01\x03\0\x01\0\0\0%b"
    data = encoded(page, "TIFF", save_all=True, append_images=[page])
    head, _, tail = data.rpartition(entry % b"\x01")
    with pytest.raises(Unreadable) as refusal:
        inspect(saved(head + entry % b"\xee" + tail))
    assert head
    assert refusal.value.reason == "damaged_file"
