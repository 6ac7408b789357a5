from pergamum.domain.chunk_plans import ChunkSpan
from pergamum.domain.chunk_succession import Counterparts, with_decided
from pergamum.domain.measuring import measure
from tests.agents.builders import outline

OLD = measure(outline("9. Read it. Sign it.", "10. List:", " (a) wells;", " (b) dams."))
NEW = measure(
    outline("9. New.", "10. Read it. Sign it.", "11. List:", " (a) wells;", " (b) x", " (c) dams.")
)
SAME = Counterparts(OLD, NEW, {0: 1, 1: 2, 2: 3, 3: 5})


def span(first, last, **more):
    return ChunkSpan(first=first, last=last, **more)


def test_a_chunk_follows_its_words_to_another_place_and_number():
    assert SAME.of(span(0, 0, start_char=12)) == span(1, 1, start_char=13)
    assert SAME.of(span(3, 3, context=[1], excluded=True)) == span(5, 5, context=[2], excluded=True)


def test_a_new_point_or_a_changed_lead_in_makes_another_chunk():
    assert SAME.of(span(1, 3)) is None
    assert Counterparts(OLD, NEW, {3: 5}).of(span(3, 3, context=[1])) is None


def test_decided_chunks_replace_only_proposed_ones_of_exactly_their_text():
    proposed = [span(0, 0), span(1, 1), span(2, 5)]
    halves = [span(1, 1, end_char=13), span(1, 1, start_char=13)]
    assert with_decided(proposed, [*halves, span(2, 3)], NEW) == [span(0, 0), *halves, span(2, 5)]
    assert with_decided(proposed, [span(0, 1)], NEW) == [span(0, 1), span(2, 5)]
