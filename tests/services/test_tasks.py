"""A task's holder, urgency and timers, and what holds its Gate."""

from datetime import timedelta

from tests.boards import card_of, shown
from tests.deadlines import advance
from tests.tasks import COLLEAGUE, decided, delegate, events, later, task_of, under_profile
from tests.tenants import (
    ADMINISTRATOR,
    APPROVER,
    CURATOR,
    OPERATOR,
    SUBMITTER,
    Tenant,
    ok,
    refusal,
    unmet,
)

FORBIDDEN, CONFLICT, INVALID = (403, "forbidden"), (409, "conflict"), (422, "invalid")


def test_each_handover_leaves_an_assignment(tenant):
    case = tenant.submit()
    ok(tenant.act(case, "claim", CURATOR))
    ok(tenant.act(case, "assign", APPROVER, assignee=COLLEAGUE))
    ok(tenant.act(case, "release", COLLEAGUE))
    ok(tenant.act(case, "assign", ADMINISTRATOR, assignee=CURATOR))
    records = task_of(tenant, case)["assignments"]
    assert [(one["kind"], one["previous"], one["assignee"], one["actor"]) for one in records] == [
        ("claimed", None, CURATOR, CURATOR),
        ("reassigned", CURATOR, COLLEAGUE, APPROVER),
        ("released", COLLEAGUE, None, COLLEAGUE),
        ("assigned", None, CURATOR, ADMINISTRATOR),
    ]
    assert records[0]["assignment_id"].startswith("PP-ASG-")


def test_priority_shows_on_the_board_and_follows_the_case(tenant):
    case, _ = under_profile(tenant), tenant.open()
    assert refusal(tenant.act(case, "task", SUBMITTER, priority="high")) == FORBIDDEN
    for terms in ({}, {"due_at": later(tenant, days=-1)}):
        assert refusal(tenant.act(case, "task", CURATOR, **terms)) == INVALID
    ok(tenant.act(case, "task", CURATOR, priority="high"))
    stale = tenant.post(f"ingest-cases/{case.case_id}/task", APPROVER, case.version, priority="low")
    assert refusal(stale) == (412, "stale_version")
    ok(tenant.act(decided(tenant, case), "advance", CURATOR))
    assert shown(tenant, priority="high") == [case.case_id]


def test_a_timer_warns_then_marks_overdue_then_escalates(tenant):
    case = tenant.submit()
    ok(tenant.act(case, "claim", CURATOR))

    def sounded():
        found = events(tenant, case, "due_soon", "overdue", "task.escalated")
        assert {one["data"]["assignee"] for one in found} <= {CURATOR}
        return [one["type"].removeprefix("pp.task.") for one in found]

    expected = []
    for hours, alerts in ((30, []), (10, ["due_soon"]), (10, ["overdue"]), (48, ["escalated"])):
        advance(tenant, hours=hours)
        assert sounded() == (expected := expected + alerts)
    advance(tenant, days=5)
    assert sounded() == expected
    card = card_of(tenant, case)
    assert (card["priority"], card["escalated"], card["overdue"]) == ("urgent", True, True)
    assert shown(tenant, APPROVER, mine=True) == [case.case_id]
    terms = {"due_at": later(tenant, days=1)}
    assert refusal(tenant.act(case, "task", CURATOR, **terms)) == FORBIDDEN
    assert ok(tenant.act(case, "task", APPROVER, **terms))["escalated_to"] is None
    advance(tenant, hours=25)
    assert sounded() == [*expected, "overdue"]
    assert ok(tenant.act(case, "task/escalate", CURATOR))["escalated_to"] == APPROVER
    assert tenant.verify() == []


def test_a_checklist_holds_the_gate_and_outlasts_rework(tenant):
    case = decided(tenant, under_profile(tenant, "checklist: [Compare the cover page]"))
    listed = ok(tenant.act(case, "checklist", APPROVER, text="Ask the publisher"))["checklist"]
    assert [one["text"] for one in listed] == ["Compare the cover page", "Ask the publisher"]
    assert task_of(tenant, case, OPERATOR)["checklist"][1]["text"] is None
    asked, added = (f"checklist-items/{one['item_id']}" for one in listed)
    assert refusal(tenant.post(f"{asked}/check", SUBMITTER)) == FORBIDDEN
    assert refusal(tenant.post(f"{added}/remove", CURATOR)) == FORBIDDEN
    assert refusal(tenant.post(f"{asked}/remove", APPROVER)) == CONFLICT
    ok(tenant.post(f"{added}/check", CURATOR))
    ok(tenant.post(f"{added}/uncheck", CURATOR))
    checked = ok(tenant.post(f"{asked}/check", CURATOR, note="It matches."))["checklist"][0]
    assert (checked["checked_by"], checked["note"]) == (CURATOR, "It matches.")
    assert unmet(tenant.act(case, "advance", CURATOR)) == ["checklist_open"]
    card = card_of(tenant, case)
    assert (card["unchecked"], card["gate"], card["troubles"]) == (1, "fail", [])
    ok(tenant.post(f"{added}/check", CURATOR))
    assert card_of(tenant, case)["gate"] is None
    ok(tenant.act(case, "advance", CURATOR))
    ok(tenant.act(case, "return", APPROVER, to_stage="source_identity", reason="Again."))
    again = task_of(tenant, tenant.settled(case))["checklist"]
    assert [(one["text"], one["checked_by"]) for one in again] == [
        (one["text"], None) for one in listed
    ]
    assert refusal(tenant.post(f"{asked}/uncheck", CURATOR)) == CONFLICT


def test_a_dependency_holds_the_gate_until_the_other_case_gets_there(tenant):
    case = decided(tenant, under_profile(tenant))
    other = tenant.submit(b"# Wells\n\n1. A well shall be covered.\n", "demanding")
    terms = {"waits_for": other.case_id, "until_stage": "source_identity"}
    ok(tenant.act(case, "dependencies", CURATOR, **terms))
    assert task_of(tenant, other)["awaited_by"] == [case.case_id]
    assert card_of(tenant, case)["waits_for"] == [other.case_id]
    assert unmet(tenant.act(case, "advance", CURATOR)) == ["dependency_open"]
    tenant.walk(other, until="rights_review")
    assert task_of(tenant, case)["dependencies"][0]["met"]
    ok(tenant.act(case, "advance", CURATOR))
    ok(tenant.act(other, "reject", APPROVER, reason="Not wanted."))
    (dependency,) = task_of(tenant, case)["dependencies"]
    assert not dependency["met"]
    ok(tenant.post(f"dependencies/{dependency['dependency_id']}/remove", CURATOR))
    assert card_of(tenant, case)["waits_for"] == []


def test_cases_cannot_wait_in_a_circle_or_for_another_tenant(system, tenant):
    first, second, third = (tenant.open() for _ in range(3))

    def wait(case, other, **terms):
        return tenant.act(case, "dependencies", CURATOR, waits_for=other.case_id, **terms)

    ok(wait(first, second))
    ok(wait(second, third))
    assert refusal(wait(third, first)) == refusal(wait(first, second)) == CONFLICT
    assert refusal(wait(first, first)) == refusal(wait(first, Tenant(system).open())) == INVALID
    assert refusal(wait(first, third, until_stage="nowhere")) == INVALID
    ok(wait(first, third))


def test_the_gate_waits_for_every_parallel_review(tenant):
    case, reviewers = decided(tenant, under_profile(tenant)), ["domain_curator", "rights_curator"]
    assert tenant.act(case, "reviews", CURATOR, reviewers=[CURATOR]).status_code == 403
    asked = ok(tenant.act(case, "reviews", CURATOR, reviewers=reviewers, question="Is it final?"))
    first, second = (f"reviews/{one['review_id']}" for one in asked["reviews"])
    assert [shown(tenant, name, mine=True) for name in reviewers] == [[case.case_id]] * 2
    assert unmet(tenant.act(case, "advance", CURATOR)) == ["review_open"] * 2
    assert refusal(tenant.post(f"{first}/give", CURATOR, verdict="endorsed")) == FORBIDDEN
    assert refusal(tenant.post(f"{second}/give", reviewers[1], verdict="objected")) == INVALID
    ok(tenant.post(f"{second}/give", reviewers[1], verdict="objected", remark="It is a draft."))
    ok(tenant.post(f"{first}/give", reviewers[0], verdict="endorsed"))
    assert unmet(tenant.act(case, "advance", CURATOR)) == ["review_objection"]
    assert refusal(tenant.post(f"{second}/cancel", CURATOR)) == FORBIDDEN
    ok(tenant.decide(tenant.proposal(case, "title"), "modify", value="Draft", rationale="So."))
    given = ok(tenant.post(f"{second}/give", reviewers[1], verdict="endorsed"))
    assert [one["outdated"] for one in given["reviews"]] == [True, False]
    ok(tenant.act(case, "advance", CURATOR))
    assert "draft" not in str(events(tenant, case, "review.requested", "review.given"))


def test_a_stage_that_asks_for_a_competence_takes_a_valid_record_of_it(system, tenant):
    case, lacking = under_profile(tenant, "competences: [eu-law]"), (403, "competence_required")
    terms = {"name": "eu-law", "basis": "Course 12", "expires_at": later(tenant, days=1)}
    for action in ("claim", "accept-proposals", "advance"):
        assert refusal(tenant.act(case, action, CURATOR)) == lacking
    assert refusal(tenant.post("competences", CURATOR, holder=CURATOR, **terms)) == FORBIDDEN
    both = tenant.add_actor("both")
    assert tenant.post("competences", both, holder=both, **terms).status_code == 403
    ok(tenant.post("competences", ADMINISTRATOR, holder=CURATOR, **terms))
    assert tenant.listed(case, "assignees") == [CURATOR]
    assert refusal(delegate(tenant, case, CURATOR, COLLEAGUE)) == INVALID
    decided(tenant, case)
    system.time_ahead = timedelta(hours=25)
    assert refusal(tenant.act(case, "advance", CURATOR)) == lacking
    terms["expires_at"] = later(tenant, days=1)
    renewed = ok(tenant.post("competences", ADMINISTRATOR, holder=CURATOR, **terms))
    assert task_of(tenant, case)["competences_lacking"] == []
    ok(tenant.post(f"competences/{renewed['competence_id']}/revoke", ADMINISTRATOR))
    assert refusal(tenant.act(case, "advance", CURATOR)) == lacking
    assert [one["status"] for one in tenant.items("competences")] == ["expired", "revoked"]
    assert tenant.items("competences", "rights_curator") == []
