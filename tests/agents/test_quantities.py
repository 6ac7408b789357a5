import pytest

from pergamum.agents.quantities import key_dates, thresholds
from pergamum.profiles.lexicon import load_lexicon


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "not later than 72 hours after it", [("at_most", 72, "hour")]),
        ("en", "within twenty-one working days", [("at_most", 21, "working day")]),
        ("en", "within thirty (30) days", [("at_most", 30, "day")]),
        ("en", "up to EUR 20 000 000 or 4 %", [("at_most", 2e7, "EUR"), ("equal", 4, "%")]),
        ("en", "more than €1.5 million", [("more_than", 1.5e6, "EUR")]),
        ("en", "no fewer than 1,250 seasonal workers", [("at_least", 1250, "seasonal workers")]),
        ("en", "no air colder than -25 °C", [("less_than", -25, "°C")]),
        ("en", "loads not heavier than 20 kg", [("at_most", 20, "kg")]),
        ("en", "15% or more of it", [("at_least", 15, "%")]),
        ("en", "it shouldn't be more than 3.3V", [("at_most", 3.3, "V")]),
        ("en", "below 100 g CO2e/kWh", [("less_than", 100, "gCO2e/kWh")]),
        ("en", "at least every three years", [("at_most", 3, "year")]),
        (
            "en",
            "below -5 °C and ≥ 0.125 bar",
            [("less_than", -5, "°C"), ("at_least", 0.125, "bar")],
        ),
        ("en", "at least one of Articles 3 to 5 of Directive 95/46", []),
        ("en", "over 2030 targets, under 3 May 2031 rules", []),
        ("de", "höchstens 1.500,5 Tonnen", [("at_most", 1500.5, "t")]),
        ("fr", "au moins deux ans", [("at_least", 2, "year")]),
    ],
)
def test_a_threshold_has_a_comparator_a_value_and_a_unit(language, text, expected):
    found = list(thresholds(text, load_lexicon().language(language)))
    assert [(one.comparator, one.value, one.unit) for one in found] == expected
    assert all(one.text in text for one in found)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "from 25 May 2031 until 2040", [("from", "2031-05-25"), ("until", "2040")]),
        ("en", "no later than March 3, 2031", [("by", "2031-03-03")]),
        (
            "en",
            "before 2031-02-01 or after June 2032",
            [("before", "2031-02-01"), ("after", "2032-06")],
        ),
        ("en", "the Directive of 24 October 1995", []),
        ("en", "by 2000 tonnes, by 31 February 2031", []),
        ("de", "ab dem 1. März 2031", [("from", "2031-03-01")]),
        ("fr", "au plus tard le 1er août 2031", [("by", "2031-08-01")]),
    ],
)
def test_a_date_counts_with_the_word_that_marks_it(language, text, expected):
    found = key_dates(text, load_lexicon().language(language))
    assert [(one.role, one.date) for one in found] == expected
