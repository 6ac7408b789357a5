"""Cases from intake to admission, and back for rework."""

import pytest

from pergamum.profiles.ingest_profiles import shipped_plans
from tests.pdfs import PARAGRAPHS, numbered_pdf, struck_pdf
from tests.tenants import APPROVER, CURATOR, OPERATOR, SUBMITTER, ok, refusal, unmet


@pytest.mark.usefixtures("whole_road")
@pytest.mark.parametrize("plan", shipped_plans().values(), ids=shipped_plans())
def test_every_profile_reaches_admission_and_a_low_risk_one_takes_one_person(tenant, plan):
    alone = tenant.add_actor("alone") if plan.risk == "low" else None
    case = tenant.walk(tenant.submit(profile=plan.name, actor=alone or SUBMITTER), alone=alone)
    assert case.case_status == "admitted"
    assert [(one.name, one.status) for one in case.stages] == [
        (stage.name, "approved") for stage in plan.stages
    ]
    if alone:
        approvers = {one.actor for stage in case.stages for one in stage.approvals}
        assert approvers == {alone, plan.automation.policy_id}
    assert tenant.verify() == []


def test_a_pass_is_not_an_approval(tenant):
    case = tenant.walk(tenant.submit(), until="chunk_review")
    ok(tenant.act(case, "accept-proposals", "retrieval_curator"))
    receipt = ok(tenant.post("hecate/validate", OPERATOR, case_id=case.case_id))
    assert receipt["outcome"] == "pass"
    assert receipt["subjects"]["capture"] == case.source_artifact.digest
    after = tenant.case(case)
    assert (after.current_stage, after.chunks) == ("chunk_review", 0)


def test_a_gate_cannot_tell_before_there_is_a_source(tenant):
    case = tenant.open()
    receipt = ok(tenant.post("hecate/validate", OPERATOR, case_id=case.case_id))
    assert (case.case_status, receipt["outcome"]) == ("new", "unable_to_determine")


def test_four_eyes_are_two_people_who_saw_the_same_thing(tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    assert ok(tenant.act(case, "advance", "rights_curator"))["case_status"] == "waiting"
    assert refusal(tenant.act(case, "advance", "rights_curator")) == (403, "separation_of_duties")
    tenant.grant(case, ["embeddings"])
    assert ok(tenant.act(case, "advance", "second_reviewer"))["current_stage"] == "rights_review"
    moved = ok(tenant.act(case, "advance", "rights_curator"))
    assert moved["current_stage"] == "extraction_reconciliation"


def test_rework_expires_what_lies_downstream(tenant):
    case = tenant.walk(tenant.submit(), until="final_admission")
    before = [one["content_digest"] for one in tenant.listed(case, "fragments")]
    back = ok(tenant.act(case, "return", APPROVER, to_stage="structural_review", reason="Again."))
    expired = {one["stage"] for one in tenant.listed(case, "receipts") if one["expired"]}
    assert expired == {stage.name for stage in case.stages[4:8]}
    assert back["reworks"][0]["expired_approvals"] == [
        one.approval_id for stage in case.stages[4:8] for one in stage.approvals
    ]
    assert (back["fragments"], back["chunks"], back["assertions"]) == (0, 0, 0)
    assert tenant.settled(case).case_status == "returned_for_rework"
    done = tenant.walk(case)
    assert (done.case_status, done.chunks, done.assertions) == (
        "admitted",
        case.chunks,
        case.assertions,
    )
    assert [one["content_digest"] for one in tenant.listed(case, "fragments")] == before
    assert len(tenant.search("omit a site")) == 1
    assert tenant.verify() == []


def test_the_same_bytes_again_are_a_duplicate(tenant):
    first, second = tenant.submit(), tenant.submit()
    check = tenant.proposal(second, "duplicate_check")
    assert (check["status"], check["value"]["of_case"]) == ("awaiting_review", first.case_id)
    ok(tenant.decide(check, "accept"))
    assert tenant.case(second).closing_reason == f"It is a duplicate of {first.case_id}."


def test_a_successor_is_compared_with_the_admitted_version_and_replaces_it(tenant):
    first = tenant.walk(tenant.submit())
    none = ok(tenant.get(f"ingest-cases/{first.case_id}/comparison"))
    assert (none["baseline_case_id"], none["changes"]) == (None, [])
    revised = (*PARAGRAPHS[:2], PARAGRAPHS[2].replace("100", "250"))
    second = tenant.walk(tenant.submit(numbered_pdf(paragraphs=revised)))
    assert (second.case_status, second.document_id) == ("admitted", first.document_id)
    compared = ok(tenant.get(f"ingest-cases/{second.case_id}/comparison"))
    assert compared["baseline_case_id"] == first.case_id
    assert [(one["kind"], one["new"]["text"]) for one in compared["changes"]] == [
        ("modified", revised[2])
    ]
    assert tenant.case(first).case_status == "historical"
    assert ["250" in hit["text"] for hit in tenant.search("omit a site")] == [True]
    assert tenant.verify() == []


def test_struck_text_waits_for_a_curator(tenant):
    case = tenant.walk(tenant.submit(struck_pdf()), until="extraction_reconciliation")
    assert tenant.proposal(case, "extraction_conflict", status="awaiting_review")["needs_attention"]
    ok(tenant.act(case, "accept-proposals", "document_curator"))
    assert "conflict_unresolved" in unmet(tenant.act(case, "advance", "document_curator"))


def test_a_curator_verifies_the_official_source_with_a_basis(tenant):
    case = tenant.submit()
    ok(tenant.act(case, "accept-proposals", CURATOR))
    source = tenant.proposal(case, "official_source")
    bare = tenant.decide(source, "modify", value={"verified": True}, rationale="Trust me.")
    assert refusal(bare) == (422, "invalid")
    value = {"verified": True, "basis": "Same digest as the publisher's download."}
    ok(tenant.decide(source, "modify", value=value, rationale="Compared."))
    assert tenant.walk(case, until="rights_review").source_object_id.startswith("PP-SO-")
    assert [one for one in tenant.listed(case, "findings") if one["severity"] == "blocking"] == []


@pytest.mark.parametrize(
    ("terms", "risk"),
    [
        ({}, "low"),
        ({"confidentiality": "confidential"}, "medium"),
        ({"confidentiality": "restricted"}, "high"),
        ({"intended_purpose": ["model_training"]}, "high"),
    ],
)
def test_risk_follows_from_the_terms_of_the_case(tenant, terms, risk):
    assert tenant.open("tenant-document", **terms).risk_level == risk
