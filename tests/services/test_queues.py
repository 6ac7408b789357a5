"""A case is in an exception queue for as long as something is wrong with it."""

from datetime import timedelta

import pytest

from pergamum.domain.proposals import EscalationType
from pergamum.domain.queues import Queue
from pergamum.domain.steps import Step
from pergamum.services.steps import runner
from tests.boards import board, card_of, shown
from tests.pdfs import numbered_pdf
from tests.tenants import APPROVER, CURATOR, OPERATOR, Tenant, ok


def queues(tenant, case):
    return {one["queue"] for one in card_of(tenant, case)["troubles"]}


def test_an_escalation_goes_to_the_queue_that_it_names(tenant):
    case = tenant.submit()
    title = tenant.proposal(case, "title")
    for kind in EscalationType:
        terms = {"required_role": APPROVER, "escalation_type": kind, "rationale": "Unsure."}
        ok(tenant.decide(title, "escalate", "second_reviewer", **terms))
        queue = Queue.SOURCE_IDENTITY_CONFLICT if kind is EscalationType.OTHER else kind
        assert shown(tenant, queue=queue.value) == [case.case_id]
    assert card_of(tenant, case)["troubles"][0]["proposal_id"] == title["proposal_id"]
    assert shown(tenant, APPROVER, mine=True) == [case.case_id]
    ok(tenant.decide(title, "accept", APPROVER))
    assert not any(board(tenant)["tallies"]["queues"].values())


def test_a_second_copy_is_an_identity_conflict(tenant):
    first, second = tenant.submit(), tenant.submit()
    assert (queues(tenant, first), queues(tenant, second)) == (set(), {"source_identity_conflict"})


def test_rights_are_uncertain_until_granted_and_once_they_end(system, tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    assert queues(tenant, case) == {"rights_uncertainty"}
    tenant.act(case, "advance", "rights_curator")
    tenant.grant(case, valid_until=str(system.now().date() + timedelta(days=1)))
    assert queues(tenant, case) == set()
    tenant.walk(case, until="extraction_reconciliation")
    system.time_ahead = timedelta(days=3)
    assert queues(tenant, case) == {"rights_uncertainty"}


def test_a_failed_gate_is_a_hecate_failure_until_it_is_excepted(system, tenant):
    case = tenant.submit()
    tenant.act(case, "advance", CURATOR)
    (trouble,) = [one for one in card_of(tenant, case)["troubles"] if "hecate" in one["queue"]]
    assert "official text" in trouble["message"]
    (finding,) = [one for one in tenant.listed(case, "findings") if "official" in one["code"]]
    terms = {"reason": "Later.", "expires_at": (system.now() + timedelta(days=1)).isoformat()}
    ok(tenant.post(f"findings/{finding['finding_id']}/exceptions", APPROVER, **terms))
    assert queues(tenant, case) == set()


def test_what_the_reader_doubts_is_queued_with_its_place(tenant):
    text = b"# Water\n\n1. The undertaking shall report 10 sites.\n\n2. It shall not omit any.\n"
    rival = text.replace(b"10", b"70")
    pdf = numbered_pdf(
        paragraphs=("The undertaking shall report 10 sites.", "It shall not omit any.")
    )
    case = tenant.walk(tenant.submit(pdf), until="extraction_reconciliation")
    ok(tenant.act(case, "candidates", "document_curator", files={"file": ("a.md", rival)}))
    card = card_of(tenant, tenant.settled(case))
    assert card["unresolved_conflicts"] > 0
    assert [(one["queue"], one["count"]) for one in card["troubles"]] == [
        ("extraction_conflict", card["unresolved_conflicts"])
    ]


def test_a_gap_in_the_numbering_is_a_structural_anomaly(tenant):
    text = "# Water\n\n1. One.\n2. Two.\n\nProse.\n\n3. Three.\n5. Five.\n"
    case = tenant.open("tenant-document")
    tenant.upload(case, text, "a.md")
    case = tenant.walk(case, until="extraction_reconciliation")
    assert queues(tenant, case) == {"structural_anomaly"}


def test_a_chunk_over_its_budget_is_a_chunk_anomaly(tenant):
    case = tenant.open("tenant-document")
    text = "# Water\n\n" + "Sites report their water " * 300
    tenant.upload(case, text, "a.md")
    assert queues(tenant, tenant.walk(case, until="chunk_review")) == {"chunk_anomaly"}


def test_a_doubtful_assertion_is_a_semantic_conflict(tenant):
    pdf = numbered_pdf(paragraphs=("Sites shall report.", "A site may not report twice."))
    case = tenant.walk(tenant.submit(pdf), until="semantic_review")
    assert queues(tenant, case) == {"semantic_conflict"}


def test_a_confidential_source_conflicts_with_a_wide_scope_or_purpose(system, tenant):
    operator = Tenant(system, kind="operator")
    assert queues(operator, operator.open("tenant-document")) == {"tenant_scope_conflict"}
    assert queues(tenant, tenant.open(confidentiality="confidential")) == set()
    published = tenant.open(confidentiality="confidential", intended_purpose=["publication"])
    assert queues(tenant, published) == {"tenant_scope_conflict"}


@pytest.mark.usefixtures("whole_road")
def test_a_dead_letter_shows_its_cause_to_operators(tenant):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(runner._WORK, Step.PROPOSE_IDENTITY, lambda _: 1 / 0)
        case = tenant.submit()
    assert shown(tenant, dead_letters=True) == [case.case_id]
    assert card_of(tenant, case)["dead_letter"]["cause"] is None
    assert "ZeroDivisionError" in card_of(tenant, case, OPERATOR)["dead_letter"]["cause"]
    ok(tenant.act(case, "redrive", OPERATOR))
    assert board(tenant)["tallies"]["dead_letters"] == 0
