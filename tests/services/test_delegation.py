"""A delegate does one task for a time, and is never a second pair of eyes."""

from datetime import timedelta

from tests.boards import card_of, shown
from tests.tasks import COLLEAGUE, decided, delegate, revoke, task_of, under_profile
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, SUBMITTER, ok, refusal

DEPUTY, RIGHTS = "domain_curator", "rights_curator"
FORBIDDEN, SAME_PERSON = (403, "forbidden"), (403, "separation_of_duties")


def test_a_delegate_acts_for_the_delegator_in_one_task_and_the_record_says_so(tenant):
    case, other = under_profile(tenant), tenant.open()
    assert refusal(tenant.act(case, "accept-proposals", DEPUTY)) == FORBIDDEN
    ok(delegate(tenant, case, CURATOR, DEPUTY))
    assert shown(tenant, DEPUTY, mine=True) == [case.case_id]
    assert card_of(tenant, case)["delegates"] == [DEPUTY]
    assert refusal(tenant.act(other, "reject", DEPUTY, reason="No.")) == FORBIDDEN
    after = ok(tenant.act(decided(tenant, case, DEPUTY), "advance", DEPUTY))
    (approval,) = after["stages"][1]["approvals"]
    (decision,) = tenant.proposal(case, "title")["decisions"]
    for record in (approval, decision):
        assert (record["actor"], record["on_behalf_of"]) == (DEPUTY, CURATOR)
    (lent,) = task_of(tenant, case)["delegations"]
    assert (lent["status"], lent["acts"][-1]) == ("expired", "approve source_identity")
    assert refusal(tenant.act(case, "advance", DEPUTY)) == FORBIDDEN
    assert tenant.grant(case)["decisions"][0]["on_behalf_of"] is None
    assert tenant.verify() == []


def test_a_delegation_ends_by_expiry_by_revocation_and_with_the_delegators_role(system, tenant):
    case = tenant.submit()

    def may_act():
        return tenant.act(case, "accept-proposals", DEPUTY).is_success

    ok(delegate(tenant, case, CURATOR, DEPUTY, days=1))
    assert may_act()
    system.time_ahead = timedelta(hours=25)
    assert not may_act()
    granted = ok(delegate(tenant, case, CURATOR, DEPUTY))
    assert refusal(revoke(tenant, granted, RIGHTS)) == FORBIDDEN
    ended = ok(revoke(tenant, granted, ADMINISTRATOR))
    assert [one["status"] for one in ended["delegations"]] == ["expired", "revoked"]
    assert not may_act()
    ok(delegate(tenant, case, COLLEAGUE, DEPUTY))
    assert may_act()
    ok(tenant.post(f"actors/{COLLEAGUE}", ADMINISTRATOR, 1, roles=[RIGHTS]))
    assert not may_act()


def test_a_delegation_is_bounded_goes_to_a_reviewer_and_makes_no_chain(tenant):
    case, robot = tenant.submit(), tenant.add_actor("robot", kind="agent")
    for to, days in ((robot, 1), (SUBMITTER, 1), (CURATOR, 1), (DEPUTY, -1), (DEPUTY, 91)):
        assert refusal(delegate(tenant, case, CURATOR, to, days)) == (422, "invalid")
    for to in (DEPUTY, COLLEAGUE):
        ok(delegate(tenant, case, CURATOR, to))
    third = tenant.add_actor("third")
    assert refusal(delegate(tenant, case, DEPUTY, RIGHTS)) == FORBIDDEN
    for delegator, to in ((COLLEAGUE, RIGHTS), (third, CURATOR), (third, DEPUTY)):
        assert refusal(delegate(tenant, case, delegator, to)) == (409, "conflict")


def test_delegation_cannot_defeat_four_eyes(tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    for to in (DEPUTY, COLLEAGUE):
        ok(delegate(tenant, case, RIGHTS, to))
    first, _ = task_of(tenant, case)["delegations"]
    assert ok(tenant.act(case, "advance", DEPUTY))["current_stage"] == "rights_review"
    ok(tenant.post(f"delegations/{first['delegation_id']}/revoke", RIGHTS))
    for name in (RIGHTS, COLLEAGUE):
        assert refusal(tenant.act(case, "advance", name)) == SAME_PERSON
    bench = ok(tenant.get(f"ingest-cases/{case.case_id}/workbench"))
    assert bench["next_step"]["barred"] == sorted([DEPUTY, RIGHTS, COLLEAGUE])
    after = ok(tenant.act(case, "advance", tenant.add_actor("third")))
    assert after["current_stage"] == "extraction_reconciliation"


def test_a_delegate_cannot_accept_what_the_delegator_proposed(tenant):
    case = tenant.submit()
    offer = {"value": "Mine", "reasoning": "It reads so.", "evidence": [{"quote": "Water Use"}]}
    proposal = ok(tenant.act(case, "proposals", CURATOR, field="title", **offer))
    ok(delegate(tenant, case, CURATOR, DEPUTY))
    assert refusal(tenant.decide(proposal, "accept", DEPUTY)) == SAME_PERSON
    ok(tenant.decide(proposal, "accept", COLLEAGUE))


def test_delegation_cannot_defeat_the_submitter_rule_or_four_eyes_at_admission(tenant):
    submitter = tenant.add_actor("submitting_approver")
    case = tenant.walk(under_profile(tenant, actor=submitter), until="final_admission")
    assert refusal(delegate(tenant, case, submitter, DEPUTY)) == SAME_PERSON
    assert refusal(delegate(tenant, case, APPROVER, submitter)) == SAME_PERSON

    def admit(actor):
        path = f"knowledge-documents/{case.document_id}/admit"
        return tenant.post(path, actor, tenant.case(case).version, case_id=case.case_id)

    ok(tenant.act(case, "advance", APPROVER))
    granted = ok(delegate(tenant, case, APPROVER, DEPUTY))
    assert refusal(admit(DEPUTY)) == SAME_PERSON
    ok(revoke(tenant, granted, APPROVER))
    ok(delegate(tenant, case, COLLEAGUE, DEPUTY))
    ok(admit(DEPUTY))
    assert tenant.verify() == []
