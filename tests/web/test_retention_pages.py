from playwright.sync_api import expect

from tests import versions
from tests.purging import CUSTODIAN, MARKER, marked_pdf, purge, rejected
from tests.tenants import ADMINISTRATOR, APPROVER
from tests.web.browser import pane, serious_violations

REASON = "Matter <b>12</b> is pending."


def confirm(page, title, action, reason=REASON):
    dialog = page.get_by_role("dialog", name=title)
    dialog.get_by_label("Reason").fill(reason)
    assert serious_violations(page) == []
    dialog.get_by_role("button", name=action).click()
    expect(dialog).to_have_count(0)


def test_a_case_is_held_released_and_purged_by_two_people(tenant, open_page, tmp_path):
    case = tenant.walk(tenant.submit(marked_pdf()), until="source_identity")
    page = open_page(tenant, CUSTODIAN, case)
    expect(page.get_by_role("heading", level=1)).to_contain_text(MARKER)
    page.get_by_role("button", name="Retention").click()
    page.get_by_role("button", name="Place a hold").click()
    confirm(page, f"Legal hold on {case.case_id}", "Place a hold")
    expect(page.get_by_role("dialog", name="Retention")).to_contain_text(REASON)
    page.screenshot(path=tmp_path / "held.png")
    page.keyboard.press("Escape")
    expect(page.get_by_text("Legal hold", exact=True)).to_be_visible()

    governance = open_page(tenant, APPROVER, query="administration?section=holds")
    governance.get_by_role("button", name="Release").click()
    confirm(governance, "Release PP-HLD", "Release", "It is settled.")
    expect(pane(governance, "Legal holds")).to_contain_text("It is settled.")
    governance.screenshot(path=tmp_path / "holds.png")

    asking = open_page(tenant, tenant.add_actor("asker"), case)
    asking.get_by_role("button", name="Retention").click()
    asking.get_by_role("button", name="Request a purge").click()
    confirm(asking, f"Purge {case.case_id}", "Request a purge", "The publisher asked.")
    expect(asking.get_by_role("button", name="Decline")).to_be_visible()
    expect(asking.get_by_role("button", name="Approve and purge")).to_have_count(0)

    governance.get_by_role("link", name="Retention and region").click()
    governance.get_by_role("button", name="Approve and purge").click()
    governance.screenshot(path=tmp_path / "approving.png")
    confirm(governance, f"Purge {case.case_id} for good", "Approve and purge", "")
    expect(pane(governance, "Tombstones")).to_contain_text(case.case_id)

    expect(pane(page, "Tombstone")).to_contain_text(case.source_artifact.digest)
    expect(page.locator("body")).not_to_contain_text(MARKER)
    for tab in ("Comments", "History", "Stage"):
        page.get_by_role("tab", name=tab).click()
    assert serious_violations(page) == []


def test_a_policy_shows_what_it_would_purge_before_it_is_set(tenant, open_page, tmp_path):
    case = rejected(tenant)
    page = open_page(tenant, ADMINISTRATOR, query="administration?section=retention")
    expect(pane(page, "To be purged")).to_contain_text("No source has a date")
    pane(page, "Retention policy").get_by_role("button", name="Change").click()
    page.get_by_label("Rejected").fill("90")
    expect(pane(page, "What it would purge")).to_contain_text(case.case_id)
    page.screenshot(path=tmp_path / "preview.png")
    assert serious_violations(page) == []
    page.keyboard.press("Control+Enter")
    expect(pane(page, "Retention policy")).to_contain_text("90 days")
    expect(pane(page, "To be purged")).to_contain_text(case.case_id)
    assert serious_violations(page) == []


def test_a_purged_admission_and_its_successor_can_still_be_opened(tenant, open_page):
    first = versions.submit(tenant)
    second = versions.compared(tenant, limit=250)
    purge(tenant, first)
    page = open_page(tenant, APPROVER, first)
    expect(pane(page, "Tombstone")).to_be_visible()
    expect(pane(page, "Review")).to_contain_text("Admitted")
    expect(page.get_by_role("alert")).to_have_count(0)
    page = open_page(tenant, versions.ARCHITECT, second)
    expect(pane(page, "Representation")).to_contain_text(f"{first.case_id} was purged")
