"""Notifications, webhooks and watches from a terminal."""

import pytest

from tests.pdfs import numbered_pdf
from tests.receivers import configure, web_site
from tests.system import eventually
from tests.tenants import water_standard

pytestmark = pytest.mark.usefixtures("whole_road")


@pytest.fixture
def site(system, monkeypatch):
    configure(monkeypatch, system, fetch_private=True, webhook_private=True)
    with web_site() as site:
        yield site


def test_a_notification_is_read_and_its_delivery_sent_again(pergamum, run, tenant, site):
    mistyped = run("webhook", "add", site.url, "--type", "pp.case.addmitted").err
    assert ("types.0" in mistyped, "at least 1" in mistyped) == (True, False)
    added = pergamum("webhook", "add", site.url, "--type", "pp.notification.review_*", text=True)
    (webhook,) = pergamum("webhook", "list")["webhooks"]
    assert ("whsec_" in added, webhook["secret"]) == (True, None)
    case = tenant.submit()
    (sent,) = eventually(
        lambda: pergamum("delivery", "list", "--status", "delivered")["deliveries"]
    )
    pergamum("delivery", "redeliver", sent["delivery_id"])
    pergamum("webhook", "test", webhook["webhook_id"])
    eventually(lambda: len(site.posted) == 3)
    assert case.case_id in pergamum("delivery", "list", text=True)
    assert pergamum("webhook", "rotate", webhook["webhook_id"])["secret"] not in added
    assert pergamum("webhook", "change", webhook["webhook_id"], "--type", "*")["types"] == ["*"]
    for verb, status in (("pause", "paused"), ("resume", "active"), ("remove", "removed")):
        assert pergamum("webhook", verb, webhook["webhook_id"])["status"] == status

    assert "is ready for review\n1 unread." in pergamum("notification", "list", text=True)
    assert "--all" in run("notification", "read").err
    assert pergamum("notification", "read", "--all") == {"unread": 0}
    assert pergamum("notification", "list", "--unread")["notifications"] == []
    pergamum("notification", "mail", "--mute", "rework", "--mute", "mention")
    assert pergamum("notification", "mail", "--unmute", "rework")["muted"] == ["mention"]


def test_a_watch_is_started_checked_and_ended(pergamum, run, tenant, site):
    site.content, case = water_standard(), tenant.submit(source_url=site.url)
    assert "a number and a unit" in run("watch", "add", case.case_id, "--every", "daily").err
    watch = pergamum("watch", "add", case.case_id, "--every", "52w")["watch_id"]
    assert pergamum("watch", "check", watch)["last_check"]["outcome"] == "unchanged"
    site.refusals.append(404)
    failed = run("watch", "check", watch)
    assert (failed.code, "404 Not Found" in failed.err) == (1, True)
    site.content = numbered_pdf(date="1 June 2026")
    successor = pergamum("watch", "check", watch)["latest_case_id"]
    assert f"changed: {successor}" in pergamum("watch", "checks", watch, text=True)
    pergamum("watch", "change", watch, "--every", "365d")
    assert "365d" in pergamum("watch", "list", text=True)
    for verb, status in (("pause", "paused"), ("resume", "active"), ("remove", "removed")):
        assert pergamum("watch", verb, watch)["status"] == status
