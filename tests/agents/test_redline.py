import random

import pytest

from pergamum.agents.redline import hunks, redline
from pergamum.agents.signals import signals, words_for
from pergamum.agents.wording import tokens_of
from pergamum.profiles.signals import load_signal_words

MARKS = {"kept": "{}", "deleted": "[-{}-]", "inserted": "[+{}+]"}


def marked(old, new):
    return "".join(MARKS[run.fate].format(run.text) for run in redline(old, new, hunks(old, new)))


def signalled(old, new):
    words = words_for(new, load_signal_words())
    return [(one.kind, one.old, one.new) for one in signals(old, new, hunks(old, new), words)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Keepers may log it.", "Keepers shall log it.", "Keepers [-may-][+shall+] log it."),
        ("Oil the gates.", "Oil the gates, and log it.", "Oil the gates[+, and log it+]."),
        ("At 1.5 metres.", "At 15 metres.", "At [-1.5-][+15+] metres."),
        ("The keeper’s log , kept.", "The keeper's log, kept.", "The keeper's log, kept."),
        ("Then wait.", "wait.", "[-Then-]wait."),
    ],
)
def test_a_redline_marks_the_words_that_differ(old, new, expected):
    assert marked(old, new) == expected


def test_a_redline_gives_back_both_texts():
    chance = random.Random(5)
    words = ["lock", "the", "of", "1.5", ",", "gate's", "é", "(a)", "\n", "keeper-in-charge"]
    for _ in range(300):
        old, new = (" ".join(chance.choices(words, k=chance.randrange(12))) for _ in range(2))
        runs = redline(old, new, hunks(old, new))
        assert "".join(run.text for run in runs if run.fate != "deleted") == new
        kept = " ".join(run.text for run in runs if run.fate != "inserted")
        assert tokens_of(kept) == tokens_of(old)


@pytest.mark.parametrize(
    ("frame", "kind", "old", "new"),
    [
        ("The keeper {} log it.", "modality", "may", "shall"),
        ("The keeper {} log it.", "modality", "shall", "shall not"),
        ("The keeper {} log it.", "modality", "need not", "must"),
        ("The keeper {} to log it.", "modality", "is encouraged", "is required"),
        ("The keeper reports {}.", "threshold", "within 72 hours", "within 96 hours"),
        ("The keeper reports {}.", "threshold", "within two days", "within two weeks"),
        ("The level is {} of the mark.", "threshold", "at least 5 %", "at most 5 %"),
        ("The fine is {}.", "threshold", "up to EUR 10 000 000", "up to EUR 15 000 000"),
        ("The gates are oiled {}.", "threshold", "annually", "quarterly"),
        ("The store is kept {}.", "threshold", "below -25 °C", "below -20 °C"),
        ("The store is kept at {}.", "threshold", "5 °C", "-5 °C"),
        ("The load is {}.", "threshold", "2000 kg", "2500 kg"),
        ("The rule applies {}.", "date", "from 2 May 2026", "from 2 December 2027"),
        ("The rule applies {}.", "date", "from May 2, 2026", "from June 2, 2026"),
        ("The base year is {}.", "date", "2019", "2021"),
        ("The keeper follows {} of the code.", "reference", "Article 6(1)", "Article 6(2)"),
        ("The keeper follows {}.", "reference", "paragraphs 2 to 5", "paragraphs 2, 3 and 4"),
        ("Der Wärter {} den Pegel und die Zeit melden.", "modality", "kann", "muss"),
        ("Der Wärter meldet den Pegel {}.", "threshold", "binnen drei Tagen", "binnen 24 Stunden"),
        ("Le gardien {} noter le niveau des eaux.", "modality", "peut", "doit"),
    ],
)
def test_a_signal_names_what_moved(frame, kind, old, new):
    assert signalled(frame.format(old), frame.format(new)) == [(kind, old, new)]


def test_a_new_negation_is_signalled():
    assert signalled("The rule is binding.", "The rule is not binding.") == [
        ("negation", "", "not")
    ]


def test_modal_verbs_that_change_places_are_both_signalled():
    frame = "The keeper {} open the gates, and the boats {} wait below."
    assert signalled(frame.format("may", "shall"), frame.format("shall", "may")) == [
        ("modality", "may", "shall"),
        ("modality", "shall", "may"),
    ]


@pytest.mark.parametrize(
    "new",
    [
        "The warden shall report within 3 days of 1 May 2026.",
        "The keeper shall promptly report within 3 days of 1 May 2026.",
        "Within 3 days of 1 May 2026, the keeper shall report.",
    ],
)
def test_other_words_give_no_signal(new):
    assert signalled("The keeper shall report within 3 days of 1 May 2026.", new) == []
