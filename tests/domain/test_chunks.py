import pytest
from pydantic import ValidationError

from pergamum.domain.chunk_plans import ChunkPlan, ChunkSpan
from pergamum.domain.chunks import render
from pergamum.domain.documents import reading_text
from pergamum.domain.errors import Invalid
from pergamum.domain.measuring import measure
from pergamum.domain.overrides import ChunkChange, affected, changed, spliced
from tests.agents.builders import outline

AST = outline("<heading> Gates", " 1. Record:", "  (a) levels 💧;", "  (b) flows.", " 2. Sign it.")
PLAN = ChunkPlan(chunks=[ChunkSpan(first=0, last=3), ChunkSpan(first=4, last=4)])


def overridden(plan=PLAN, *, ast=AST, sequence, **override):
    change = ChunkChange(**override)
    old = affected(plan, sequence, change)
    return spliced(plan, old, changed(measure(ast), old, change, 100))


def test_a_chunk_has_both_an_address_and_exact_offsets():
    first, second = render(AST, PLAN)
    assert reading_text(AST.nodes)[second.offset.start : second.offset.end] == "2. Sign it."
    assert first.addresses == ("para_1", "para_1__point_a", "para_1__point_b")
    assert (first.heading_path, first.paragraph_range) == (("Gates",), ("1", "1"))


def test_a_split_repeats_the_lead_in_and_a_merge_undoes_it():
    split = overridden(operation="split", sequence=1, at=3)
    assert render(AST, split)[1].context == "1. Record:"
    assert overridden(split, operation="merge", sequence=1) == PLAN


def test_a_moved_boundary_loses_no_fragment():
    moved = overridden(operation="move_boundary", sequence=1, at=2)
    assert [chunk.positions for chunk in render(AST, moved)] == [(0, 1), (2, 3, 4)]


def test_exclusion_and_class_reach_the_chunk():
    plan = overridden(operation="exclude", sequence=2)
    chunk = render(AST, overridden(plan, operation="reclassify", sequence=2, content_class="note"))[
        1
    ]
    assert (chunk.excluded, chunk.content_class) == (True, "note")


@pytest.mark.parametrize(
    ("override", "complaint"),
    [
        ({"operation": "exclude", "sequence": 3}, "no chunk 3"),
        ({"operation": "merge", "sequence": 2}, "is the last"),
        ({"operation": "split", "sequence": 2, "at": 4}, "only one sentence"),
        ({"operation": "split", "sequence": 1, "at": 4}, "from 1 to 3"),
        ({"operation": "reclassify", "sequence": 1}, "content_class"),
        ({"operation": "move_boundary", "sequence": 1, "at": 4}, "would change nothing"),
    ],
)
def test_an_impossible_override_says_why(override, complaint):
    with pytest.raises(Invalid, match=complaint):
        overridden(**override)


def test_a_plan_cannot_overlap_or_outrun_its_document():
    with pytest.raises(ValidationError, match="begins before"):
        ChunkPlan(chunks=[ChunkSpan(first=0, last=3), ChunkSpan(first=3, last=4)])
    with pytest.raises(Invalid, match="has 5 nodes"):
        render(AST, ChunkPlan(chunks=[ChunkSpan(first=0, last=5)]))


THREE = outline("1. Gates are read. Levels are kept. Flows are not.")
WHOLE = ChunkPlan(chunks=[ChunkSpan(first=0, last=0)])


def test_a_curator_splits_a_paragraph_between_sentences_only():
    split = overridden(WHOLE, ast=THREE, operation="split", sequence=1, at=0, at_char=19)
    head, tail = render(THREE, split)
    assert (head.text, tail.text) == ("1. Gates are read.", "Levels are kept. Flows are not.")
    assert (tail.context, tail.addresses) == ("1. Gates are read.", ("para_1",))
    moved = overridden(split, ast=THREE, operation="move_boundary", sequence=1, at=0, at_char=36)
    assert render(THREE, moved)[1].text == "Flows are not."
    assert overridden(moved, ast=THREE, operation="merge", sequence=1) == WHOLE
    with pytest.raises(Invalid, match="can be 19, 36"):
        overridden(WHOLE, ast=THREE, operation="split", sequence=1, at=0, at_char=26)


def test_no_plan_loses_part_of_a_paragraph_or_begins_in_mid_sentence():
    head = ChunkSpan(first=0, last=0, end_char=26)
    with pytest.raises(ValidationError, match="part of node 0 is in no chunk"):
        ChunkPlan(chunks=[head, ChunkSpan(first=0, last=0, start_char=36)])
    with pytest.raises(Invalid, match="Chunk 2 begins in mid-sentence"):
        render(THREE, ChunkPlan(chunks=[head, ChunkSpan(first=0, last=0, start_char=26)]))


def test_excluded_text_is_repeated_only_as_a_lead_in():
    spans = [
        ChunkSpan(first=0, last=2, excluded=True),
        ChunkSpan(first=3, last=3, context=[1, 2]),
        ChunkSpan(first=4, last=4, context=[1, 3]),
    ]
    _, point, paragraph = render(AST, ChunkPlan(chunks=spans))
    assert (point.context, paragraph.context) == ("1. Record:", "(b) flows.")
