import random
from collections import Counter

import pytest
from pydantic import ValidationError

from pergamum.domain.documents import reading_text
from pergamum.domain.editing import editor
from pergamum.domain.editing.branches import flatten, grow
from pergamum.domain.editing.edits import EditRequest
from pergamum.domain.errors import Invalid
from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.revisions import revision
from pergamum.profiles.wordbook import load_wordbook
from pergamum.reading.isolated import extract
from tests.pdfs import struck_pdf

RULES = """# Water Use

## Disclosures

1. The undertaking **shall report** its use. 2. It may omit small sites.

3. It shall disclose:

   (a) its *total* consumption; and

   (b) the share recycled.

4. Figures are given in

cubic metres.
"""


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    def read_file(content, name="a.md"):
        file = tmp_path_factory.mktemp("source") / name
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return extract(file, load_wordbook(), ReadingLimits())

    return read_file


@pytest.fixture(scope="module")
def rules(read):
    return read(RULES)


def node(extraction, name):
    """By its address, or by the words that it begins with."""
    nodes = extraction.ast.nodes
    return next(n for n in nodes if n.identifier.address == name or n.line.startswith(name))


def edit_of(extraction, operation, name, **terms):
    request = EditRequest(operation=operation, node_id=node(extraction, name).node_id, **terms)
    return editor.anchored(extraction, request)


def edited(extraction, *request, **terms):
    return editor.apply(extraction, edit_of(extraction, *request, **terms))


def marked(one):
    return [one.content.text[mark.start : mark.end] for mark in one.content.marks]


def test_a_tree_that_is_not_changed_comes_back_as_it_was(rules):
    assert flatten(grow(rules), rules) == rules


def test_a_correction_keeps_the_marks_on_other_words(rules):
    text = "Every undertaking shall report all of its use."
    after = node(edited(rules, "correct", "para_1", text=text), "para_1")
    assert (after.content.text, marked(after)) == (text, ["shall report"])
    assert after.content_digest != node(rules, "para_1").content_digest


def test_a_split_finds_a_paragraph_that_was_run_in(rules):
    at = node(rules, "para_1").content.text.index("2.")
    after = edited(rules, "split", "para_1", at=at, label="2.")
    assert node(after, "para_1").content.text == "The undertaking shall report its use."
    assert node(after, "para_2").content.text == "It may omit small sites."
    assert node(after, "para_2").parent_id == node(after, "para_1").parent_id


def test_a_join_mends_a_broken_sentence_and_keeps_a_label_as_text(rules):
    assert node(edited(rules, "join", "para_4"), "para_4").content.text.endswith("in cubic metres.")
    joined = node(edited(rules, "join", "para_3"), "para_3")
    assert joined.content.text == "It shall disclose: (a) its total consumption; and"
    assert marked(joined) == ["total"]


def test_a_join_passes_over_a_footnote_and_closes_a_broken_word(read):
    source = "# Rules\n\n1. It applies[^1] to sector-\n\nspecific rules.\n\n[^1]: See below.\n"
    after = edited(read(source), "join", "para_1")
    assert node(after, "para_1").content.text == "It applies to sector-specific rules."
    assert node(after, "fn_1").content.text == "See below."


def test_a_paragraph_keeps_the_section_that_numbers_it(read):
    sections = (f"## {n} Duty\n\n(1) It applies here.\n\n(2) It ends there.\n\n" for n in (1, 2, 3))
    after = edited(read("# Act\n\n" + "".join(sections)), "retype", "sec_2__para_2", label="(2A)")
    assert node(after, "sec_2__para_2a").content.text == "It ends there."


def test_addresses_follow_a_new_label_type_or_parent(rules):
    def addresses(extraction):
        return [one.identifier.address for one in extraction.ast.nodes if one.is_provision]

    as_ar = edited(rules, "retype", "para_3", node_type="application_requirement", label="AR 7")
    assert addresses(as_ar) == ["para_1", "ar_7", "ar_7__point_a", "ar_7__point_b", "para_4"]
    moved = edited(
        rules, "reparent", "para_3__point_b", parent_id=node(rules, "para_3__point_a").node_id
    )
    assert "para_3__point_a__point_b" in addresses(moved)
    assert "para_1__again_2" in addresses(edited(rules, "retype", "para_4", label="1."))


@pytest.mark.parametrize(
    ("operation", "name", "terms", "cause"),
    [
        ("split", "para_1", {"at": 0}, "both sides"),
        ("join", "para_3__point_b", {}, "No node follows"),
        ("retype", "cubic", {"node_type": "subparagraph"}, "needs a label"),
        ("retype", "para_1", {"node_type": "table_cell"}, "cannot be made"),
        ("correct", "para_1", {}, "correct needs text"),
        ("join", "para_1", {"text": "x"}, "join takes no text"),
    ],
)
def test_an_edit_that_makes_no_sense_says_why(rules, operation, name, terms, cause):
    with pytest.raises((Invalid, ValidationError), match=cause):
        edited(rules, operation, name, **terms)


def test_an_edit_is_made_again_on_a_new_reading_or_named_as_lost(read, rules):
    edits = {
        "word": edit_of(rules, "correct", "para_3__point_b", text="the share reused."),
        "gone": edit_of(rules, "correct", "para_3", text="It must disclose:"),
        "join": edit_of(rules, "join", "para_4"),
    }
    anew = RULES.replace("## Disclosures", "A preface.\n\n## Disclosures")
    anew = anew.replace("share recycled", "whole share recycled").replace("It shall d", "It d")
    after, lost = editor.apply_again(read(anew), edits)
    assert lost == ["gone"]
    assert node(after, "para_3__point_b").content.text == "the whole share reused."
    assert node(after, "para_4").content.text.endswith("metres.")


def test_a_pick_can_be_taken_back_and_never_overwrites_a_correction(read):
    def pick(extraction, reading):
        return editor.apply(extraction, editor.Draft(extraction).pick(0, reading))

    built = read(struck_pdf(), "a.pdf")
    shifted = edited(
        built, "correct", "para_2", text="A large undertaking shall disclose its suppliers."
    )
    printed = pick(shifted, "native_text")
    assert [editor.reads_as(one, 0, "native_text") for one in (shifted, printed)] == [False, True]
    assert node(printed, "para_2").content.text.startswith("A large undertaking shall not disclose")
    assert node(pick(printed, "layout"), "para_2").line == node(shifted, "para_2").line
    own = edited(
        printed, "correct", "para_2", text="A large undertaking shall never disclose its suppliers."
    )
    assert editor.Draft(own).pick(0, "layout").replacements == ()


@pytest.mark.parametrize("seed", range(40))
def test_no_run_of_edits_loses_a_character_or_breaks_the_tree(rules, seed):
    chance, now, made = random.Random(seed), rules, []
    for _ in range(15):
        one, other = chance.choices(now.ast.nodes, k=2)
        operation, terms = chance.choice(
            [
                ("split", {"at": chance.randrange(30), "node_type": chance.choice([None, "note"])}),
                ("join", {}),
                ("reparent", {"parent_id": other.node_id}),
                ("retype", {"node_type": chance.choice(["heading", "paragraph"]), "label": ""}),
            ]
        )
        request = EditRequest(operation=operation, node_id=one.node_id, **terms)
        before, edit = now, editor.anchored(now, request)
        now, lost = editor.apply_again(now, {"edit": edit})
        if not lost:
            made.append((edit, revision(before.ast.nodes, now.ast.nodes)))
    edits, revisions = zip(*made, strict=True)
    assert editor.apply_all(rules, edits) == (now, list(revisions))
    nodes, text = now.ast.nodes, reading_text(now.ast.nodes)
    assert Counter("".join(text.split())) == Counter("".join(reading_text(rules.ast.nodes).split()))
    seen = {None}
    for one in nodes:
        span = one.source_locator.character_range
        assert text[span.start : span.end] == one.content.text
        assert one.parent_id in seen
        assert one.node_id not in seen
        seen.add(one.node_id)
    emphasised = "".join(word for one in nodes for word in marked(one))
    assert sorted(emphasised.replace(" ", "")) == sorted("shallreporttotal")
    addresses = [one.identifier.address for one in nodes if one.identifier.address]
    assert len(addresses) == len(set(addresses))
