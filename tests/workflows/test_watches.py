"""A watched URL opens a successor case when what it serves changes."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from temporalio.service import RPCError

from pergamum.services.watches import checks, record
from pergamum.worker.relay import Relay
from tests.deadlines import relayed
from tests.pdfs import numbered_pdf
from tests.receivers import configure, web_site
from tests.system import eventually
from tests.tenants import ADMINISTRATOR, CURATOR, SUBMITTER, ok, refusal, water_standard

YEAR = 366 * 24 * 3600


@pytest.fixture
def site(system, monkeypatch):
    configure(monkeypatch, system, fetch_private=True, watch_shortest_seconds=1)
    with web_site() as site:
        site.content = water_standard()
        yield site


class Watch:
    def __init__(self, tenant, case, **terms):
        body = {"case_id": case.case_id, "every_seconds": YEAR} | terms
        self.path = "watches/" + ok(tenant.post("watches", SUBMITTER, **body))["watch_id"]
        self.tenant, system = tenant, tenant.system
        self.run = record.timetables(system.runtime, tenant.scope_id)[0].run
        self.schedule = system.temporal.get_schedule_handle(self.run.schedule_id)
        self.first = self.checked()

    def read(self):
        return ok(self.tenant.get(self.path))

    def checked(self):
        return eventually(lambda: not (now := self.read())["checking"] and now["last_check"])

    def check(self, actor=SUBMITTER):
        ok(self.tenant.post(f"{self.path}/check", actor))
        return self.checked()

    def change(self, actor=SUBMITTER, **terms):
        return ok(self.tenant.post(self.path, actor, self.read()["version"], **terms))

    def interval(self):
        """Of its Schedule, if Temporal has one."""
        try:
            described = self.tenant.system.run(self.schedule.describe())
        except RPCError:
            return None
        return described.schedule.spec.intervals[0].every.total_seconds()


def told(tenant, kind, actor=SUBMITTER):
    relayed(tenant)
    return [one["case_id"] for one in tenant.items("notifications", actor) if one["kind"] == kind]


def test_the_schedule_opens_one_successor_when_the_content_changes(tenant, site, keep_history):
    case = tenant.submit(source_url=site.url, confidentiality="confidential")
    tenant.walk(case, until="rights_review")
    watch = Watch(tenant, case, every_seconds=1)
    assert watch.first["outcome"] == "unchanged"
    site.content = numbered_pdf("Renamed Beyond Recognition")

    def since_the_change():
        made = tenant.items(f"{watch.path}/checks")
        later = [one for one in reversed(made) if one["digest"] != watch.first["digest"]]
        return len(later) > 1 and later

    changed, *rest = eventually(since_the_change)
    watch.change(paused=True)
    assert (changed["outcome"], {one["outcome"] for one in rest}) == ("changed", {"unchanged"})
    successor = tenant.settled(changed["successor_case_id"])
    assert len(tenant.items("ingest-cases")) == 2
    assert (successor.submitted_by, successor.confidentiality) == (SUBMITTER, "confidential")
    assert tenant.proposal(successor, "version_lineage")["value"]["relation"] == "successor"
    assert told(tenant, "source_supersession") == [case.case_id]
    assert eventually(lambda: watch.interval() is None)
    assert tenant.verify() == []
    keep_history("checked", SimpleNamespace(workflow_id=f"{watch.run.schedule_id}-asked-1"))


def test_checks_at_once_or_again_open_no_second_case(system, tenant, site):
    watch = Watch(tenant, tenant.submit(), url=site.url)
    site.content = numbered_pdf(date="1 June 2026")
    with ThreadPoolExecutor() as threads:
        found = threads.map(lambda run: checks.check(system.runtime, watch.run, run, 1), "aab")
    assert sorted(map(str, found)) == ["None", "changed", "unchanged"]
    second, site.content = site.content, numbered_pdf(date="1 July 2026")
    assert watch.check()["outcome"] == "waiting"
    successor = tenant.settled(watch.read()["latest_case_id"])
    ok(tenant.act(successor, "reject", CURATOR, reason="Only the date has changed."))
    third, site.content = site.content, second
    assert (watch.check()["outcome"], len(tenant.items("ingest-cases"))) == ("unchanged", 2)
    site.content = third
    assert (watch.check()["outcome"], len(tenant.items("ingest-cases"))) == ("changed", 3)


def test_a_failure_shows_and_is_told_once(system, tenant, site, monkeypatch):
    site.refusals.append(404)
    watch = Watch(tenant, case := tenant.submit(), url=site.url)
    assert (watch.first["outcome"], "404" in watch.first["failure"]) == ("failed", True)
    site.content = b""
    assert "empty" in watch.check()["failure"]
    configure(monkeypatch, system, fetch_private=False)
    assert "private address" in watch.check()["failure"]
    assert told(tenant, "watch_failure") == [case.case_id]

    configure(monkeypatch, system, fetch_private=True)
    site.content, heir = water_standard(), tenant.add_actor("heir", {SUBMITTER})
    ok(tenant.post(f"actors/{SUBMITTER}/revoke", ADMINISTRATOR))
    assert "take it over" in watch.check(heir)["failure"]
    assert watch.change(heir)["owner"] == heir
    assert watch.check(heir)["outcome"] == "unchanged"
    assert (len(tenant.items("ingest-cases")), tenant.verify()) == (1, [])


def test_the_schedule_follows_the_record_and_is_made_again_if_lost(system, tenant, site):
    watch = Watch(tenant, tenant.submit(), url=site.url)
    assert watch.interval() == YEAR
    watch.change(every_seconds=YEAR - 1)
    eventually(lambda: watch.interval() == YEAR - 1)
    system.run(watch.schedule.delete())
    system.run(Relay(system.runtime, system.temporal).restore(tenant.scope_id))
    assert watch.interval() == YEAR - 1
    ok(tenant.post(f"{watch.path}/remove", SUBMITTER, watch.read()["version"]))
    eventually(lambda: watch.interval() is None)
    assert tenant.items("watches") == []


def test_a_watch_that_cannot_work_is_refused(system, tenant, site, monkeypatch):
    configure(monkeypatch, system, watch_shortest_seconds=300)
    case = tenant.submit(confidentiality="restricted")

    def refused(actor=SUBMITTER, **terms):
        reply = tenant.post("watches", actor, **{"case_id": case.case_id, "url": site.url} | terms)
        return f"{refusal(reply)[0]} {reply.json()['detail']}"

    stranger = tenant.add_actor("stranger", {SUBMITTER})
    assert refused(CURATOR)[:3] == refused(stranger)[:3] == "403"
    assert "has no source_url" in refused(url=None)
    assert "at least 300 seconds" in refused(every_seconds=299)
    assert "no source to watch" in refused(case_id=tenant.open().case_id)
    Watch(tenant, case, url=site.url)
    assert "already watches" in refused()
    assert (len(tenant.items("watches", SUBMITTER)), tenant.items("watches", stranger)) == (1, [])
    configure(monkeypatch, system, fetch_private=False)
    assert "private address" in refused()
