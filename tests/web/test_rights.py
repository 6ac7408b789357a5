from datetime import timedelta

from playwright.sync_api import expect

from tests.licensing import RIGHTS, admit, in_days
from tests.tenants import APPROVER, CURATOR
from tests.web.browser import serious_violations, visit


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def decide(page, title, action):
    form = page.get_by_role("dialog", name=title).last
    form.get_by_label("Reason").fill("As <b>agreed</b>.")
    form.get_by_role("button", name=action).last.click()
    expect(page.get_by_label("Reason")).to_have_count(0)


def test_expiring_rights_are_renewed_and_the_document_corrected_and_withdrawn(tenant, open_page):
    case = admit(tenant, valid_until=in_days(10))
    page = open_page(tenant, RIGHTS, case)
    expect(page.get_by_text("The rights end in 10 days")).to_be_visible()
    button(page, "Review the rights").click()
    button(page, "Renew the rights").click()
    page.get_by_label("Valid until").fill(in_days(400))
    decide(page, "Renew the rights", "Renew")
    expect(page.get_by_text("Awaits a second person", exact=True)).to_be_visible()

    page.get_by_role("tab", name="Evidence and advice").click()
    button(page, "Add evidence").click()
    form = page.get_by_role("dialog", name="Add evidence")
    form.get_by_label("Title").fill("Opinion")
    form.get_by_label("Text").fill("The licence <i>holds</i>.")
    form.get_by_label("File").set_input_files({"name": "a.txt", "mimeType": "", "buffer": b"\xff"})
    page.keyboard.press("Control+Enter")
    button(page, "Read").click()
    expect(page.get_by_text("The licence <i>holds</i>.")).to_be_visible()
    assert serious_violations(page) == []

    page = open_page(tenant, CURATOR, case)
    button(page, "Review the rights").click()
    page.get_by_role("tab", name="Evidence and advice").click()
    expect(page.get_by_text("You may not read it")).to_be_visible()

    tenant.system.time_ahead = timedelta(days=11)
    page = open_page(tenant, APPROVER, case)
    expect(page.get_by_text("The rights ended on")).to_be_visible()
    button(page, "Review the rights").click()
    button(page, "Approve").click()
    decide(page, "Approve", "Approve")
    expect(page.get_by_text("The rights end")).to_have_count(0)
    page.get_by_role("tab", name="Publication").click()
    expect(page.get_by_text("public redistribution is unknown")).to_be_visible()
    page.keyboard.press("Escape")

    button(page, "Versions").click()
    button(page, "Correct this version").click()
    decide(page, "Correct this version", "Open a correction")
    expect(page.get_by_text("This case corrects")).to_contain_text("As <b>agreed</b>.")
    page.get_by_role("link", name=case.case_id).first.click()
    button(page, "Versions").click()
    button(page, "Withdraw").click()
    decide(page, "Withdraw admitted knowledge", "Withdraw")
    expect(page.get_by_text("withdrew this version")).to_be_visible()
    assert serious_violations(page) == []
    assert tenant.search("rail") == []


def test_a_publisher_profile_is_kept_and_a_repository_approved(tenant, browser):
    def section(actor, name):
        path = f"/administration?section={name}"
        return visit(browser, tenant.system.url, tenant.tokens[actor], path)

    page = section(RIGHTS, "publishers")
    button(page, "Add a profile").click()
    for label, text in {
        "Publisher": "Lemuria Press",
        "Short name": "lemuria",
        "Permission basis": "Agreement 12",
        "Evidence": "Clause 4.",
    }.items():
        page.get_by_label(label, exact=True).fill(text)
    page.get_by_role("radiogroup", name="Parsing").get_by_label("Granted").check()
    assert serious_violations(page) == []
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("row", name="Lemuria Press")).to_contain_text("1 right")

    page.get_by_role("link", name="Approved repositories").click()
    button(page, "Propose a repository").click()
    page.get_by_label("Name", exact=True).fill("Handbooks")
    page.get_by_label("Rights holder").fill("Viroway Ltd")
    page.get_by_label("URL prefix").fill("https://docs.viroway.example/approved/")
    decide(page, "Propose a repository", "Propose")
    expect(page.get_by_text("Awaits a second person")).to_be_visible()
    other = section(APPROVER, "repositories")
    button(other, "Approve").click()
    decide(other, "Approve", "Approve")
    expect(button(other, "Revoke")).to_be_visible()
    assert serious_violations(other) == page.faults == other.faults == []
