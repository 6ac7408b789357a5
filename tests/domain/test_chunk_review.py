import pytest

from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.chunk_review import concerns_of
from pergamum.domain.measuring import measure
from tests.agents.builders import outline
from tests.agents.tables import table

PROSE = outline(
    "<heading> Gates",
    " 1. Record:",
    "  (a) the level of the water at each gate, at noon and at midnight;",
    "  (b) flows.",
    " <paragraph:non_content> Page 2",
    " Gates are read by the",
    " keeper.",
)


def concerns(ast, **span):
    return list(concerns_of(measure(ast), ChunkSpan(**span), 12))


@pytest.mark.parametrize(
    ("span", "expected"),
    [
        ({"first": 3, "last": 3, "context": [1]}, []),
        ({"first": 3, "last": 3}, ["no_lead_in"]),
        ({"first": 0, "last": 3}, ["over_budget"]),
        ({"first": 0, "last": 3, "excluded": True}, []),
        ({"first": 0, "last": 0}, ["heading_only"]),
        ({"first": 4, "last": 4}, ["empty"]),
        ({"first": 6, "last": 6}, ["mid_sentence"]),
    ],
)
def test_a_chunk_that_cannot_stand_alone_has_a_concern(span, expected):
    assert concerns(PROSE, **span) == expected


def test_a_cut_table_is_a_concern_unless_its_header_is_repeated():
    rows = ["Zone"], ["A"], ["B"]
    plain, headed = table(*rows, headers=0), table(*rows)
    assert concerns(plain, first=2, last=4) == []
    assert concerns(plain, first=6, last=6, context=[2]) == ["cut_table"]
    assert concerns(headed, first=6, last=6, context=[2]) == []
    assert concerns(headed, first=6, last=6) == ["cut_table"]
