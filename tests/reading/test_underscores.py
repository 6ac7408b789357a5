from tests.pdfs import LEFT, TOP, Sheet


def typeset(text, depth=-0.2):
    """At 10 points, with each underscore as the rule that TeX draws."""
    sheet, x = Sheet(), LEFT
    for index, piece in enumerate(text.split("_")):
        if index:
            sheet.rule(x + 0.6, TOP + depth, x + 3.6, TOP + depth)
            x += 3.6 if not piece else 4.2
        x = sheet.put(piece, x, TOP)
    return sheet


def test_a_short_rule_on_the_baseline_is_an_underscore(read):
    text = "Call pump_water_now or _drain before __init__ returns."
    assert read(typeset(text)).texts("paragraph") == [text]


def test_a_short_rule_below_the_baseline_or_apart_from_words_is_none(read):
    assert "_" not in read(typeset("Call pump_water.", depth=1.2)).text
    assert "_" not in read(typeset("Sign here  _  please.")).text


def test_a_short_rule_under_a_letter_is_none(read):
    sheet = Sheet()
    sheet.put("Part I applies.", LEFT, TOP)
    sheet.rule(LEFT + 21, TOP, LEFT + 24, TOP)
    assert read(sheet).texts("paragraph") == ["Part I applies."]
