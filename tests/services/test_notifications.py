"""Each kind of notification reaches the right people, once."""

from datetime import timedelta

import pytest

from pergamum.domain.steps import Step
from pergamum.services import outbox
from pergamum.services.steps import runner
from tests import licensing
from tests.deadlines import advance, relayed
from tests.licensing import EXPORT, RIGHTS, countersign, in_days, renew
from tests.notified import told
from tests.searching import admit, handbook
from tests.tasks import decided, delegate, except_the_source, later, under_profile
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, OPERATOR, SUBMITTER, Tenant, ok, refusal

pytestmark = pytest.mark.usefixtures("whole_road")

SECOND = "second_reviewer"


@pytest.fixture
def case(tenant):
    return tenant.submit()


def test_a_stage_that_is_ready_asks_its_curators_for_review(tenant, case):
    assert told(tenant, "review_requested") == [CURATOR, SECOND]
    newest = tenant.items("notifications")[0]
    assert newest["summary"] == "Source identity is ready for review"
    assert (newest["case_id"], newest["read_at"]) == (case.case_id, None)


def test_an_assignment_tells_the_assignee_but_a_claim_tells_nobody(tenant, case):
    ok(tenant.act(case, "claim", CURATOR))
    ok(tenant.act(case, "assign", CURATOR, assignee=SECOND))
    assert told(tenant, "assignment") == [SECOND]


def test_a_blocking_finding_tells_the_curator_and_the_submitter(tenant):
    assert tenant.submit(b"%PDF-1.7 and nothing more").case_status == "quarantined"
    assert told(tenant, "blocking_finding") == [CURATOR, SECOND, SUBMITTER]


def test_a_gate_that_fails_again_tells_the_tasks_holder_once(tenant, case):
    ok(tenant.act(case, "claim", SECOND))
    for _ in range(2):
        assert (
            ok(tenant.post("hecate/validate", CURATOR, case_id=case.case_id))["outcome"] == "fail"
        )
    assert told(tenant, "blocking_finding") == [SECOND]


def test_an_escalation_tells_the_role_that_must_decide(tenant, case):
    title = tenant.proposal(case, "title")
    ok(tenant.decide(title, "escalate", required_role=APPROVER, rationale="Unsure."))
    assert told(tenant, "escalation") == [APPROVER, SECOND]
    assert told(tenant, "blocking_finding", "blocked") == [SECOND, SUBMITTER]


def test_rework_tells_the_stages_curators_and_the_submitter(tenant, case):
    ok(tenant.act(case, "return", SECOND, to_stage="source_identity", reason="Again."))
    assert told(tenant, "rework") == [CURATOR, SUBMITTER]


def test_expired_receipts_tell_the_stages_curators_once(tenant, case):
    tenant.walk(case, until="rights_review")
    ok(tenant.act(case, "return", APPROVER, to_stage="source_identity", reason="Again."))
    assert told(tenant, "receipt_expiry") == [CURATOR, SECOND]


def test_an_exception_that_lapses_tells_who_granted_it_and_who_relied_on_it(tenant, case):
    except_the_source(tenant, decided(tenant, case))
    ok(tenant.act(case, "claim", CURATOR))
    advance(tenant, hours=25)
    assert told(tenant, "receipt_expiry") == [CURATOR, APPROVER]


def test_approval_tells_the_submitter(admitted):
    assert told(admitted[0], "approval", "admitted") == [SUBMITTER]
    assert told(admitted[0], "approval", "Source identity was approved") == [SUBMITTER]
    assert told(admitted[0], "approval", "Intake") == []  # the policy approved it
    assert told(admitted[0], "review_requested", "Final admission is ready") == [APPROVER, SECOND]


def test_a_first_approval_asks_for_the_second_which_tells_the_first_approver(tenant):
    case = decided(tenant, under_profile(tenant, "approval: four_eyes"))
    ok(tenant.act(case, "advance", CURATOR))
    assert told(tenant, "review_requested", "second approval") == [SECOND]
    assert told(tenant, "approval") == []
    ok(tenant.act(case, "advance", SECOND))
    assert told(tenant, "approval") == [CURATOR, SUBMITTER]


def test_an_objection_tells_whoever_asked_for_the_review(tenant, case):
    (review,) = ok(tenant.act(case, "reviews", CURATOR, reviewers=[SECOND]))["reviews"]
    path = f"reviews/{review['review_id']}/give"
    ok(tenant.post(path, SECOND, verdict="objected", remark="The title is wrong."))
    assert told(tenant, "rejection", "objected") == [CURATOR]


def test_a_dead_letter_tells_all_who_can_redrive_it(tenant, monkeypatch):
    monkeypatch.setitem(runner._WORK, Step.PROPOSE_IDENTITY, lambda _: 1 / 0)
    tenant.submit()
    assert told(tenant, "blocking_finding", "redrive") == [OPERATOR, ADMINISTRATOR]


def test_a_task_that_its_holder_can_no_longer_do_warns_its_role_and_delegates(tenant, case):
    leaver = tenant.add_actor("leaver")
    ok(tenant.act(case, "claim", leaver))
    ok(tenant.act(case, "task", leaver, due_at=later(tenant, hours=20)))
    ok(delegate(tenant, case, CURATOR, "domain_curator"))
    ok(tenant.post(f"actors/{leaver}", ADMINISTRATOR, 1, roles=[]))
    advance(tenant, hours=21)
    assert told(tenant, "overdue") == ["domain_curator", CURATOR, SECOND]


def test_a_request_about_a_document_tells_who_decides_and_then_who_asked(tenant):
    case = licensing.admit(tenant, public_redistribution="granted", valid_until=in_days(400))
    for deed in ("reject", "approve"):
        renewal = ok(renew(tenant, case, valid_until=in_days(800)))
        ok(countersign(tenant, "rights-renewals", renewal, deed))
        asked = ok(tenant.act(case, "publications", RIGHTS, channel="Web", reason="For all."))
        publication = ok(countersign(tenant, "publications", asked, deed))
    ok(countersign(tenant, "publications", publication, "revoke"))
    ok(tenant.act(case, "rights-withdrawals", RIGHTS, rights=[EXPORT], rationale="Objected to."))
    document = f"knowledge-documents/{case.document_id}"
    ok(tenant.post(f"{document}/withdraw", APPROVER, tenant.settled(case).version, reason="Old."))
    for deed in ("decline", "approve"):
        request = ok(tenant.act(case, "purge-requests", ADMINISTRATOR, reason="Not needed."))
        ok(tenant.post(f"purge-requests/{request['request_id']}/{deed}", APPROVER, reason="So."))

    for subject, asker in {
        "renewal": RIGHTS,
        "publication": RIGHTS,
        "purge": ADMINISTRATOR,
    }.items():
        assert told(tenant, "review_requested", subject) == [APPROVER] * 2 + [SECOND] * 2
        assert told(tenant, "approval", subject) == [asker]
        assert told(tenant, "rejection", subject) == [asker] * (1 + (subject == "publication"))
    assert told(tenant, "rights_expiry", "withdrawn") == [SECOND, SUBMITTER]
    assert told(tenant, "source_supersession", "withdrawn") == [CURATOR, SECOND, SUBMITTER]


def test_a_document_that_is_approved_but_not_admitted_tells_who_can_admit_it(tenant):
    case = admit(tenant, handbook(), until="final_admission")
    assert ok(tenant.act(case, "advance", APPROVER))["case_status"] == "approved"
    assert told(tenant, "review_requested", "waits to be admitted") == [SECOND]


def test_rejection_tells_the_submitter(tenant, case):
    ok(tenant.act(case, "reject", CURATOR, reason="Not ours."))
    assert told(tenant, "rejection") == [SUBMITTER]


def test_a_task_is_due_soon_then_overdue_then_escalated(system, tenant, case):
    ok(tenant.act(case, "claim", CURATOR))
    due = system.now() + timedelta(days=3)
    ok(tenant.act(case, "task", APPROVER, due_at=due.isoformat()))
    advance(tenant, days=2)
    assert told(tenant, "due_soon") == []
    advance(tenant, hours=18)
    assert (told(tenant, "due_soon"), told(tenant, "overdue")) == ([CURATOR], [])
    advance(tenant, hours=12)
    assert (told(tenant, "overdue"), told(tenant, "escalation")) == ([CURATOR], [])
    advance(tenant, days=2)
    assert told(tenant, "escalation") == [CURATOR, APPROVER, SECOND]
    assert told(tenant, "due_soon") == told(tenant, "overdue") == [CURATOR]


def test_a_delegation_a_review_and_a_mention_tell_the_colleague_named(system, tenant, case):
    colleague = "domain_curator"
    ok(tenant.act(case, "claim", CURATOR))
    ok(tenant.act(case, "reviews", CURATOR, reviewers=[colleague]))
    relayed(tenant)
    (asked,) = tenant.items("notifications", colleague)
    assert asked["kind"] == "review_requested"
    ok(tenant.post(f"reviews/{asked['subject']}/give", colleague, verdict="endorsed"))
    until = system.now() + timedelta(days=1)
    ok(tenant.act(case, "delegations", CURATOR, delegate=SECOND, expires_at=until.isoformat()))
    comment = f"@{colleague} and @{CURATOR}: is water right?"
    ok(tenant.post(f"ingest-cases/{case.case_id}/comments", CURATOR, text=comment))
    assert (told(tenant, "approval"), told(tenant, "assignment")) == ([CURATOR], [SECOND])
    assert told(tenant, "mention") == [colleague]
    assert "water" not in tenant.get("notifications", colleague).text.lower()


def test_rights_that_end_warn_and_then_tell_the_rights_curators(system, tenant):
    last_day = system.now().date() + timedelta(days=40)
    admit(tenant, handbook(), terms={"valid_until": str(last_day)})
    advance(tenant, days=5)
    assert told(tenant, "rights_expiry") == []
    advance(tenant, days=10)
    people = ["rights_curator", SECOND, SUBMITTER]
    assert told(tenant, "rights_expiry") == told(tenant, "rights_expiry", "soon") == people
    advance(tenant, days=30)
    assert told(tenant, "rights_expiry", "have expired") == people


def test_a_later_version_tells_of_the_one_that_it_supersedes(tenant):
    first = admit(tenant, handbook())
    admit(tenant, handbook("eight"))
    assert told(tenant, "source_supersession") == [CURATOR, SECOND, SUBMITTER]
    notes = tenant.items("notifications", SUBMITTER)
    assert {one["case_id"] for one in notes if "supersedes" in one["summary"]} == {first.case_id}


def test_events_that_are_relayed_again_tell_nobody_again(system, tenant, case):
    before = told(tenant, "review_requested")
    again = "UPDATE pp.outbox_event SET relayed_at = NULL WHERE scope_id = :scope"
    system.sql(again, scope=tenant.scope_id)
    outbox.mark_relayed(system.runtime, outbox.take(system.runtime, tenant.scope_id))
    assert told(tenant, "review_requested") == before


def test_someone_who_has_lost_access_is_passed_over(tenant):
    ok(tenant.post(f"actors/{SECOND}/revoke", ADMINISTRATOR))
    tenant.add_actor("bot", kind="agent")
    tenant.submit()
    relayed(tenant)
    made = "SELECT recipient FROM pp.notification WHERE scope_id = :scope"
    assert tenant.system.sql(made, scope=tenant.scope_id) == [(CURATOR,)]


def test_a_person_reads_and_marks_only_their_own(system, tenant, case):
    for _ in range(2):
        ok(tenant.act(case, "assign", SECOND, assignee=CURATOR))
        ok(tenant.act(case, "release", CURATOR))
    relayed(tenant)
    page = ok(tenant.get("notifications", limit=2))
    (oldest,) = tenant.items("notifications", cursor=page["next_cursor"])
    newest, middle = (one["notification_id"] for one in page["items"])
    assert (page["unread"], oldest["kind"]) == (3, "review_requested")
    path = f"notifications/{middle}/read"
    for who, name in ((tenant, SECOND), (Tenant(system), CURATOR)):
        assert refusal(who.post(path, name)) == (404, "not_found")
    assert ok(tenant.post(path, CURATOR)) == {"unread": 2}
    assert ok(tenant.post("notifications/read", CURATOR, up_to=middle)) == {"unread": 1}
    assert [one["notification_id"] for one in tenant.items("notifications", unread=True)] == [
        newest
    ]
    assert ok(tenant.post("notifications/read", CURATOR)) == {"unread": 0}
    assert ok(tenant.get("notifications", SECOND))["unread"] == 1
