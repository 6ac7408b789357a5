"""The bell, and the views of webhooks and watched sources."""

import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.pdfs import numbered_pdf
from tests.receivers import configure, web_site
from tests.tenants import ADMINISTRATOR, CURATOR, SUBMITTER, ok, water_standard
from tests.web.browser import serious_violations

pytestmark = pytest.mark.usefixtures("whole_road")


@pytest.fixture
def site(system, monkeypatch):
    configure(monkeypatch, system, fetch_private=True, webhook_private=True, delivery_attempts=1)
    with web_site() as site:
        yield site


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def choose(page, action):
    page.get_by_role("button", name="Actions for").click()
    page.get_by_role("menuitem", name=action).click()


def test_the_bell_counts_live_and_leads_to_the_case(tenant, open_page, tmp_path):
    page = open_page(tenant, CURATOR)
    button(page, "Notifications").click()
    expect(page.get_by_text("Nothing yet")).to_be_visible()
    page.keyboard.press("Escape")
    case = tenant.submit()
    ok(tenant.act(case, "return", "second_reviewer", to_stage="source_identity", reason="Again."))
    ok(tenant.act(case, "assign", "second_reviewer", assignee=CURATOR))
    expect(button(page, "Notifications, 3 unread")).to_be_visible()

    page.keyboard.type("gn")
    button(page, "Mark as read").last.click()
    expect(button(page, "Mark as read")).to_have_count(2)
    assert serious_violations(page) == []
    page.screenshot(path=tmp_path / "bell.png")
    page.get_by_role("link", name="Source identity is assigned to you").click()
    expect(page).to_have_url(f"{tenant.system.url}/cases/{case.case_id}")
    button(page, "Notifications, 1 unread").click()
    button(page, "Mark all as read").click()
    expect(button(page, "Mark as read")).to_have_count(0)

    page.get_by_role("link", name="Choose what comes by mail").click()
    page.get_by_label("Someone mentions me").uncheck()
    button(page, "Save").click()
    expect(page.get_by_text("Your choices are saved.")).to_be_visible()
    assert ok(tenant.get("me/mail-preferences"))["muted"] == ["mention"]
    assert serious_violations(page) == []


def test_a_webhook_is_added_and_its_failed_delivery_sent_again(tenant, open_page, site):
    page = open_page(tenant, ADMINISTRATOR, query="administration?section=webhooks")
    button(page, "Add a webhook").click()
    page.get_by_label("Endpoint").fill(site.url)
    button(page, "Add").click()
    secret = page.get_by_label("Secret", exact=True).input_value()
    page.keyboard.press("Escape")
    site.refusals.append(503)
    choose(page, "Send a test")
    page.get_by_text("1 of 1 attempt failed").click()
    expect(page.get_by_text("HTTP status 503")).to_be_visible()
    button(page, "Send again").click()
    expect(page.get_by_role("cell", name="Delivered")).to_be_visible()
    assert Webhook(secret).verify(site.posted[1].body, site.posted[1].headers)
    assert serious_violations(page) == []


def test_a_watch_shows_its_failure_and_then_its_successor(tenant, open_page, site):
    site.content, case = water_standard(), tenant.submit(source_url=site.url)
    site.refusals.append(404)
    page = open_page(tenant, SUBMITTER, query="administration?section=watches")
    button(page, "Watch a source").click()
    page.get_by_label("Case", exact=True).fill(case.case_id)
    page.get_by_label("Check", exact=True).select_option(label="Every 30 days")
    button(page, "Watch").click()
    expect(page.get_by_text("404 Not Found")).to_be_visible()
    site.content = numbered_pdf(date="1 June 2026")
    choose(page, "Check now")
    expect(page.get_by_role("link", name="Opened PP-IC-")).to_be_visible()
    choose(page, "Show the checks")
    expect(page.get_by_role("dialog")).to_contain_text("404 Not Found")
    assert serious_violations(page) == []
