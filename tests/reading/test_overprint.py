import pytest
from reportlab.lib.colors import Color

from tests.pdfs import LEFT, TOP, Sheet


def test_a_low_subscript_stays_with_its_word(read):
    sheet = Sheet()
    end = sheet.put("2", sheet.put("The limit for CO", LEFT, TOP), TOP + 5, size=8)
    sheet.put("applies to each site for", end + 3, TOP)
    sheet.put("the whole year.", LEFT, TOP + 12)
    assert "CO2 applies to each site for the whole year." in " ".join(read(sheet).text.split())


@pytest.mark.parametrize(("alpha", "is_covered"), [(1, True), (0.3, False)])
def test_words_under_an_opaque_box_are_hidden(read, alpha, is_covered):
    sheet = Sheet()
    start = sheet.put("The informant is ", LEFT, TOP)
    end = sheet.put("Ann Other", start, TOP)
    sheet.put(" of Leeds.", end, TOP)
    sheet.fill(start, TOP - 9, end, TOP + 3, Color(0, 0, 0, alpha))
    tree = read(sheet)
    assert ("Ann Other" not in tree.text) == is_covered
    assert (("hidden_text", None) in tree.findings) == is_covered
