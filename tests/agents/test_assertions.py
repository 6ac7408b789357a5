import pytest

from pergamum.agents.assertions import propose_assertions
from pergamum.domain.documents import reading_text
from pergamum.profiles.lexicon import load_lexicon
from tests.agents.builders import outline


def propose(*lines, language="en"):
    ast = outline(*lines)
    found = propose_assertions(ast, load_lexicon(), language)
    for suggestion in found:
        assert suggestion.evidence[0].position == suggestion.value.position
        for one in suggestion.evidence:
            assert ast.nodes[one.position].is_fragment
            assert reading_text(ast.nodes)[one.span.start : one.span.end] == one.quote
    return found


def kinds(*lines, **options):
    return [(one.value.position, one.value.kind) for one in propose(*lines, **options)]


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "The keeper shall log risks that may arise.", ["requirement"]),
        ("en", "The keeper shall not open it.", ["prohibition"]),
        ("en", "No keeper shall sleep.", ["prohibition"]),
        ("en", "The keeper shall not be required to swim.", ["permission"]),
        ("en", "The keeper shall log it and may add a note.", ["requirement", "permission"]),
        (
            "en",
            "Gates should be oiled, e.g. Gate 4. They must shut.",
            ["recommendation", "requirement"],
        ),
        ("en", "‘Weir’ means a barrier, which may be low.", ["definition"]),
        ("en", "Floods may cause damage.", []),
        ("en", "The code dates from 3 May 2031.", []),
        ("en", "Boats pass by means of a lock.", []),
        ("de", "Der Wärter darf das Wehr nicht öffnen.", ["prohibition"]),
        ("fr", "Le gardien doit noter le niveau.", ["requirement"]),
        (None, "Der Wärter muss den Pegel prüfen.", ["requirement"]),
        ("pl", "The keeper shall log it.", []),
    ],
)
def test_the_main_clause_gives_the_kind(language, text, expected):
    assert [kind for _, kind in kinds(f"1. {text}", language=language)] == expected


def test_points_inherit_the_last_sentence_of_their_lead_in():
    lines = ["1. Boats may pass. The keeper shall not:", " (a) open:", "  (i) a gate;", "2. Fine."]
    assert kinds(*lines) == [(0, "permission"), *((n, "prohibition") for n in range(3))]
    assert propose(*lines)[-1].value.statement == "The keeper shall not: open: a gate;"


def test_a_point_with_its_own_modal_keeps_it():
    found = kinds("1. These rules shall apply:", " (a) boats may pass;")
    assert found == [(0, "requirement"), (1, "permission")]


def test_a_list_inherits_from_the_paragraph_before_it():
    found = kinds("You must check:", "<list>", " <list_item> the seals", "Done.", "<list_item> oil")
    assert found == [(0, "requirement"), (2, "requirement")]


def test_recitals_headings_and_metadata_assert_nothing():
    assert not kinds(
        "<recital> (1) Weirs should be safe:",
        " (a) gates should shut.",
        "<heading> What you must do",
        "<paragraph:metadata> Replies must arrive in June.",
    )


def test_only_an_ambiguous_modal_needs_attention():
    found = propose("1. Boats shall wait.", "2. Boats may pass.", "3. Boats may not pass.")
    assert [one.needs_attention for one in found] == [False, False, True]


def test_may_in_descriptive_prose_asks_for_a_person():
    ast = outline("<paragraph:appendix> Wells may leak.", "1. The undertaking may omit a well.")
    found = propose_assertions(ast, load_lexicon(), "en")
    assert [one.needs_attention for one in found] == [True, False]
