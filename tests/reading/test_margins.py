import pytest

from pergamum.domain.extraction import ReadingLimits
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.conflicts.checks import check
from pergamum.reading.isolated import extract
from tests.pdfs import LEFT, TOP, Sheet

PROSE = "The undertaking shall say how much water it draws and where that water goes after use. "


@pytest.mark.parametrize(("x", "every"), [(40, 1), (40, 5), (545, 1)])
def test_a_drafts_line_numbers_are_furniture(read, x, every):
    sheet, baselines = Sheet(), []
    for number in range(1, 6):
        top = sheet.y
        sheet.write(PROSE * 5, f"{number}.")
        baselines += range(round(top), round(sheet.y - 8), 13)
    for count, y in enumerate(baselines, 1):
        if not count % every:
            sheet.put(str(count), x, y, size=8)
    assert read(sheet).provisions == {f"para_{n}": (PROSE * 5).strip() for n in range(1, 6)}


@pytest.mark.parametrize("x", [40, 545])
def test_margin_numbers_that_count_paragraphs_are_their_labels(read, x):
    sheet = Sheet()
    for number in range(1, 7):
        sheet.put(str(number), x, sheet.y)
        sheet.write(PROSE * 3)
    assert read(sheet).provisions == {f"para_{n}": (PROSE * 3).strip() for n in range(1, 7)}


def test_the_numbers_of_a_list_of_short_lines_stay(read):
    sheet = Sheet()
    for number in range(1, 25):
        sheet.put(str(number), LEFT, TOP + 13 * number)
        sheet.put("wells and pipes", LEFT + 30, TOP + 13 * number)
    assert read(sheet).extraction.coverage.furniture == 0


def test_a_title_that_every_page_repeats_is_kept_once_and_a_forms_lines_are_no_heads(read):
    sheet = Sheet()
    for number in range(1, 6):
        sheet.put("Test certificate", LEFT, 50, size=14)
        sheet.write(f"Serial number: {number * 13}").write(f"Total due: {number * 917}").turn()
    tree = read(sheet)
    assert tree.text.count("Test certificate") == 1
    assert not check(tree.extraction).ast.findings


@pytest.mark.parametrize(("text", "y"), [("Page 1", 812), ("Seite 1 von 1", 30)])
def test_the_only_page_loses_its_number(read, text, y):
    sheet = Sheet().write(PROSE)
    sheet.put(text, 280, y)
    assert read(sheet).text.strip() == PROSE.strip()


def test_a_page_number_that_another_candidate_keeps_asks_for_nobody(tmp_path):
    sheet = Sheet().write(PROSE)
    sheet.put("Page 1", 280, 812)
    (tmp_path / "a.pdf").write_bytes(sheet.pdf())
    read = extract(tmp_path / "a.pdf", load_wordbook(), ReadingLimits(), compare=True)
    assert [one.code for one in read.conflicts] == ["page_furniture"]
