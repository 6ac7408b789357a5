import random

import pytest

from pergamum.agents.change import compare, unchanged_positions
from tests.agents.builders import outline

LOG = "The keeper shall log the level of the water every morning."
OIL = "Gates are oiled twice a year with a biodegradable grease."
WAIT = "Boats wait below the lock until a green lamp is shown."


def numbered(*texts):
    return [f"{number}. {text}" for number, text in enumerate(texts, 1)]


def changes(old, new):
    return [
        (one.kind, one.old and "".join(one.old.labels), one.new and "".join(one.new.labels))
        for one in compare(outline(*old).nodes, outline(*new).nodes)
    ]


def test_typography_and_repeated_wording_are_no_change():
    old = numbered("The keeper’s  log.", "Deleted.", "Deleted.")
    assert changes(old, numbered("The keeper's log.", "Deleted.", "Deleted.")) == []


def test_punctuation_and_case_are_told_apart_from_words():
    old = outline(*numbered("Keepers who log, rest.", "A self-closing GATE.")).nodes
    new = outline(*numbered("Keepers, who log, rest.", "A selfclosing gate.")).nodes
    assert [(one.kind, one.cosmetic) for one in compare(old, new)] == [("modified", True)] * 2


@pytest.mark.parametrize(
    ("old", "new"),
    [("1.5 m", "15 m"), ("5 m", "-5 m"), ("< 5 m", "> 5 m"), ("5 %", "5"), ("5 mW", "5 MW")],
)
def test_a_sign_or_a_decimal_point_is_a_word(old, new):
    (change,) = compare(*(outline(f"1. The limit is {one} here.").nodes for one in (old, new)))
    assert (change.kind, change.cosmetic) == ("modified", False)


def test_the_same_words_cut_into_other_nodes_are_no_change():
    old = ["<heading> Duties of", "<heading> the keeper", "1. Keep: (a) a log; (b) a lamp."]
    new = ["<heading> Duties of the keeper", "1. Keep:", " (a) a log;", " (b) a lamp."]
    assert changes(old, new) == []
    assert changes(old, [*new[:-1], " (b) a bell."]) == [
        ("modified", "1.", "1."),
        ("added", None, "1.(a)"),
        ("added", None, "1.(b)"),
    ]


def test_a_footnote_changes_without_its_provision():
    old = [f"1. {LOG}", " <footnote> See the almanac of 1990."]
    (change,) = compare(outline(*old).nodes, outline(old[0], old[1].replace("90", "91")).nodes)
    assert (change.kind, change.new.text) == ("modified", "See the almanac of 1991.")


def test_an_article_keeps_its_identity_when_its_text_becomes_a_paragraph():
    old = ["Article 4 Logs", f" {LOG}"]
    assert ("modified", "Article 4", "Article 4") in changes(
        old, ["Article 4 Logs", f" 1. {LOG} Always.", f" 2. {OIL}"]
    )


def test_only_nodes_of_unchanged_words_are_followed():
    old = outline(f"1. {LOG}", f"2. {OIL}", f" {WAIT}", "3. Deleted.").nodes
    new = outline("1. Deleted.", f"2. {LOG} Twice.", f"3. {OIL}", f" {WAIT}", "4. Deleted.").nodes
    assert {at: to for at, to in unchanged_positions(old, new).items() if at < 3} == {1: 2, 2: 3}


def test_an_insertion_renumbers_what_follows():
    assert changes(numbered(LOG, OIL), numbered(LOG, WAIT, OIL)) == [
        ("added", None, "2."),
        ("renumbered", "2.", "3."),
    ]


def test_an_amended_provision_is_followed_to_its_new_number():
    assert changes(numbered(OIL, LOG), numbered(LOG.replace("morning", "hour"))) == [
        ("removed", "1.", None),
        ("modified", "2.", "1."),
    ]


def test_a_provision_rewritten_in_place_is_modified():
    assert changes(numbered(LOG, OIL), numbered(LOG, WAIT)) == [("modified", "2.", "2.")]


def test_only_the_provision_that_left_its_order_has_moved():
    found = changes(numbered(LOG, OIL, WAIT), numbered(OIL, WAIT, LOG))
    assert [one for one in found if one[0] != "renumbered"] == [("moved", "1.", "3.")]


def test_a_point_under_another_provision_has_moved():
    old, new = (
        [f"1. {LOG}", f" (a) {WAIT}", f"2. {OIL}"],
        [f"1. {LOG}", f"2. {OIL}", f" (a) {WAIT}"],
    )
    assert changes(old, new) == [("moved", "1.(a)", "2.(a)")]


def test_provisions_with_one_lead_in_are_told_apart_by_their_points():
    old = ["1. Report:", f" (a) {LOG}", "2. Report:", f" (a) {OIL}"]
    assert changes(old, ["1. Report:", f" (a) {OIL}"]) == [
        ("removed", "1.", None),
        ("removed", "1.(a)", None),
        ("renumbered", "2.", "1."),
    ]


def test_unnumbered_text_and_table_rows_are_compared_too():
    def version(limit):
        cells = ["  <table_cell> Rural zone by night", f"  <table_cell> {limit}"]
        return [f"1. {LOG}", f" At most {limit}.", "<table>", " <table_row>", *cells]

    assert changes(version(40), version(45)) == [("modified", "1.", "1."), ("modified", "", "")]


def test_a_thousand_amended_provisions_are_paired():
    chance = random.Random(7)
    texts = [" ".join(f"w{chance.randrange(800)}" for _ in range(40)) for _ in range(1000)]
    old = outline(*numbered(*texts)).nodes
    new = outline(*numbered(LOG, *(f"{text} too" for text in texts))).nodes
    added, *rest = compare(old, new)
    assert added.kind == "added"
    assert [(one.old.position, one.new.position) for one in rest] == [
        (n, n + 1) for n in range(1000)
    ]
