"""Notifications and events leave by mail and by signed webhook."""

from uuid import uuid4

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from pergamum.domain.deliveries import DeliveryRun
from pergamum.domain.wire.operations import AddActor
from pergamum.services.access import establish
from pergamum.worker.relay import Relay
from tests.deadlines import relayed
from tests.receivers import configure, mail_server, web_site
from tests.system import eventually
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, SUBMITTER, Tenant, ok, refusal

pytestmark = pytest.mark.usefixtures("whole_road")

READER = "reader"


@pytest.fixture(autouse=True)
def quick(system, monkeypatch):
    configure(monkeypatch, system, delivery_attempts=3, delivery_retry_seconds=0.05)


@pytest.fixture
def site(system, monkeypatch):
    configure(monkeypatch, system, webhook_private=True)
    with web_site() as site:
        yield site


@pytest.fixture
def mailbox(system, tenant, monkeypatch):
    reader = AddActor(name=READER, roles={CURATOR}, email="reader@example.test")
    tenant.tokens[READER] = establish(system.runtime, tenant.scope, reader).token
    with mail_server() as mailbox:
        configure(monkeypatch, system, **mailbox.settings)
        yield mailbox


def hook(tenant, site, **terms):
    return ok(tenant.post("webhooks", ADMINISTRATOR, **{"url": site.url} | terms))


def ping(tenant, webhook):
    return ok(tenant.post(f"webhooks/{webhook['webhook_id']}/test", ADMINISTRATOR))


def log(tenant):
    """Newest first, once nothing is pending."""
    relayed(tenant)
    eventually(lambda: not tenant.items("deliveries", ADMINISTRATOR, status="pending"))
    return tenant.items("deliveries", ADMINISTRATOR)


def failures(delivery):
    return [attempt["failure"] for attempt in delivery["attempts"]]


def run_of(tenant, delivery):
    found = "SELECT id FROM pp.delivery WHERE public_id = :name"
    ((row_id,),) = tenant.system.sql(found, name=delivery["delivery_id"])
    return DeliveryRun(scope_id=tenant.scope_id, delivery_id=row_id, retry_seconds=1)


def test_a_notification_leaves_by_mail_and_by_signed_webhook_with_no_content(tenant, site, mailbox):
    secret = hook(tenant, site)["secret"]
    case = tenant.submit(confidentiality="restricted")
    ok(tenant.act(case, "return", APPROVER, to_stage="source_identity", reason="Zebra crossing."))
    assert {one["status"] for one in log(tenant)} == {"delivered"}

    link = f"{tenant.system.url}/cases/{case.case_id}"
    assert sorted(letter["Subject"] for letter in mailbox.letters) == [
        f"{case.case_id}: Source identity is ready for review",
        f"{case.case_id}: Source identity was returned for rework",
    ]
    for letter in mailbox.letters:
        assert (letter["To"], link in letter.get_content()) == ("reader@example.test", True)
    events = [Webhook(secret).verify(one.body, one.headers) for one in site.posted]
    (rework,) = (one for one in events if one["type"] == "pp.notification.rework")
    assert (len(events), rework["specversion"], rework["data"]["link"]) == (2, "1.0", link)
    assert rework["data"]["recipients"] == [CURATOR, READER, "second_reviewer", SUBMITTER]
    sent = str([events, [letter.as_string() for letter in mailbox.letters]]).lower()
    assert [word for word in ("water", "lemuria", "zebra", "a.pdf") if word in sent] == []
    assert tenant.verify() == []


def test_mail_is_retried_and_follows_a_persons_choice(tenant, mailbox):
    path = "me/mail-preferences"
    chosen = ok(tenant.post(path, READER, 1, muted=["review_requested"]))
    assert (chosen["muted"], chosen["mail_is_set_up"]) == (["review_requested"], True)
    assert refusal(tenant.post(path, READER, 1, muted=[])) == (412, "stale_version")
    assert refusal(tenant.post(path, READER, 2, muted=["gossip"]))[0] == 422
    assert ok(tenant.get(path, CURATOR))["muted"] == []
    mailbox.refusals.append("451 Later")
    ok(tenant.act(tenant.submit(), "assign", CURATOR, assignee=READER))
    (delivery,) = log(tenant)
    assert (delivery["to"], delivery["type"]) == (READER, "pp.notification.assignment")
    assert failures(delivery) == ["The mail server refused the address (451).", None]
    assert (len(mailbox.letters), len(tenant.items("notifications", READER))) == (1, 2)


def test_a_webhook_can_carry_its_own_scopes_event_feed(system, tenant, site):
    secret = hook(tenant, site, types=["pp.ingest_case.*", "pp.stage.entered"])["secret"]
    (other := Tenant(system)).open()
    tenant.open()
    relayed(other)
    assert len(log(tenant)) == 2
    events = [Webhook(secret).verify(one.body, one.headers) for one in site.posted]
    assert sorted(events, key=lambda event: event["sequence"]) == tenant.items("events")


def test_a_delivery_is_retried_given_up_and_sent_again_under_its_id(tenant, site, keep_history):
    site.refusals += [500, 307, 503, 429]
    ping(tenant, hook(tenant, site))
    (failed,) = log(tenant)
    assert failed["status"] == "failed"
    assert [cause[-4:-1] for cause in failures(failed)] == ["500", "307", "503"]
    ok(tenant.post(f"deliveries/{failed['delivery_id']}/redeliver", ADMINISTRATOR))
    again, first = log(tenant)
    assert (again["status"], len(again["attempts"]), first) == ("delivered", 2, failed)
    assert len(site.posted) == 5
    assert len({one.headers["webhook-id"] for one in site.posted}) == 1
    assert tenant.system.run(tenant.system.workflow(run_of(tenant, again)).result()) == "delivered"
    keep_history("delivered", run_of(tenant, again))


def test_a_lost_delivery_goes_on_from_the_record(system, tenant, site, monkeypatch):
    configure(monkeypatch, system, delivery_retry_seconds=3600)
    site.refusals.append(500)
    run = run_of(tenant, ping(tenant, hook(tenant, site)))
    eventually(lambda: tenant.items("deliveries", ADMINISTRATOR)[0]["attempts"])
    system.run(system.workflow(run).terminate())
    system.run(Relay(system.runtime, system.temporal).restore(tenant.scope_id))
    assert [(one["status"], len(one["attempts"])) for one in log(tenant)] == [("delivered", 2)]


def test_a_secret_is_shown_once_and_can_be_replaced(tenant, site):
    key = uuid4().hex
    first, repeat = (hook(tenant, site, key=key) for _ in range(2))
    path = f"webhooks/{first['webhook_id']}"
    assert repeat["secret"] is ok(tenant.get(path, ADMINISTRATOR))["secret"] is None
    assert [one["secret"] for one in tenant.items("webhooks", ADMINISTRATOR)] == [None]
    secret = ok(tenant.post(f"{path}/rotate", ADMINISTRATOR, 1))["secret"]
    ping(tenant, first)
    (posted,) = eventually(lambda: site.posted)
    assert Webhook(secret).verify(posted.body, posted.headers)["type"] == "pp.webhook.tested"
    with pytest.raises(WebhookVerificationError):
        Webhook(first["secret"]).verify(posted.body, posted.headers)
    assert tenant.verify() == []


def test_nothing_goes_to_a_webhook_that_is_paused_or_removed(tenant, site):
    paused, removed = (f"webhooks/{hook(tenant, site, types=['*'])['webhook_id']}" for _ in "ab")
    assert refusal(tenant.post(paused, CURATOR, paused=True)) == (403, "forbidden")
    assert ok(tenant.post(paused, ADMINISTRATOR, 1, paused=True))["status"] == "paused"
    assert refusal(tenant.post(f"{removed}/remove", ADMINISTRATOR, 2)) == (412, "stale_version")
    ok(tenant.post(f"{removed}/remove", ADMINISTRATOR, 1))
    assert refusal(tenant.post(removed, ADMINISTRATOR, 2, paused=False)) == (409, "conflict")
    assert refusal(tenant.post(f"{paused}/test", ADMINISTRATOR)) == (409, "conflict")
    tenant.open()
    assert (log(tenant), len(tenant.items("webhooks", ADMINISTRATOR))) == ([], 1)


def test_a_private_address_or_an_unknown_type_is_refused(system, tenant, site, monkeypatch):
    configure(monkeypatch, system, webhook_private=False)
    by_name = site.url.replace("127.0.0.1", "localhost")
    for cause, terms in (
        ("private address", {"url": site.url}),
        ("credentials", {"url": by_name.replace("//", "//a:b@")}),
        ("matches no type", {"url": by_name, "types": ["pp.gossip.*"]}),
    ):
        reply = tenant.post("webhooks", ADMINISTRATOR, **terms)
        assert (reply.status_code, cause in reply.text) == (422, True)
    ping(tenant, hook(tenant, site, url=by_name))
    (delivery,) = log(tenant)
    assert (delivery["status"], site.posted) == ("failed", [])
    assert "private address" in failures(delivery)[0]
