"""What the kernel refuses, and that each refusal is on the audit trail."""

from datetime import timedelta

import pytest

from tests.tenants import (
    APPROVER,
    CURATOR,
    OPERATOR,
    SUBMITTER,
    ok,
    refusal,
    unmet,
)


def refusals(tenant, case=None):
    entries = tenant.items("audit", OPERATOR, **({"case_id": case.case_id} if case else {}))
    return [(one["actor"], one["action"], one["refusal"]) for one in entries if one["refusal"]]


def test_a_gate_cannot_be_skipped(tenant):
    case = tenant.submit()
    leap = tenant.act(case, "advance", CURATOR, to_stage="extraction_reconciliation")
    assert unmet(leap) == ["gate_skipped", "gate_skipped"]
    assert "proposals_undecided" in unmet(tenant.act(case, "advance", CURATOR))
    assert tenant.case(case).current_stage == "source_identity"
    assert refusals(tenant, case) == [(CURATOR, "advance_case", "gate_refused")] * 2
    assert tenant.listed(case, "receipts")[-1]["outcome"] == "fail"
    assert tenant.verify() == []


def test_a_document_is_not_admitted_before_its_last_stage(tenant):
    case = tenant.walk(tenant.submit(), until="structural_review")
    early = tenant.post(f"knowledge-documents/{case.document_id}/admit", APPROVER, case.version)
    assert unmet(early) == ["gate_skipped"] * 4


def test_the_submitter_is_not_the_final_approver(tenant):
    both = tenant.add_actor("both")
    case = tenant.walk(tenant.submit(actor=both), until="final_admission")
    admit = f"knowledge-documents/{case.document_id}/admit"
    assert refusal(tenant.act(case, "advance", both)) == (403, "separation_of_duties")
    assert refusal(tenant.post(admit, both, case.version)) == (403, "separation_of_duties")
    assert tenant.search("water") == []
    document = ok(tenant.post(admit, APPROVER, case.version))
    assert document["admission"]["production_activation"] == "prohibited"
    assert tenant.search("water")


@pytest.mark.parametrize("kind", ["agent", "service"])
def test_an_agent_with_every_role_proposes_but_never_decides(tenant, kind):
    case, agent = tenant.submit(), tenant.add_actor("robot", kind=kind)
    offer = {
        "field": "title",
        "value": "Water",
        "reasoning": "Shorter.",
        "evidence": [{"quote": "Cover"}],
    }
    made = ok(tenant.act(case, "proposals", agent, **offer))
    attempts = [
        tenant.decide(made, "accept", agent),
        tenant.decide(made, "modify", agent, value="Other", rationale="No."),
        tenant.decide(made, "reject", agent, rationale="No."),
        tenant.act(case, "accept-proposals", agent),
        tenant.act(case, "advance", agent),
        tenant.act(case, "return", agent, to_stage="intake", reason="No."),
        tenant.act(case, "reject", agent, reason="No."),
    ]
    assert set(map(refusal, attempts)) == {(403, "agent_cannot_decide")}
    assert len(refusals(tenant, case)) == len(attempts)


def test_a_stage_is_decided_only_by_its_role(tenant):
    case = tenant.submit()
    title = tenant.proposal(case, "title")
    assert refusal(tenant.decide(title, "accept", "rights_curator")) == (403, "forbidden")
    assert refusal(tenant.act(case, "advance", SUBMITTER)) == (403, "forbidden")


def test_nothing_is_parsed_on_an_unknown_right(tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    proposal = tenant.proposal(case, "rights_record")
    rights = proposal["value"]["processing_rights"]
    assert (len(rights), set(rights.values())) == (16, {"unknown"})
    ok(tenant.decide(proposal, "accept"))
    assert unmet(tenant.act(case, "advance", "rights_curator")) == ["right_not_granted"]
    finding = tenant.listed(case, "findings")[-1]
    terms = {"reason": "In a hurry.", "expires_at": "2999-01-01T00:00:00Z"}
    waiver = tenant.post(f"findings/{finding['finding_id']}/exceptions", APPROVER, **terms)
    assert "No exception can cover right_not_granted" in waiver.json()["detail"]
    assert [one["method"] for one in tenant.listed(case, "transformations")] == [
        "intake_inspection"
    ]


def test_a_case_does_not_enter_a_stage_whose_right_is_unknown(tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case, ["storage", "parsing"])
    case = tenant.walk(case, until="extraction_reconciliation")
    ok(tenant.act(case, "accept-proposals", "document_curator"))
    refused = tenant.act(case, "advance", "document_curator")
    assert unmet(refused) == ["right_not_granted"]
    assert "structured_extraction is unknown" in refused.json()["detail"]


def test_a_step_does_not_run_once_its_right_has_ended(system, tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case, valid_until=str(system.now().date() + timedelta(days=1)))
    case = tenant.walk(case, until="extraction_reconciliation")
    system.time_ahead = timedelta(days=3)
    again = {"to_stage": "extraction_reconciliation", "reason": "Once more."}
    ok(tenant.act(case, "return", APPROVER, **again))
    assert tenant.settled(case).case_status == "blocked"
    assert refusals(tenant, case) == [("Worker", "extract_pages", "right_not_granted")]
    assert (
        ok(tenant.post("hecate/validate", OPERATOR, case_id=case.case_id))["outcome"] == "blocked"
    )
    assert refusal(tenant.get(f"ingest-cases/{case.case_id}/source")) == (403, "right_not_granted")
    ok(tenant.act(case, "return", APPROVER, to_stage="rights_review", reason="Renewed."))
    tenant.grant(tenant.settled(case), valid_until="2999-01-01")
    assert tenant.walk(case).case_status == "admitted"
    assert tenant.verify() == []


def test_a_stale_version_loses(tenant):
    case = tenant.submit()
    title = tenant.proposal(case, "title")
    path, version = f"proposals/{title['proposal_id']}/modify", title["version"]
    ok(tenant.post(path, CURATOR, version, value="First", rationale="Mine."))
    late = tenant.post(path, "second_reviewer", version, value="Second", rationale="Mine.")
    assert refusal(late) == (412, "stale_version")
    assert tenant.proposal(case, "title")["value"] == "First"
    advance = tenant.post(f"ingest-cases/{case.case_id}/advance", CURATOR, case.version)
    assert refusal(advance) == (412, "stale_version")
