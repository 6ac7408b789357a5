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
        ("en", "The code of 3 May 2031 is short.", []),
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
    assert found == [(0, "applicability"), (1, "permission")]


def test_a_list_inherits_from_the_paragraph_before_it():
    found = kinds("You must check:", "<list>", " <list_item> the seals", "Done.", "<list_item> oil")
    assert found == [(0, "requirement"), (2, "requirement")]


def test_recitals_headings_and_metadata_assert_nothing():
    assert not kinds(
        "<recital> (1) Weirs should be safe:",
        " (a) gates should shut.",
        " Locks should too.",
        "<heading> What you must do",
        "<paragraph:metadata> Replies must arrive in June.",
    )


def test_a_negated_point_turns_a_duty_into_a_prohibition():
    found = kinds("1. The keeper shall:", " (a) log the level;", " (b) not open the gate.")
    assert found == [(0, "requirement"), (1, "requirement"), (2, "prohibition")]


def test_a_point_that_completes_a_condition_lays_nothing_down_itself():
    *_, point = propose("1. Rule 4 shall not apply where:", " (a) the gate must stay shut;")
    assert (point.value.kind, point.value.polarity) == ("applicability", "negative")
    assert point.value.conditions == ("where: the gate must stay shut",)


@pytest.mark.parametrize(
    ("text", "kind", "polarity"),
    [
        ("The keeper shall have the right to rest.", "permission", "positive"),
        ("The keeper need not swim.", "permission", "negative"),
        ("A keeper shall be exempt from tolls.", "permission", "negative"),
        ("The keeper shall, on duty, neither drink nor sleep.", "prohibition", "negative"),
        ("The keeper shall no longer open it.", "prohibition", "negative"),
        ("The keeper shall not only log it but sign it.", "requirement", "positive"),
        ("The keeper shall apply the tariff.", "requirement", "positive"),
        ("The keeper shall not apply the tariff.", "prohibition", "negative"),
        ("This code applies to canals.", "applicability", "positive"),
        ("This code shall not affect tolls.", "applicability", "negative"),
        ("A raft shall not be regarded as a boat.", "definition", "negative"),
        ("If it is repaired, no toll shall be charged.", "prohibition", "negative"),
        ("The keeper shall have the following powers.", "permission", "positive"),
        ("Boats should not race.", "recommendation", "negative"),
        ("The flow is calculated as width times speed.", "formula", "positive"),
        ("The lock takes boats of up to 40 m.", "threshold", "positive"),
        ("The old code is repealed from 2 June 2031.", "date", "positive"),
    ],
)
def test_kind_and_polarity(text, kind, polarity):
    assert [(one.value.kind, one.value.polarity) for one in propose(f"1. {text}")] == [
        (kind, polarity)
    ]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        (
            "If ice forms, or snow falls, the keeper shall close the lock, unless a boat is in it.",
            {
                "subject": "the keeper",
                "action": "close the lock",
                "conditions": ("If ice forms, or snow falls",),
                "exceptions": ("unless a boat is in it",),
            },
        ),
        (
            "When the river rises the keeper of the lock shall, where possible, warn the town.",
            {
                "subject": "the keeper of the lock",
                "action": "warn the town",
                "conditions": ("When the river rises", "where possible"),
            },
        ),
        (
            "For tidal rivers, each keeper shall log the tide.",
            {"subject": "each keeper", "applies_to": ("For tidal rivers",), "conditions": ()},
        ),
        (
            "The keeper concerned shall log it, even where it is late.",
            {"subject": "The keeper concerned", "conditions": ()},
        ),
        ("This code applies to canals.", {"applies_to": ("canals",)}),
        ("‘Weir’ means a low dam.", {"subject": "Weir", "action": "a low dam"}),
        ("Racing shall be subject to fines.", {"sanction": "subject to fines", "conditions": ()}),
    ],
)
def test_the_parts_of_a_sentence(text, parts):
    (found,) = propose(f"1. {text}")
    assert {name: getattr(found.value, name) for name in parts} == parts


def test_each_clause_has_its_own_subject_and_conditions():
    duty, leave = propose("1. The keeper shall log it, and the owner may object if it is wrong.")
    assert (duty.value.subject, duty.value.action, duty.value.conditions) == (
        "The keeper",
        "log it",
        (),
    )
    assert (leave.value.subject, leave.value.conditions) == ("the owner", ("if it is wrong",))


def test_a_typed_fraction_is_one_formula():
    (found,) = propose("<formula> 𝑓𝑙𝑜𝑤", "__________", "<formula> 𝑤𝑖𝑑𝑡ℎ")
    assert found.value.formula == "(flow) / (width)"


def test_a_person_reads_what_is_of_high_impact_or_in_doubt():
    found = propose(
        "1. Boats shall wait.",
        "2. Boats may pass.",
        "3. Boats shall not race.",
        "4. Boats shall leave within two hours.",
        "5. Boats shall register by 1 May 2031.",
        "6. Boats need not pay.",
        "7. The toll may be high.",
    )
    assert [one.needs_attention for one in found] == [False, False, *[True] * 5]


def test_may_in_descriptive_prose_permits_only_a_party_and_asks_for_a_person():
    found = propose("<paragraph:appendix> Wells may leak.", "<paragraph:appendix> You may cap it.")
    assert [(one.value.subject, one.needs_attention) for one in found] == [("You", True)]


@pytest.mark.parametrize("words", ["shall if , ", "the ", "( unless ", "up to 1 ", "a"])
def test_an_endless_sentence_is_cut_and_flagged(words):
    (found,) = propose("1. The keeper shall " + words * 6000 + "x" * 20_000)
    assert found.needs_attention
    assert len(found.value.statement) <= 20_000
