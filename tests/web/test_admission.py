"""A real standard from upload to admission, with nothing but the page."""

import re

from playwright.sync_api import expect

from tests.tenants import SUBMITTER, Tenant
from tests.web.browser import pane, serious_violations

STAGES = {
    "Source identity": "Knowledge curator",
    "Rights review": "Rights curator",
    "Extraction reconciliation": "Document curator",
    "Structural review": "Knowledge curator",
    "Chunk review": "Retrieval curator",
    "Semantic review": "Domain curator",
    "Change intelligence": "Regulatory architect",
    "Final admission": "Knowledge governance approver",
}
MOST_DECISIONS = 40
EXTRACTION_MS = 600_000


def switch_to(page, actor):
    page.get_by_role("button", name="Signed in as").click()
    page.get_by_role("menuitem", name=actor).click()
    expect(page.get_by_role("button", name=f"Signed in as {actor}")).to_be_visible()


def upload(page, file):
    page.get_by_role("button", name="Open a case").first.click()
    dialog = page.get_by_role("dialog")
    with page.expect_file_chooser() as chooser:
        dialog.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(file)
    dialog.get_by_label("Profile").select_option("regulatory-draft")
    page.keyboard.press("Control+Enter")
    page.get_by_role("link", name=re.compile("oil", re.I)).first.click()


def verify_the_source(form):
    form.get_by_role("checkbox").check()
    form.get_by_label("How it was checked").fill("Compared with the publisher's copy.")


def record_the_rights(form):
    expect(form.get_by_role("radio", name="Granted", checked=True)).to_have_count(0)
    form.get_by_label("Permission basis").fill("A licence for this test.")
    form.get_by_role("button", name="Grant the").click()


FORMS = {
    "Verify the source": verify_the_source,
    "Record the rights": record_the_rights,
    "Admit the document": lambda form: None,
}


def follow_the_next_action(page, stage):
    """Until the stage is approved. Returns the labels of the buttons that it pressed."""
    step = page.get_by_role("list", name="Stages").get_by_role("listitem").filter(has_text=stage)
    approved = step.get_by_role("img", name="Approved")
    button, pressed = pane(page, "Next action").get_by_role("button", disabled=False), []
    while True:
        expect(approved.or_(button).first).to_be_visible(timeout=EXTRACTION_MS)
        if approved.count():
            return pressed
        if not pressed:
            assert serious_violations(page) == []
        pressed.append(label := button.inner_text().splitlines()[0])
        assert len(pressed) < 3 * MOST_DECISIONS, pressed
        button.click()
        if fill := FORMS.get(label):
            fill(form := page.get_by_role("dialog"))
            form.locator("[type=submit]").click()
            expect(form).to_be_hidden()


def test_curators_take_the_efrag_draft_from_upload_to_admission(system, corpus, open_page):
    tenant = Tenant(system, demonstration=True)
    page = open_page(tenant, SUBMITTER)
    upload(page, corpus / "esrs" / "efrag-draft-oil-gas-2024-09.pdf")
    pressed = {}
    for stage, role in STAGES.items():
        switch_to(page, role)
        pressed[stage] = follow_the_next_action(page, stage)
    expect(page.get_by_text("Admitted", exact=True).first).to_be_visible()

    case = tenant.case(page.url.rsplit("/", 1)[1])
    assert case.case_status == "admitted"
    assert 0 < case.review_items <= MOST_DECISIONS
    assert "Switch to second reviewer" in pressed["Rights review"]
    assert all(stage.approvals[0].actor == stage.role for stage in case.stages[1:])
    hits = tenant.search("breakdown of net revenue by NACE code activities")
    assert any(hit["citation"].endswith("paragraph 17, p. 9") for hit in hits[:3])
    assert tenant.verify() == []

    page.get_by_role("link", name="Board").click()
    expect(pane(page, "Completed")).to_contain_text("EFRAG")
