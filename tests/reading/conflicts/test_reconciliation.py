from random import Random

import pytest

from pergamum.domain.documents import Mark
from pergamum.domain.extraction import Reading
from pergamum.reading.candidates.blocks import Block, Transcript
from tests.reading.conflicts.readings import against, codes, material, node, picked, table

TEXT = (
    "The undertaking shall not draw more than 1,500 cubic metres from a “protected” aquifer "
    "in any financial year, and shall keep its permit where an inspector can find it at 20 °C."
)
OTHER = "Each site reports to the river authority before the end of March."


def prose(seed, paragraphs):
    random = Random(seed)
    words = ["".join(random.choices("bcdklmprstaeu", k=6)) for _ in range(400)]
    return [" ".join(random.choices(words, k=40)) + "." for _ in range(paragraphs)]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("1,500", "1,600", "changed_number"),
        ("1,500", "1.500", "changed_number"),
        ("at 20", "at -20", "changed_number"),
        ("shall not", "shall", "changed_negation"),
        ("“protected”", "“unprotected”", "changed_negation"),
        ("shall keep", "may keep", "changed_word"),
        ("The undertaking", "An undertaking", "changed_word"),
        ("year, and", "year and", "changed_punctuation"),
        (" and shall keep its permit where", "", "unconfirmed_text"),
        ("year,", "year, unless the river authority has agreed,", "missing_line"),
    ],
)
def test_what_changes_meaning_is_material_and_can_be_picked(old, new, code):
    theirs = [OTHER, TEXT.replace(old, new)]
    extraction = against([OTHER, TEXT], third_party=theirs)
    assert [(one.code, one.recommended) for one in material(extraction)] == [(code, "layout")]
    assert picked(extraction, Reading.THIRD_PARTY) == theirs
    assert picked(extraction, Reading.LAYOUT) == [OTHER, TEXT]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("year, and", "year , and", "white_space"),
        ("“protected”", '"protected"', "typography"),
        ("financial", "ﬁnancial", "broken_ligature"),
        ("financial", "fi nancial", "broken_ligature"),
        ("financial", "nancial", "broken_ligature"),
        ("inspector", "inspec-\ntor", "line_break_hyphen"),
        ("its permit", "its *permit*", "markup"),
        ("The under", "(a) The under", "markup"),
    ],
)
def test_what_keeps_meaning_is_immaterial(old, new, code):
    extraction = against([TEXT], third_party=[TEXT.replace(old, new)])
    assert [(one.code, one.material) for one in extraction.conflicts] == [(code, False)]


def test_the_vote_goes_against_the_layout_when_the_text_layer_has_the_word():
    extraction = against([TEXT.replace("not ", "")], native_text=[TEXT], structure_tree=[TEXT])
    (conflict,) = material(extraction)
    assert (conflict.recommended, conflict.confidence) == (Reading.NATIVE_TEXT, 0.64)
    assert picked(extraction, Reading.NATIVE_TEXT) == [TEXT]


def test_the_text_layer_is_not_recommended_where_it_would_replace_a_number():
    (conflict,) = material(against([TEXT], native_text=[TEXT.replace("20", "30")]))
    assert (conflict.code, conflict.recommended) == ("changed_number", Reading.LAYOUT)


def test_tags_that_differ_alone_are_outvoted():
    extraction = against([TEXT], native_text=[TEXT], structure_tree=[TEXT.replace("20", "30")])
    assert [(one.code, one.material) for one in extraction.conflicts] == [("outvoted", False)]


def test_a_missing_section_is_an_empty_range():
    texts = prose(1, 6)
    extraction = against(texts[:2] + texts[4:], native_text=texts)
    (conflict,) = material(extraction)
    (place,) = conflict.places
    assert (conflict.code, place.start) == ("missing_section", place.end)
    assert " ".join(picked(extraction, Reading.NATIVE_TEXT)) == " ".join(texts)


def test_footnotes_their_marks_and_a_boxs_caption_are_only_elsewhere():
    body = "Directive 2006/21 of the Council and of the Parliament applies to waste."
    note = "Directive of the Council and of the Parliament on waste from mines."
    mark = Mark(kind="footnote_mark", start=17, end=17, text="13")
    ours = [
        node(body, marks=(mark,)),
        node(note, "footnote", label="13"),
        node(TEXT, "application_requirement", label="AR 7"),
        node("for para. 16 (Counting permits)", "note"),
    ]
    theirs = [body.replace("21", "2113"), "(Counting permits)", TEXT, f"13 {note}"]
    assert not material(against(ours, native_text=[*theirs, "AR 7 for para. 16"]))


def test_two_numbers_that_change_places_in_a_table_are_no_matter_of_order():
    rows = [("Site of the works", "Use"), ("North by the lake", "12"), ("South on the hill", "30")]
    theirs = ["Site of the works Use", "North by the lake 30", "South on the hill 12"]
    conflicts = material(against(table(*rows), third_party=theirs))
    assert [(one.code, len(one.places)) for one in conflicts] == [("changed_number", 1)] * 2


def test_a_candidate_of_another_document_is_one_finding():
    extraction = against(prose(1, 50), third_party=prose(2, 50))
    assert (codes(extraction), extraction.conflicts) == (["unrelated_candidate"], ())


def test_a_candidate_full_of_errors_is_one_finding():
    texts = prose(1, 50)
    extraction = against(texts, third_party=[text.replace(" k", " x") for text in texts])
    assert (codes(extraction), extraction.conflicts) == (["useless_candidate"], ())


def test_a_reading_that_failed_is_noted():
    extraction = against([TEXT], unstructured=Transcript(refusal="reader_timeout"))
    assert codes(extraction) == ["candidate_failed"]


def test_a_word_that_ocr_doubts_is_reported_and_yields_to_a_third_party():
    confidences = tuple(30 if word == "1,500" else 95 for word in TEXT.split())
    seen = Block(text=TEXT, page=1, origin="scan", confidences=confidences)
    ours, theirs = [node(TEXT, page=1)], [TEXT.replace("1,500", "1,800")]
    extraction = against(ours, ocr=[seen], third_party=theirs)
    assert codes(extraction) == ["read_by_ocr", "ocr_uncertainty"]
    assert material(extraction)[0].recommended is Reading.THIRD_PARTY


def test_more_is_asked_of_a_label_than_of_a_word():
    for text, expected in (("T. It applies.", True), ("Then it applies.", False)):
        seen = Block(text=text, page=1, origin="scan", confidences=(74, 95, 95))
        assert ("ocr_uncertainty" in codes(against([node(text, page=1)], ocr=[seen]))) is expected


def test_the_text_layer_has_no_say_on_a_scanned_page():
    seen = Block(text=OTHER, page=2, origin="scan", confidences=(95,) * 12)
    ours = [node(TEXT, page=1), node(OTHER, page=2)]
    assert not material(against(ours, ocr=[seen], native_text=[Block(text=TEXT, page=1)]))


@pytest.mark.parametrize("seed", range(8))
def test_picking_a_candidate_gives_its_text_in_a_long_repetitive_document(seed):
    random, ours = Random(seed), prose(seed, 60) * 3
    theirs = list(ours)
    for index in random.sample(range(0, len(ours), 2), 20):
        words, at = theirs[index].split(), random.randrange(39)
        words[at : min(at + random.randrange(8), 39)] = [f"{index}"] * random.randint(1, 7)
        theirs[index] = " ".join(words)
    extraction = against(ours, third_party=theirs)
    assert " ".join(picked(extraction, Reading.THIRD_PARTY)) == " ".join(theirs)
    assert sum(one.code != "changed_number" for one in material(extraction)) <= 3


def test_an_exponent_on_a_line_of_its_own_is_not_lost_as_a_page_number():
    lines = ("The limit for each site is 40 m", "3", "of water in any one day.")
    blocks = [Block(text=line, page=1, in_margin=True) for line in lines]
    ours = node("The limit for each site is 40 m3 of water in any one day.", page=1)
    assert not material(against([ours], native_text=blocks))
