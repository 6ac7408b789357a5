"""What the Review pane reads and writes besides Decisions."""

from datetime import timedelta

import pytest

from pergamum.domain.rights import NEEDS, RightsTerms
from tests.tenants import APPROVER, CURATOR, FULL_GRANT, OPERATOR, SUBMITTER, ok, refusal


def read(tenant, case, what):
    return ok(tenant.get(f"ingest-cases/{tenant.settled(case).case_id}/{what}"))


def step(tenant, case):
    return read(tenant, case, "workbench")["next_step"]


def test_a_comment_is_kept_and_leaves_the_version_alone(tenant):
    case = tenant.submit()
    path, title = f"ingest-cases/{case.case_id}/comments", tenant.proposal(case, "title")
    ok(tenant.post(path, SUBMITTER, text="From the consultation page."))
    ok(tenant.post(path, CURATOR, text="Too long?", about=title["proposal_id"]))
    assert [one["actor"] for one in tenant.items(path)] == [SUBMITTER, CURATOR]
    assert [one["text"] for one in tenant.items(path, about=title["proposal_id"])] == ["Too long?"]
    assert tenant.case(case).version == case.version
    assert refusal(tenant.post(path, CURATOR, text="Lost.", about="PP-PROP-0"))[0] == 422
    assert refusal(tenant.post(path, OPERATOR, text="Not mine to read."))[0] == 403
    ok(tenant.act(case, "reject", CURATOR, reason="Out of scope."))
    assert [one["text"] for one in tenant.items(path)] == [None, None]
    assert tenant.verify() == []


@pytest.mark.parametrize("action", ["defer", "request-evidence", "request-reprocessing"])
def test_a_due_date_in_the_past_is_refused(system, tenant, action):
    title = tenant.proposal(tenant.submit(), "title")
    yesterday = (system.now() - timedelta(days=1)).isoformat()
    reply = tenant.decide(title, action, rationale="Later.", due_at=yesterday)
    assert refusal(reply)[0] == 422
    assert "is in the past" in reply.json()["detail"]


def test_proposals_are_listed_by_stage_pile_and_position(admitted):
    tenant, case = admitted
    assertions = tenant.listed(case, "proposals", field="assertion", pile="decided")
    assert {one["field"] for one in assertions} == {"assertion"}
    assert tenant.listed(case, "proposals", pile="routine") == []
    first, last = (assertions[index]["value"]["position"] for index in (0, -1))
    there = tenant.listed(case, "proposals", field="assertion", position=last)
    assert there == assertions[-1:]
    between = tenant.listed(case, "proposals", field="assertion", position=first, last=last)
    assert between == assertions


def test_the_next_step_leads_through_a_stage(tenant):
    assert step(tenant, tenant.open())["deed"] == "upload"
    case = tenant.submit()
    while (now := step(tenant, case))["deed"] == "decide":
        ok(tenant.decide(now, "accept"))
    assert now["deed"] == "accept_routine"
    ok(tenant.act(case, "accept-proposals", CURATOR))
    now = step(tenant, case)
    assert (now["deed"], now["field"]) == ("revise", "official_source")
    assert read(tenant, case, "workbench")["exceptable"] == ["official_source_unverified"]
    ok(tenant.decide(now, "modify", value={"verified": True, "basis": "Seen."}, rationale="Seen."))
    assert step(tenant, case)["deed"] == "approve"
    title = tenant.proposal(case, "title")
    ok(tenant.decide(title, "request-evidence", rationale="Which page?"))
    assert step(tenant, case)["deed"] == "answer"
    ok(tenant.decide(title, "escalate", rationale="Unsure.", required_role=APPROVER))
    assert (step(tenant, case)["deed"], step(tenant, case)["role"]) == ("decide", APPROVER)
    ok(tenant.decide(title, "reject", rationale="Wrong."))
    assert step(tenant, case)["proposal_id"] == title["proposal_id"]


def test_the_next_step_bars_the_first_approver_and_the_submitter(tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    ok(tenant.act(case, "advance", "rights_curator"))
    assert step(tenant, case)["barred"] == ["rights_curator"]
    last = step(tenant, tenant.walk(case, until="final_admission"))
    assert (last["deed"], last["role"], last["barred"]) == ("admit", APPROVER, [SUBMITTER])


def test_the_rights_sheet_has_every_right_and_the_approved_record(admitted):
    sheet = read(*admitted, "rights")
    assert {one["name"] for one in sheet["rights"]} == RightsTerms().permissions.keys()
    assert {one["name"] for one in sheet["rights"] if one["needed"]} == set(FULL_GRANT)
    assert {one["operation"]: tuple(one["needs"]) for one in sheet["operations"]} == NEEDS
    assert sheet["record"]["approved_by"] == ["rights_curator", "second_reviewer"]
    assert sheet["record"]["terms"]["processing_rights"]["storage"] == "granted"


def test_a_right_points_to_the_notice_that_grants_it(tenant):
    notice = "This work is licensed under CC BY 4.0."
    case = tenant.open("tenant-document")
    upload = {"file": ("a.md", f"# Travel policy\n\n{notice}\n\n1. Staff shall go by rail.\n")}
    ok(tenant.act(case, "artifacts", SUBMITTER, files=upload))
    storage = read(tenant, case, "rights")["rights"][0]
    evidence = tenant.proposal(case, "rights_record")["evidence"]
    quotes = {one["evidence_id"]: one["quote"] for one in evidence}
    assert storage["in_notice"]
    assert notice in quotes[storage["evidence_ids"][0]]


def test_a_later_case_can_name_the_sources_before_it(tenant):
    earlier = tenant.walk(tenant.submit(), until="rights_review")
    known = read(tenant, tenant.submit(), "known-sources")["items"]
    assert [one["source_object_id"] for one in known] == [earlier.source_object_id]
