from types import SimpleNamespace

import pytest

from pergamum.agents.assertions import propose_assertions
from pergamum.agents.mappings import Own, propose_mappings
from pergamum.domain.hecate import semantic_rules
from pergamum.domain.semantics import Counterpart, Provision
from pergamum.profiles.lexicon import load_lexicon
from tests.agents.builders import outline

DUTY = "The keeper shall report each broken sluice gate to the river board within 3 days."


def compare(ours, theirs=(), statuses=("draft", "final")):
    lexicon = load_lexicon()
    own, admitted = (
        propose_assertions(outline(*(f"{n}. {x}" for n, x in enumerate(side, 1))), lexicon, "en")
        for side in (ours, theirs)
    )

    def place(one, status, **more):
        return Provision(position=one.value.position, publication_status=status, **more)

    return propose_mappings(
        [Own(one, place(one, statuses[0])) for one in own],
        [
            Counterpart(provision=place(one, statuses[1], case_id="B"), assertion=one.value)
            for one in admitted
        ],
        lexicon.language("en"),
    )


@pytest.mark.parametrize(
    ("ours", "mapping", "conflicts"),
    [
        (DUTY, ["equivalent"], []),
        (DUTY.replace("3 days", "three days"), ["equivalent"], []),
        (DUTY + " Boats shall wait.", ["broader"], []),
        (DUTY.replace("3 days", "5 days"), ["similar"], ["threshold"]),
        (DUTY.replace("shall", "shall not"), ["similar"], ["polarity"]),
        (DUTY.replace("shall", "may"), ["similar"], ["obligation"]),
        (DUTY.replace("keeper", "owner").replace("3", "5"), ["similar"], []),
        ("The keeper shall paint the lock house within 9 days.", [], []),
    ],
)
def test_how_a_provision_stands_to_an_admitted_one(ours, mapping, conflicts):
    found = compare([ours], [DUTY, "Anglers may fish from the towpath at dawn."])
    assert [one.value.kind for one in found.mappings] == mapping
    assert [one.value.kind for one in found.conflict_sets] == conflicts
    assert all(one.needs_attention for one in found.conflict_sets)


@pytest.mark.parametrize(
    ("statuses", "prevailing"),
    [
        (("draft", "final"), 1),
        (("final", "draft"), 0),
        (("final", "final"), None),
        ((None, "final"), 1),
    ],
)
def test_only_the_one_final_member_is_proposed_to_prevail(statuses, prevailing):
    (found,) = compare([DUTY.replace("3", "5")], [DUTY], statuses).conflict_sets
    assert found.value.prevailing == prevailing


def test_a_document_can_contradict_itself():
    (found,) = compare([DUTY, DUTY.replace("3", "5")]).conflict_sets
    assert [(one.case_id, one.position) for one in found.value.members] == [(None, 1), (None, 0)]


def test_what_two_acts_each_say_of_themselves_is_no_conflict():
    review = "The board shall publish a review of this Regulation and its costs by 1 May 2031."
    assert compare([review], [review.replace("2031", "2035")]).conflict_sets == []


@pytest.mark.parametrize(
    ("prevailing", "codes"), [(0, ["draft_displaces_final"]), (1, []), (None, [])]
)
@pytest.mark.parametrize("status", ["final", None])
def test_the_gate_lets_no_draft_prevail(prevailing, codes, status):
    (found,) = compare([DUTY.replace("3", "5")], [DUTY], ("draft", status)).conflict_sets
    value = found.value.model_dump(mode="json") | {"prevailing": prevailing}
    facts = SimpleNamespace(in_force=lambda _: [SimpleNamespace(proposal_id="P", value=value)])
    assert [one.code for one in semantic_rules.drafts_displace_nothing(facts)] == codes
