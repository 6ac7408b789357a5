import pytest

from tests.reading.conflicts.readings import against, material

FRAME = "The keeper of the gate writes in the register that {} before the season comes to its end."


def conflicts(ours, theirs):
    """The same difference, in each of two paragraphs."""
    texts = [
        [f"{zone}: {FRAME.format(one)}" for zone in ("North", "South")] for one in (ours, theirs)
    ]
    found = material(against(texts[0], third_party=texts[1]))
    return [(one.code.removeprefix("changed_"), len(one.places)) for one in found]


@pytest.mark.parametrize(
    ("ours", "theirs", "each"),
    [
        ("100 boats passed", "700 boats passed", ["number"]),
        ("five boats passed", "six boats passed", ["number"]),
        ("it rose 1.5 metres", "it rose 15 metres", ["number"]),
        ("it rose 1.500 metres", "it rose 1,500 metres", ["number"]),
        ("it rose 5% today", "it rose 5 today", ["number"]),
        ("it shall open", "it shall not open", ["negation"]),
        ("12 or 30 passed", "13 or 31 passed", ["number", "number"]),
        ("it shall pass 12 boats", "it shall not pass 21 boats", ["negation", "number"]),
    ],
)
def test_each_changed_number_or_negation_is_a_conflict_of_its_own(ours, theirs, each):
    assert conflicts(ours, theirs) == [(code, 1) for code in sorted(each * 2)]


def test_other_differences_of_one_kind_stay_together():
    assert conflicts("boats passed", "barges passed") == [("word", 2)]
