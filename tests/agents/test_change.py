import random
import time

from pergamum.agents.change import compare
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


def test_thousands_of_amended_provisions_are_paired_in_seconds():
    chance = random.Random(7)
    texts = [" ".join(f"w{chance.randrange(800)}" for _ in range(40)) for _ in range(3000)]
    old = outline(*numbered(*texts)).nodes
    new = outline(*numbered(LOG, *(f"{text} too" for text in texts))).nodes
    started = time.process_time()
    added, *rest = compare(old, new)
    assert time.process_time() - started < 10
    assert added.kind == "added"
    assert [(one.old.position, one.new.position) for one in rest] == [
        (n, n + 1) for n in range(3000)
    ]
