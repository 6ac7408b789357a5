"""Ordinary actions that must not lead round a duty or a right."""

import pytest

from pergamum.domain.sources import PublicationStatus, displaces
from tests.pdfs import numbered_pdf
from tests.tenants import APPROVER, CURATOR, SUBMITTER, ok, refusal, unmet, water_standard

DRAFT, FINAL = PublicationStatus.DRAFT, PublicationStatus.FINAL


def test_a_low_risk_case_cannot_succeed_a_high_risk_source(tenant):
    first = tenant.walk(tenant.submit(), until="rights_review")
    case = tenant.submit(numbered_pdf("Canteen menu"), "iot-manual")
    value = {"relation": "successor", "source_object_id": first.source_object_id}
    lineage = tenant.proposal(case, "version_lineage")
    ok(tenant.decide(lineage, "modify", value=value, rationale="Mine now."))
    assert "successor_of_higher_risk" in unmet(tenant.act(case, "advance", CURATOR))


@pytest.mark.parametrize(
    ("new", "displaced"), [(DRAFT, [DRAFT]), (None, [DRAFT, None]), (FINAL, [DRAFT, None, FINAL])]
)
def test_only_a_text_of_known_standing_displaces_a_final_one(new, displaced):
    assert [old for old in (DRAFT, None, FINAL) if displaces(new, old)] == displaced


def test_a_draft_that_does_not_say_so_is_still_proposed_as_one(tenant):
    status = tenant.proposal(tenant.submit(numbered_pdf(status=None)), "publication_status")
    assert (status["value"], status["needs_attention"]) == ("draft", True)


def test_rework_does_not_erase_an_escalation(tenant):
    case = tenant.submit()
    title, publisher = tenant.proposal(case, "title"), tenant.proposal(case, "publisher")
    ok(tenant.decide(title, "escalate", required_role="domain_curator", rationale="Unsure."))
    again = {"to_stage": "source_identity", "reason": "Anew."}
    assert refusal(tenant.act(case, "return", CURATOR, **again)) == (409, "conflict")
    assert tenant.decide(publisher, "request-reprocessing", rationale="Anew.").status_code == 409
    ok(tenant.act(case, "return", APPROVER, **again))


def test_another_persons_quarantine_is_lifted_only_by_governance(tenant):
    case, other = tenant.submit(), tenant.add_actor("other", {SUBMITTER})
    ok(tenant.act(case, "quarantine", APPROVER, reason="A suspected leak."))
    assert tenant.get(f"ingest-cases/{case.case_id}/source", other).status_code == 403
    again = {"to_stage": "source_identity", "reason": "It is fine."}
    assert refusal(tenant.act(case, "return", CURATOR, **again)) == (403, "forbidden")
    after = ok(tenant.act(case, "return", "second_reviewer", **again))
    assert (after["closing_reason"], after["closures"][0]["reason"]) == (None, "A suspected leak.")


def test_an_agent_reads_no_text_without_the_right_to_it(tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    case = tenant.walk(case)
    robot = tenant.add_actor("robot", kind="agent")
    for what in ("source", "ast", "mdx", "fragments", "assertions", "conflicts"):
        read = tenant.get(f"ingest-cases/{case.case_id}/{what}", robot)
        assert refusal(read) == (403, "right_not_granted"), what
    assert {one["value"] for one in tenant.listed(case, "proposals", robot)} == {None}


def test_a_source_that_was_rejected_without_rights_is_no_longer_shown(tenant):
    case = tenant.submit()
    ok(tenant.act(case, "reject", CURATOR, reason="We may not keep it."))
    assert refusal(tenant.get(f"ingest-cases/{case.case_id}/source")) == (403, "right_not_granted")


def test_a_purpose_without_its_right_is_a_finding(tenant):
    case = tenant.walk(tenant.submit(intended_purpose=["model_training"]), until="rights_review")
    tenant.grant(case)
    checked = ok(tenant.post("hecate/validate", CURATOR, case_id=case.case_id))
    assert [one["code"] for one in checked["findings"]] == ["purpose_without_right"]
    assert checked["outcome"] == "pass_with_warnings"


def test_only_its_submitter_gives_a_case_its_source(tenant):
    other, file = tenant.add_actor("other"), {"file": ("a.pdf", water_standard())}
    assert refusal(tenant.act(tenant.open(), "artifacts", other, files=file)) == (403, "forbidden")


def test_evidence_cannot_lie_beyond_the_last_page(tenant):
    title = tenant.proposal(tenant.submit(), "title")
    beyond = tenant.decide(title, "evidence", evidence=[{"quote": "There.", "pdf_page": 999}])
    assert "ends at page 2" in beyond.json()["detail"]
