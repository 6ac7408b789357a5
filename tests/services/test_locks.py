"""A lock keeps others from writing to a high-risk object, by whichever road."""

from datetime import timedelta

from tests.boards import card_of
from tests.tasks import COLLEAGUE, decided, delegate, revoke, task_of, under_profile
from tests.tenants import APPROVER, CURATOR, SUBMITTER, ok, refusal

LOCKED = (423, "locked")


def test_every_write_to_a_locked_proposal_is_refused_to_others(tenant):
    case = tenant.submit()
    title = tenant.listed(case, "proposals", pile="routine")[0]
    ok(tenant.act(case, "locks", CURATOR, object_id=title["proposal_id"]))
    attempts = [
        tenant.decide(title, "accept", COLLEAGUE),
        tenant.decide(title, "evidence", SUBMITTER, evidence=[{"quote": "Water Use"}]),
        tenant.act(case, "accept-proposals", COLLEAGUE),
        tenant.act(case, "advance", COLLEAGUE),
        tenant.act(case, "return", APPROVER, to_stage="intake", reason="Again."),
        tenant.act(case, "locks", COLLEAGUE),
        tenant.act(case, "locks", COLLEAGUE, object_id=title["proposal_id"]),
    ]
    assert list(map(refusal, attempts)) == [LOCKED] * len(attempts)
    assert tenant.case(case).version == case.version
    ok(tenant.decide(tenant.listed(case, "proposals", pile="routine")[1], "accept", COLLEAGUE))
    ok(tenant.decide(title, "accept", CURATOR))
    ok(tenant.act(case, "comments", COLLEAGUE, text="I can still say this."))


def test_a_revoked_delegate_no_longer_locks_the_delegator_out(tenant):
    case = under_profile(tenant)
    granted = ok(delegate(tenant, case, CURATOR, "domain_curator"))
    ok(tenant.act(case, "locks", "domain_curator"))
    assert refusal(tenant.act(case, "claim", CURATOR)) == LOCKED
    assert ok(revoke(tenant, granted, CURATOR))["locks"] == []
    ok(tenant.act(case, "claim", CURATOR))


def test_a_lock_ends_by_expiry_by_breaking_and_with_its_stage(system, tenant):
    case = under_profile(tenant)

    def may_write():
        return tenant.act(case, "task", COLLEAGUE, priority="low").status_code != 423

    ok(tenant.act(case, "locks", CURATOR, minutes=5))
    (lock,) = ok(tenant.act(case, "locks", CURATOR, minutes=20))["locks"]
    system.time_ahead = timedelta(minutes=10)
    assert (may_write(), card_of(tenant, case)["locked_by"]) == (False, [CURATOR])
    system.time_ahead = timedelta(minutes=21)
    assert may_write()
    (lock,) = ok(tenant.act(case, "locks", CURATOR))["locks"]
    path = f"locks/{lock['lock_id']}"
    assert refusal(tenant.post(f"{path}/release", COLLEAGUE)) == (403, "forbidden")
    assert refusal(tenant.post(f"{path}/break", "rights_curator", reason="Mine.")) == (
        403,
        "forbidden",
    )
    broken = ok(tenant.post(f"{path}/break", APPROVER, reason="They are away."))
    assert (broken["broken_locks"][0]["reason"], may_write()) == ("They are away.", True)
    ok(tenant.act(case, "locks", CURATOR))
    ok(tenant.act(decided(tenant, case), "advance", CURATOR))
    assert task_of(tenant, case)["locks"] == []


def test_of_a_case_of_lower_risk_only_what_bears_authority_is_locked(tenant):
    case = tenant.walk(under_profile(tenant, risk="medium"), until="rights_review")
    rights = tenant.proposal(case, "rights_record")["proposal_id"]
    assert refusal(tenant.act(case, "locks", COLLEAGUE)) == (409, "conflict")
    assert refusal(tenant.act(case, "locks", CURATOR, object_id=rights)) == (403, "forbidden")
    (lock,) = ok(tenant.act(case, "locks", COLLEAGUE, object_id=rights))["locks"]
    assert refusal(tenant.decide({"proposal_id": rights}, "accept")) == LOCKED
    ok(tenant.post(f"locks/{lock['lock_id']}/release", COLLEAGUE))
    tenant.grant(case)
