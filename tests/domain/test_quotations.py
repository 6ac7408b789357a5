import pytest

from pergamum.domain.quotations import is_made_of, occurrences

TEXT = "The keeper’s log is unlawful\n(a) if kept in a café – or lost. 水位を読む"


@pytest.mark.parametrize(
    ("quote", "found"),
    [
        ("the keeper's  log", ["The keeper’s log"]),
        ("unlawful (a) if", ["unlawful\n(a) if"]),
        ("cafe\u0301 - or", ["café – or"]),
        ("位を", ["位を"]),
        ("lawful", []),
        ("log is not unlawful", []),
        (".*", []),
    ],
)
def test_only_spacing_case_and_the_style_of_marks_may_differ(quote, found):
    assert [TEXT[start:end] for start, end in occurrences(quote, TEXT)] == found


@pytest.mark.parametrize("quote", ["EUR 2 000", "000 000", "25 °C", "5 m", "and 1"])
def test_a_part_of_a_number_is_no_quotation(quote):
    text = "At least EUR 2 000 000, at -25 °C and 1.5 m."
    assert occurrences(quote, text) == []
    assert all(occurrences(whole, text) for whole in ("EUR 2 000 000", "-25 °C", "1.5 m"))


@pytest.mark.parametrize(
    ("statement", "holds"),
    [
        ("The keeper shall not: open the gate", True),
        ("open the gate at night", True),
        ("The keeper shall pay me", False),
        ("The keeper shall open the gate", False),
        ("open the gate, and the keeper shall", False),
    ],
)
def test_a_statement_is_made_of_its_lead_in_and_its_point(statement, holds):
    assert is_made_of(statement, ["The keeper shall not:"], "open the gate at night.") == holds
