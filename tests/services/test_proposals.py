import pytest

from tests.tenants import CURATOR, SUBMITTER, ok, refusal, unmet


@pytest.fixture
def case(tenant):
    return tenant.submit()


def test_a_proposal_shows_its_evidence_confidence_and_method(tenant, case):
    publisher = tenant.proposal(case, "publisher")
    assert publisher["value"] == "Lemuria Standards Board"
    assert publisher["confidence"]["method"]
    assert any(
        publisher["value"] in one["quote"] and one["pdf_page"] == 1 for one in publisher["evidence"]
    )
    assert case.source_object_id is None


def test_a_modified_value_becomes_canonical_and_the_proposed_one_stays(tenant, case):
    title = tenant.proposal(case, "title")
    after = ok(tenant.decide(title, "modify", value="Water", rationale="Shorter."))
    assert (after["status"], after["proposed_value"]) == ("modified", title["value"])
    case = tenant.walk(case, until="structural_review")
    assert ok(tenant.get(f"knowledge-documents/{case.document_id}"))["identity"]["title"] == "Water"


@pytest.mark.parametrize(
    ("action", "status", "case_status"),
    [
        ("reject", "rejected", "in_review"),
        ("defer", "deferred", "in_review"),
        ("request-evidence", "evidence_requested", "waiting"),
    ],
)
def test_a_required_field_that_is_set_aside_holds_the_gate(
    tenant, case, action, status, case_status
):
    title = tenant.proposal(case, "title")
    assert refusal(tenant.decide(title, action)) == (422, "invalid")
    assert ok(tenant.decide(title, action, rationale="Not yet."))["status"] == status
    ok(tenant.act(case, "accept-proposals", CURATOR))
    assert tenant.case(case).case_status == case_status
    assert "field_required" in unmet(tenant.act(case, "advance", CURATOR))


def test_evidence_answers_a_request_for_it(tenant, case):
    title = ok(
        tenant.decide(tenant.proposal(case, "title"), "request-evidence", rationale="Where?")
    )
    answered = ok(
        tenant.decide(title, "evidence", SUBMITTER, evidence=[{"quote": "On the cover."}])
    )
    assert (answered["status"], answered["evidence"][-1]["added_by"]) == (
        "awaiting_review",
        SUBMITTER,
    )
    assert tenant.case(case).case_status == "in_review"


def test_an_escalation_blocks_the_case_until_its_role_decides(tenant, case):
    title = tenant.proposal(case, "title")
    ok(tenant.decide(title, "escalate", required_role="regulatory_architect", rationale="Unsure."))
    assert tenant.case(case).case_status == "blocked"
    assert refusal(tenant.decide(title, "accept", CURATOR)) == (403, "forbidden")
    ok(tenant.decide(title, "accept", "regulatory_architect"))
    assert tenant.case(case).case_status == "in_review"


def test_reprocessing_gives_fresh_proposals(tenant, case):
    old = tenant.proposal(case, "title")
    ok(tenant.decide(old, "request-reprocessing", rationale="Try again."))
    new = tenant.proposal(tenant.settled(case), "title")
    assert new["proposal_id"] != old["proposal_id"]
    assert (new["value"], new["status"]) == (old["value"], "awaiting_review")
    assert refusal(tenant.decide(old, "accept")) == (409, "conflict")


def test_a_group_leaves_out_what_needs_attention(tenant, case):
    bench = ok(tenant.get(f"ingest-cases/{case.case_id}/workbench"))
    exceptions = [one["proposal_id"] for one in bench["exceptions"]]
    assert tenant.act(case, "accept-proposals", CURATOR, proposal_ids=exceptions).status_code == 409
    assert ok(tenant.act(case, "accept-proposals", CURATOR))["accepted"] == bench["routine"] > 0
    waiting = tenant.listed(case, "proposals", status="awaiting_review")
    assert [one["proposal_id"] for one in waiting] == exceptions != []


def test_the_policy_accepts_only_the_fields_that_it_names(tenant, case):
    accepted = tenant.listed(case, "proposals", status="accepted")
    assert {one["field"] for one in accepted} <= {"duplicate_check", "language"}
    assert {one["decisions"][0]["actor_kind"] for one in accepted} == {"policy"}


def test_an_author_does_not_accept_their_own_proposal(tenant, case):
    offer = {
        "field": "title",
        "value": "Water",
        "reasoning": "Mine.",
        "evidence": [{"quote": "Cover"}],
    }
    zaras, own = tenant.proposal(case, "title"), ok(tenant.act(case, "proposals", CURATOR, **offer))
    assert refusal(tenant.decide(own, "accept", CURATOR)) == (403, "separation_of_duties")
    ok(tenant.decide(own, "accept", "second_reviewer"))
    assert ok(tenant.get(f"proposals/{zaras['proposal_id']}"))["status"] == "superseded"


def test_an_overridden_chunk_plan_is_what_gets_written(tenant, case):
    case = tenant.walk(case, until="chunk_review")
    path = f"chunk-plans/{case.chunk_plan_id}"
    plan = ok(tenant.get(path))
    merge = {"operation": "merge", "sequence": len(plan["chunks"]) - 1, "rationale": "One thought."}
    merged = ok(tenant.post(f"{path}/override", "retrieval_curator", plan["version"], **merge))
    assert len(merged["chunks"]) == len(plan["chunks"]) - 1
    stale = tenant.post(f"{path}/approve", "retrieval_curator", plan["version"])
    assert refusal(stale) == (412, "stale_version")
    approved = ok(tenant.post(f"{path}/approve", "retrieval_curator", merged["version"]))
    assert approved["status"] == "modified"
    assert ok(tenant.act(case, "advance", "retrieval_curator"))["chunks"] == len(merged["chunks"])
    assert len(tenant.proposal(case, "chunk_plan")["proposed_value"]["chunks"]) == len(
        plan["chunks"]
    )
