import pytest

from pergamum.domain.quotations import occurrences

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
