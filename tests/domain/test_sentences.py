from itertools import pairwise

import pytest

from pergamum.domain.sentences import abridged, point_starts, sentence_starts, shortened


def pieces(text, starts):
    return [text[start:end].strip() for start, end in pairwise([0, *starts(text), len(text)])]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It follows Article 6.", "The keeper reads it."],
        ["It is “closed.”", "(It was open.)", "Why?", "“Nobody” knows."],
        ["Gauges, e.g. Venturi meters, are read by Dr. Weir of Acme Ltd. Dublin."],
        ["See Art. 5 and No. 7 of the U.S. Code, by J. Smith et al. Press."],
        ["It is read (as in Table 2. Levels) at noon.", "Nothing else is."],
        ["It opens (once.", "It closes twice."],
        ["Sie gilt ab dem 3. Werktag und endet 25. Mai 2031.", "Über z. B. Wehre sagt sie nichts."],
        ["It holds: 1. Levels, 2. Flows."],
        ["Η στάθμη μετριέται.", "Το νερό ρέει."],
        ["水位を読む。", "流量を記録する。"],
    ],
)
def test_text_is_cut_at_sentences_and_nowhere_else(sentences):
    assert pieces(" ".join(sentences), sentence_starts) == sentences


@pytest.mark.parametrize(
    "points",
    [
        ["It lists:", "wells;", "dams (high; low); and", "weirs."],
        ["It lists (a) wells;", "(b) dams."],
        ["Kinds", "• Wells", "• Dams"],
        ["It rose; nobody saw it."],
    ],
)
def test_a_list_within_a_sentence_is_cut_at_its_points(points):
    assert pieces(" ".join(points), point_starts) == points


def test_a_long_lead_in_keeps_its_label_and_what_introduces_the_points():
    assert shortened("4.", "It is so. " * 30 + "It shall list:") == "4. … It shall list:"
    brief = abridged("4. The keeper shall " + "duly " * 40 + "list these:")
    assert brief.startswith("4. The keeper shall")
    assert brief.endswith("list these:")
    assert len(brief.split()) == 25
