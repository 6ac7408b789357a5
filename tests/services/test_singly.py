"""What no group and no policy accepts."""

from collections import Counter

import pypdfium2
import pytest
from sqlalchemy.exc import IntegrityError

from tests.tenants import SUBMITTER, ok, refusal

RIGHTS, EDITOR = "rights_curator", "document_curator"
# Three are the same change, and the last two stand two words apart.
PLANTED = [
    ("shall not be considered", "shall be considered"),
    ("shall not consider unofficial", "shall consider unofficial"),
    *[("undertaking shall disclose", "undertaking shall not disclose")] * 3,
    ("with a 90% or", "with a 80% or"),
    ("having 50% lower", "having 5% lower"),
    ("within five years", "within six years"),
    ("where it has 15%", "where it has 25%"),
    ("has 25% or more reserves", "has 25% or no more reserves"),
]


def test_ten_planted_changes_each_come_before_a_curator(tenant, corpus):
    draft = (corpus / "esrs" / "efrag-draft-oil-gas-2024-09.pdf").read_bytes()
    pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(draft))
    text = "\n\n".join(" ".join(page.split()) for page in pages)
    for old, new in PLANTED:
        assert old in text
        text = text.replace(old, new, 1)
    case = tenant.submit(draft)
    ok(tenant.act(case, "candidates", SUBMITTER, files={"file": ("theirs.md", text.encode())}))
    case = tenant.walk(case, until="extraction_reconciliation")
    ok(tenant.act(case, "accept-proposals", EDITOR))
    waiting = tenant.listed(
        case, "proposals", field="extraction_conflict", status="awaiting_review"
    )
    grave = [
        one for one in waiting if one["value"]["code"] in ("changed_number", "changed_negation")
    ]
    assert {one["value"]["places"] for one in grave} == {1}

    def reading(conflict):
        return " ".join(conflict["value"]["candidates"].get("third_party", "").split())

    # A conflict shows its own change alone, in the words of the AST around it.
    shown = [new for _, new in PLANTED[:-1]] + ["15% or no more reserves"]
    found = {new: [one for one in grave if new in reading(one)] for new in shown}
    assert {new: len(conflicts) for new, conflicts in found.items()} == Counter(shown)
    planted = {one["proposal_id"] for conflicts in found.values() for one in conflicts}
    assert len(planted) == len(PLANTED) == 10
    for name in planted:
        group = tenant.act(case, "accept-proposals", EDITOR, proposal_ids=[name])
        assert refusal(group) == (409, "conflict")


def test_no_group_accepts_an_a1_decision_however_sure_its_author(system, tenant):
    case, agent = tenant.walk(tenant.submit(), until="rights_review"), "robot"
    zaras = tenant.proposal(case, "rights_record")
    offer = {"value": zaras["value"], "reasoning": "Sure.", "evidence": [{"quote": "A notice."}]}
    tenant.add_actor(agent, kind="agent")
    sure = ok(tenant.act(case, "proposals", agent, field="rights_record", confidence=1, **offer))
    names = [zaras["proposal_id"], sure["proposal_id"]]

    def refusals():
        groups = (tenant.act(case, "accept-proposals", RIGHTS, proposal_ids=[n]) for n in names)
        return set(map(refusal, groups))

    assert ok(tenant.act(case, "accept-proposals", RIGHTS))["accepted"] == 0
    assert refusals() == {(409, "conflict")}
    # Nor if a fault were to make them look routine.
    routine = "UPDATE pp.proposal SET needs_attention = false WHERE public_id = ANY(:names)"
    system.sql(routine, names=names)
    assert refusals() == {(409, "conflict")}
    assert len(tenant.listed(case, "proposals", status="awaiting_review")) == 2


@pytest.mark.parametrize(("grouped", "kind"), [(True, "person"), (False, "policy")])
def test_the_database_refuses_an_a1_decision_of_a_group_or_a_policy(
    system, admitted, grouped, kind
):
    again = """
        INSERT INTO pp.review_decision
        SELECT (jsonb_populate_record(d, jsonb_build_object(
            'grouped', CAST(:grouped AS boolean), 'actor_kind', CAST(:kind AS text)
        ))).*
        FROM pp.review_decision d JOIN pp.proposal p ON p.id = d.proposal_id
        WHERE p.automation_class = 'A1' AND p.scope_id = :scope
    """
    with pytest.raises(IntegrityError, match="no group or policy decides an A1"):
        system.sql(again, grouped=grouped, kind=kind, scope=admitted[0].scope_id)
