import pytest

from pergamum.agents.lineage import propose_lineage
from pergamum.domain.sources import KnownSource

TITLE = "Weir Safety Code, Part 1 (Exposure Draft 2030)"


def known(identifier="PP-SO-1", **changes):
    fields = {"title": TITLE, "publisher": "Tarn Board", "language": "en", "same_bytes": False}
    return KnownSource(source_object_id=identifier, **fields | changes)


@pytest.mark.parametrize(
    ("title", "publisher", "language", "relation", "singly"),
    [
        (TITLE, "Tarn Board", "en", "successor", True),
        ("WEIR SAFETY CODE – Part 1, 2nd edition, 2031", "Tarn Board", "en", "successor", True),
        (TITLE, None, "en", "successor", True),
        ("Weir Safety Code, Part 2", "Tarn Board", "en", "new_source", False),
        (TITLE, "Tarn Board", "de", "new_source", False),
        (TITLE, "Fell Press", "en", "new_source", True),
        (None, "Tarn Board", "en", "new_source", True),
    ],
)
def test_a_successor_shares_title_publisher_and_language(
    title, publisher, language, relation, singly
):
    found = propose_lineage(title, publisher, language, [known()])
    assert (found.value.relation, found.needs_attention) == (relation, singly)


def test_the_same_bytes_outweigh_any_title():
    sources = [known(), known("PP-SO-2", title=None, same_bytes=True)]
    found = propose_lineage(TITLE, "Tarn Board", "en", sources).value
    assert (found.relation, found.source_object_id) == ("duplicate", "PP-SO-2")


def test_acts_that_differ_only_in_number_are_different_sources():
    sources = [known(title="Regulation (EU) 2030/77 on the safety of small weirs and locks")]
    title = "Regulation (EU) 2031/77 on the safety of small weirs and locks"
    assert propose_lineage(title, "Tarn Board", "en", sources).value.relation == "new_source"


def test_two_equal_candidates_are_left_to_the_curator():
    found = propose_lineage(TITLE, "Tarn Board", "en", [known(), known("PP-SO-2")])
    assert (found.needs_attention, found.confidence.score) == (True, 0.5)
