"""When a source is purged, and what stops that."""

from concurrent.futures import ThreadPoolExecutor
from datetime import datetime, timedelta
from threading import Event

from pergamum.adapters.blobs import FolderBlobStore
from pergamum.domain.errors import Unavailable
from pergamum.domain.runs import CaseRef
from pergamum.services import blobs
from pergamum.services.retention import deadlines, holds
from pergamum.services.steps import sources
from pergamum.services.steps.job import as_worker
from pergamum.services.unit import system_caller, transaction
from pergamum.services.verification.contents import check_blobs
from tests.deadlines import advance
from tests.licensing import countersign, renew
from tests.pdfs import numbered_pdf
from tests.purging import (
    CUSTODIAN,
    approve,
    ask,
    blobs_of,
    hold,
    marked_pdf,
    purge,
    rejected,
    release,
    retention_of,
    set_policy,
    swept,
    tables_with,
)
from tests.searching import admit, handbook
from tests.system import eventually
from tests.tenants import (
    ADMINISTRATOR,
    APPROVER,
    CURATOR,
    FULL_GRANT,
    SUBMITTER,
    Tenant,
    ok,
    refusal,
)

WAITING = "SELECT FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"


def is_purged(tenant, case):
    return retention_of(tenant, case)["tombstone"] is not None


def schedule(tenant):
    return ok(tenant.get("purge-schedule", APPROVER))


def with_rights(tenant, title, **terms):
    case = tenant.walk(tenant.submit(numbered_pdf(title)), until="rights_review")
    tenant.grant(case, **terms)
    return tenant.walk(case, until="extraction_reconciliation")


def test_each_ending_is_kept_for_its_own_period_and_by_default_for_ever(tenant):
    first, second, third, open_case = (tenant.submit(numbered_pdf(f"WS {n}")) for n in range(4))
    ok(tenant.act(first, "reject", APPROVER, reason="Out of scope."))
    ok(tenant.act(second, "quarantine", APPROVER, reason="Doubtful."))
    ok(tenant.act(third, "cancel", SUBMITTER, reason="Sent in error."))
    assert schedule(tenant)["items"] == []
    others = ok(tenant.get("retention-policy/preview", APPROVER, withdrawn_days=1))["items"]
    assert [one["case_id"] for one in others] == [third.case_id]
    periods = {"rejected_days": 10, "quarantined_days": 20}
    preview = ok(tenant.get("retention-policy/preview", APPROVER, **periods))
    assert [one["case_id"] for one in preview["items"]] == [first.case_id, second.case_id]
    ended = tenant.case(first).closures[0].recorded_at
    assert datetime.fromisoformat(preview["items"][0]["due_at"]) == ended + timedelta(days=10)
    assert schedule(tenant)["total"] == 0
    assert ok(set_policy(tenant, **periods))["version"] == 2
    assert schedule(tenant) == preview
    cases = (first, second, third, open_case)
    for days, purged in ((9, 0), (2, 1), (10, 2), (3000, 2)):
        advance(tenant, days=days)
        assert [is_purged(tenant, case) for case in cases] == [n < purged for n in range(4)]
    tombstone = swept(tenant, second)
    assert (tombstone["ground"], tombstone["policy_version"]) == ("retention_ended", 2)
    lifted = tenant.act(second, "return", APPROVER, to_stage="intake", reason="It was sound.")
    assert refusal(lifted) == (409, "conflict")
    assert tenant.verify() == []


def test_a_new_policy_purges_nothing_until_its_notice_is_over(tenant):
    case = rejected(tenant)
    ok(set_policy(tenant, rejected_days=0))
    advance(tenant, hours=23)
    assert not is_purged(tenant, case)
    advance(tenant, hours=2)
    assert is_purged(tenant, case)


def test_the_workflows_own_timer_purges_what_falls_due(tenant, monkeypatch):
    monkeypatch.setitem(vars(tenant.system.runtime.settings), "retention_notice_seconds", 2)
    case = rejected(tenant)
    ok(set_policy(tenant, rejected_days=0))
    swept(tenant, case)
    assert blobs_of(tenant) == {}


def test_a_policy_takes_a_role_a_version_and_whole_days(tenant):
    assert refusal(set_policy(tenant, CURATOR, rejected_days=1)) == (403, "forbidden")
    robot = tenant.add_actor("robot", kind="service")
    assert refusal(set_policy(tenant, robot, rejected_days=1)) == (403, "agent_cannot_decide")
    for bad in ({"rejected_days": -1}, {"admitted_days": 10**9}, {"reject_days": 1}):
        assert refusal(set_policy(tenant, **bad))[0] == 422
    assert refusal(tenant.post("retention-policy", APPROVER, 7)) == (412, "stale_version")
    assert refusal(tenant.post("retention-policy", APPROVER))[0] == 428
    assert refusal(tenant.get("purge-schedule", CURATOR)) == (403, "forbidden")


def test_a_source_is_purged_when_its_right_of_storage_has_ended_and_the_grace_is_over(tenant):
    last_day = tenant.system.now().date() + timedelta(days=10)
    withdrawn, expiring = (
        with_rights(tenant, "A"),
        with_rights(tenant, "B", valid_until=str(last_day)),
    )
    endless = with_rights(tenant, "C", valid_until="9999-12-31")
    ok(tenant.act(withdrawn, "reject", APPROVER, reason="Out of scope."))
    ended = {"rights": ["storage"], "rationale": "Licence ended."}
    ok(tenant.act(withdrawn, "rights-withdrawals", CUSTODIAN, **ended))
    cases = (withdrawn, expiring, endless)
    for days, purged in ((29, 0), (2, 1), (11, 2)):
        advance(tenant, days=days)
        assert [is_purged(tenant, case) for case in cases] == [n < purged for n in range(3)]
    assert swept(tenant, expiring)["ground"] == "rights_lapsed"
    assert tenant.case(expiring).case_status == "withdrawn"
    assert tenant.verify() == []


def test_a_renewal_in_the_grace_period_saves_the_source_and_one_after_the_purge_cannot(tenant):
    today = tenant.system.now().date()
    case = admit(tenant, handbook(), FULL_GRANT, terms={"valid_until": str(today)})
    advance(tenant, days=20)
    assert retention_of(tenant, case)["due"]["ground"] == "rights_lapsed"
    renewal = ok(renew(tenant, case, valid_until=str(today + timedelta(days=100))))
    ok(countersign(tenant, "rights-renewals", renewal))
    advance(tenant, days=20)
    assert tenant.get(f"ingest-cases/{case.case_id}/source").is_success
    advance(tenant, days=100)
    assert swept(tenant, case)["ground"] == "rights_lapsed"
    assert refusal(renew(tenant, case, valid_until="2100-01-01")) == (410, "purged")
    assert tenant.verify() == []


def test_a_renewal_that_denies_storage_starts_the_grace_period_and_no_other_ends_it(tenant):
    case = admit(tenant, handbook(), FULL_GRANT)
    ok(renew(tenant, case, processing_rights={"storage": "denied"}))
    due = retention_of(tenant, case)["due"]
    assert due["ground"] == "rights_lapsed"
    ok(renew(tenant, case, permission_basis="It has ended."))
    assert retention_of(tenant, case)["due"] == due
    advance(tenant, days=31)
    assert swept(tenant, case)["ground"] == "rights_lapsed"


def test_a_correction_goes_on_when_the_version_that_it_corrects_is_purged(tenant):
    case = admit(tenant, handbook(), FULL_GRANT)
    path = f"knowledge-documents/{case.document_id}/corrections"
    opened = ok(tenant.post(path, CURATOR, tenant.case(case).version, reason="A wrong title."))
    purge(tenant, case)
    assert tenant.walk(tenant.case(opened["case_id"])).case_status == "admitted"
    assert tenant.case(case).case_status == "historical"
    assert tenant.search("knots")
    assert tenant.verify() == []


def test_a_hold_on_the_case_or_the_scope_stops_every_purge_until_it_is_released(tenant):
    case = rejected(tenant)
    request = ok(ask(tenant, case))
    assert refusal(hold(tenant, case, CURATOR)) == (403, "forbidden")
    assert refusal(hold(Tenant(tenant.system), case)) == (404, "not_found")
    own, whole = ok(hold(tenant, case)), ok(hold(tenant))
    assert [one["reason"] for one in retention_of(tenant, case, CURATOR)["holds"]] == [None, None]
    ok(set_policy(tenant, rejected_days=0))
    for held in (own, whole):
        advance(tenant, days=2)
        assert refusal(approve(tenant, request)) == (409, "legal_hold")
        assert (schedule(tenant)["held"], is_purged(tenant, case)) == (1, False)
        assert refusal(release(tenant, held, ADMINISTRATOR)) == (403, "forbidden")
        assert ok(release(tenant, held, APPROVER))["released_by"] == APPROVER
    assert swept(tenant, case)["ground"] == "retention_ended"
    assert refusal(release(tenant, own)) == (409, "conflict")
    assert [one["status"] for one in tenant.items("purge-requests", APPROVER, decided=True)] == [
        "moot"
    ]
    assert tenant.verify() == []


def test_a_hold_that_has_not_yet_committed_beats_a_purge(tenant, monkeypatch):
    case, placed, present = rejected(tenant), Event(), holds.present_holds
    request = ok(ask(tenant, case))

    def until_the_purge_waits(unit, rows):
        placed.set()
        eventually(lambda: tenant.system.sql(WAITING))
        return present(unit, rows)

    monkeypatch.setattr(holds, "present_holds", until_the_purge_waits)
    with ThreadPoolExecutor(1) as thread:
        holding = thread.submit(hold, tenant)
        assert placed.wait(60)
        assert refusal(approve(tenant, request)) == (409, "legal_hold")
        ok(holding.result())
    assert tenant.get(f"ingest-cases/{case.case_id}/source/view").json()["withheld"] != "purged"


def test_a_purge_on_request_takes_a_second_person(tenant):
    case = tenant.submit()
    assert refusal(ask(tenant, case, CURATOR)) == (403, "forbidden")
    request = ok(ask(tenant, case, APPROVER))
    assert refusal(ask(tenant, case)) == (409, "conflict")
    assert refusal(approve(tenant, request)) == (403, "separation_of_duties")
    assert refusal(approve(tenant, request, ADMINISTRATOR)) == (403, "forbidden")
    robot = tenant.add_actor("robot", kind="agent")
    assert refusal(approve(tenant, request, robot)) == (403, "agent_cannot_decide")
    second = tenant.add_actor("second")
    ok(tenant.post(f"purge-requests/{request['request_id']}/decline", second, reason="Not yet."))
    assert refusal(approve(tenant, request, second)) == (409, "conflict")
    assert not is_purged(tenant, case)
    assert ok(approve(tenant, ok(ask(tenant, case, APPROVER)), second))["status"] == "approved"
    assert swept(tenant, case)["purged_by"] == second
    assert tenant.case(case).case_status == "withdrawn"


def test_a_blob_stays_until_the_last_case_that_uses_it_is_purged(tenant):
    first, second = rejected(tenant), tenant.submit()
    purge(tenant, first)
    assert tenant.get(f"ingest-cases/{second.case_id}/source").is_success
    assert tenant.verify() == []
    purge(tenant, second)
    assert blobs_of(tenant) == {}


def test_bytes_that_another_case_is_storing_at_that_moment_stay(tenant):
    case, other = rejected(tenant), tenant.open()
    data = blobs_of(tenant)[digest := case.source_artifact.digest].read_bytes()
    ref = CaseRef(scope_id=tenant.scope_id, case_id=other.case_id)
    with as_worker(tenant.system.runtime, ref) as storing:
        blobs.keep(storing, data)
        ok(approve(tenant, ok(ask(tenant, case))))
        eventually(lambda: tenant.system.sql(WAITING))
    swept(tenant, case)
    assert list(blobs_of(tenant)) == [digest]


def test_a_purge_that_breaks_off_is_finished_later_and_may_run_twice(tenant, monkeypatch):
    case, delete, deleted = rejected(tenant), FolderBlobStore.delete, []

    def only_once(store, scope_id, digest):
        if deleted:
            raise Unavailable("The store went away.")
        deleted.append(digest)
        delete(store, scope_id, digest)

    with monkeypatch.context() as patch:
        patch.setattr(FolderBlobStore, "delete", only_once)
        ok(approve(tenant, ok(ask(tenant, case))))
        advance(tenant)
        assert retention_of(tenant, case)["tombstone"]["swept_at"] is None
        assert len(blobs_of(tenant)) == len(deleted) == 1
        assert tenant.verify() == []
    with ThreadPoolExecutor(2) as threads:
        list(threads.map(deadlines.meet, [tenant.system.runtime] * 2, [tenant.scope_id] * 2))
    assert blobs_of(tenant) == {}
    actions = [one["action"] for one in tenant.items("audit", APPROVER, case_id=case.case_id)]
    assert actions.count("delete_blobs") == 1


def test_a_verification_that_began_before_a_purge_does_not_miss_its_blobs(tenant):
    case = rejected(tenant)
    with transaction(tenant.system.runtime, system_caller(tenant.scope_id), snapshot=True) as unit:
        purge(tenant, case)
        assert list(check_blobs(unit)) == [None, None]


def test_a_step_that_outlives_the_purge_brings_nothing_back(tenant, monkeypatch):
    reading, go_on, done, inspect = Event(), Event(), Event(), sources.isolated.inspect
    keep = blobs.keep

    def slowly(*arguments):
        found = inspect(*arguments)
        reading.set()
        go_on.wait(60)
        return found

    def and_tell(*arguments):
        try:
            return keep(*arguments)
        finally:
            done.set()

    monkeypatch.setattr(sources.isolated, "inspect", slowly)
    monkeypatch.setattr(blobs, "keep", and_tell)
    case = tenant.open()
    ok(tenant.act(case, "artifacts", SUBMITTER, files={"file": ("a.pdf", marked_pdf())}))
    assert reading.wait(60)
    purge(tenant, case)
    go_on.set()
    assert done.wait(60)
    assert (blobs_of(tenant), tables_with(tenant)) == ({}, set())
    assert tenant.verify() == []
