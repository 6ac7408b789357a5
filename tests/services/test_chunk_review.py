"""Decisions on single chunks, and what they mean for the plan."""

import pytest

from tests.chunk_plans import RETRIEVAL, Plan, long_winded
from tests.tenants import CURATOR, ok, refusal

UNDECIDED, STALE = (409, "chunks_undecided"), (412, "stale_version")


@pytest.fixture
def plan(tenant):
    return Plan(tenant, long_winded())


def every_road(plan):
    tenant, proposal = plan.tenant, plan.tenant.proposal(plan.case, "chunk_plan")
    named = {"proposal_ids": [proposal["proposal_id"]]}
    assert refusal(plan.post("approve")) == UNDECIDED
    assert refusal(tenant.decide(proposal, "accept")) == UNDECIDED
    assert refusal(tenant.decide(proposal, "modify", value={}, rationale="As is.")) == UNDECIDED
    assert tenant.act(plan.case, "accept-proposals", RETRIEVAL, **named).status_code == 409
    assert ok(tenant.act(plan.case, "accept-proposals", RETRIEVAL))["accepted"] == 0
    assert ok(plan.post("approve-low-risk"))["status"] == "awaiting_review"
    assert refusal(tenant.act(plan.case, "advance", RETRIEVAL)) == (409, "gate_refused")


def test_no_road_leads_past_an_exception_and_its_seal_accepts_the_plan(tenant, plan):
    before, long = plan.review_items(), plan.chunk(4)
    assert (long["state"], long["concerns"]) == ("review_required", ["over_budget"])
    every_road(plan)
    assert plan.states() == {"approved": plan.summary()["total"] - 1, "review_required": 1}
    assert ok(plan.decide(long, "approve"))["plan"]["status"] == "accepted"
    assert plan.review_items() == before + 1
    assert ok(tenant.act(plan.case, "advance", RETRIEVAL))["chunks"] == plan.summary()["total"]
    assert refusal(plan.decide(plan.chunk(1), "reject")) == (409, "conflict")
    assert tenant.verify() == []


def test_a_rejection_takes_an_accepted_plan_out_of_force_and_outlives_rework(tenant):
    plan = Plan(tenant)
    assert ok(plan.post("approve-low-risk"))["status"] == "accepted"
    ok(plan.decide(plan.chunk(3), "reject"))
    every_road(plan)
    proposal = tenant.proposal(plan.case, "chunk_plan")
    ok(tenant.decide(proposal, "request-reprocessing", rationale="Anew."))
    plan.after_rework()
    assert plan.states() == {"proposed": plan.summary()["total"] - 1, "rejected": 1}
    every_road(plan)
    ok(plan.override(plan.chunk(3), "exclude"))
    assert ok(plan.post("approve-low-risk"))["status"] == "modified"
    assert tenant.walk(plan.case).case_status == "admitted"
    assert tenant.search("omit a site") == []


def test_the_automation_policy_stops_at_an_exception(tenant):
    plan = Plan(tenant, long_winded(), "tenant-document")
    assert (plan.case.current_stage, plan.states()["review_required"]) == ("chunk_review", 1)
    curator = plan.summary()["required_role"]
    ok(plan.override(plan.chunk(4), "exclude", curator))
    ok(plan.decide(plan.chunk(1), "reject", curator))
    ok(tenant.act(plan.case, "return", curator, to_stage="chunk_review", reason="Anew."))
    plan.after_rework()
    assert (plan.summary()["status"], plan.states()["rejected"]) == ("awaiting_review", 1)


def test_a_change_unseals_only_its_chunk_and_keeps_the_original(plan):
    ok(plan.post("approve-low-risk"))
    whole, before = plan.chunk(2), plan.review_items()
    split = ok(plan.override(whole, "split", at=whole["last"], rationale="Two matters."))
    assert [one["state"] for one in split["chunks"]] == ["overridden"] * 2
    assert (plan.chunk(1)["state"], plan.review_items()) == ("approved", before + 1)
    (tail,) = ok(plan.override(split["chunks"][1], "reclassify", content_class="note"))["chunks"]
    sealed, cut, classed = tail["decisions"]
    assert (sealed["action"], sealed["grouped"], classed["action"]) == (
        "approve",
        True,
        "reclassify",
    )
    assert (cut["actor"], cut["rationale"]) == (RETRIEVAL, "Two matters.")
    assert [one["text"] for one in cut["originals"]] == [whole["text"]]


def test_class_and_purpose_reach_the_canonical_chunks(system, tenant):
    plan = Plan(tenant)
    ok(plan.override(plan.chunk(3), "reclassify", content_class="example"))
    ok(plan.override(plan.chunk(3), "change_purpose", purpose="legal_review"))
    tenant.walk(plan.case, until="semantic_review")
    query = "SELECT purpose, content_class FROM pp.knowledge_chunk WHERE scope_id = :scope"
    *others, last = system.sql(f"{query} ORDER BY sequence", scope=tenant.scope_id)
    assert tuple(last) == ("legal_review", "example")
    assert {row.purpose for row in others} == {"regulatory_evidence"}


def test_curators_collide_only_on_the_same_chunk(tenant, plan):
    other = tenant.add_actor("other", {RETRIEVAL})
    one, two, three, five = map(plan.chunk, (1, 2, 3, 5))
    ok(plan.override(two, "split", at=two["last"]))
    assert ok(plan.decide(five, "approve", other))["chunks"][0]["addresses"] == ["para_5"]
    assert refusal(plan.decide(two, "approve", other)) == STALE
    assert refusal(plan.decide(five, "reject")) == STALE
    assert refusal(plan.override(one, "merge", other, next_version=two["version"])) == STALE
    assert refusal(plan.override(one, "merge", other)) == (428, "version_required")
    long = plan.chunk(4)
    (merged,) = ok(plan.override(three, "merge", next_version=long["version"]))["chunks"]
    assert (merged["state"], merged["concerns"]) == ("review_required", ["over_budget"])
    assert refusal(plan.decide(long, "approve", other)) == STALE


def test_reprocessed_chunks_are_not_evaluated_and_no_bulk_approval_takes_them(tenant):
    plan, again = Plan(tenant), "request-reprocessing"
    assert "no other way" in plan.decide(plan.chunk(2), again).json()["detail"]
    assert "at most 254" in plan.decide(plan.chunk(2), again, max_tokens=255).json()["detail"]
    pieces = ok(plan.decide(plan.chunk(2), again, max_tokens=25))["chunks"]
    assert [one["state"] for one in pieces] == ["not_evaluated"] * 2
    assert ok(plan.post("approve-low-risk"))["states"]["not_evaluated"] == 2
    ok(plan.decide(pieces[0], "approve"))
    assert ok(plan.decide(pieces[1], "approve"))["plan"]["status"] == "modified"


def test_an_agents_plan_is_reviewed_like_zaras_and_only_by_the_role(tenant):
    plan, agent = Plan(tenant), tenant.add_actor("robot", kind="agent")
    assert refusal(plan.decide(plan.chunk(1), "approve", CURATOR)) == (403, "forbidden")
    assert refusal(plan.post("approve-low-risk", agent)) == (403, "agent_cannot_decide")
    chunks = plan.window()["chunks"]
    spans = [{"first": 0, "last": 0}, {"first": chunks[0]["first"], "last": chunks[-1]["last"]}]
    offer = {"value": {"chunks": spans}, "reasoning": "One.", "evidence": [{"quote": "Short."}]}
    rival = ok(tenant.act(plan.case, "proposals", agent, field="chunk_plan", **offer))
    empty, whole = plan.window(proposal_id=rival["proposal_id"])["chunks"]
    assert (empty["state"], empty["concerns"]) == ("rejected", ["empty"])
    assert whole["state"] == "not_evaluated"
    assert refusal(tenant.decide(rival, "accept")) == UNDECIDED
    named = f"?proposal_id={rival['proposal_id']}"
    assert "holds no text" in plan.decide(empty, f"approve{named}").json()["detail"]
    ok(plan.decide(empty, f"override{named}", operation="exclude"))
    ok(tenant.decide(rival, "accept"))
    assert plan.states() == {"approved": 2}


def test_a_window_is_found_by_state_and_by_node(plan):
    every, long = ok(plan.tenant.get(plan.path))["chunks"], plan.chunk(4)
    assert plan.window(start=1, count=2)["chunks"] == every[1:3]
    exceptions = plan.window(state=["review_required", "rejected"], position=0)
    assert (exceptions["matching"], exceptions["chunks"]) == (1, [long])
    found = plan.window(position=plan.chunk(2)["last"], count=1)
    assert found["chunks"] == [plan.chunk(2)] == [every[found["start"]]]
    assert plan.window(position=10**6)["chunks"] == []
