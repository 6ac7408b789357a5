"""A key with two meanings, a tab that changes hands, and a page with no clipboard."""

from playwright.sync_api import expect

from tests.chunk_plans import RETRIEVAL, Plan
from tests.tenants import CURATOR
from tests.web.browser import pane


def test_the_end_of_a_sequence_of_keys_is_no_key_of_the_pane(tenant, open_page):
    plan = Plan(tenant)
    page = open_page(tenant, RETRIEVAL, plan.case)
    chunk = pane(page, "Representation").get_by_role("article").filter(has_text="shall disclose")
    chunk.get_by_text("shall disclose").first.click()
    expect(chunk).to_have_attribute("aria-current", "true")
    page.keyboard.type("ga")
    expect(page.get_by_role("navigation", name="Administration")).to_be_visible()
    assert "approved" not in plan.states()


def test_an_unsent_comment_is_kept_for_its_author_alone(tenant, open_page):
    page = open_page(tenant, CURATOR, tenant.submit())
    comment = page.get_by_label("Your comment")

    def hand_to(actor):
        page.get_by_role("button", name="Signed in as").click()
        page.get_by_role("menuitem", name="Sign out").click()
        page.get_by_label("Access token").fill(tenant.tokens[actor])
        page.keyboard.press("Enter")
        page.get_by_role("tab", name="Comments").click()

    page.get_by_role("tab", name="Comments").click()
    comment.fill("Not for others yet.")
    hand_to("rights_curator")
    assert comment.input_value() == ""
    hand_to(CURATOR)
    assert comment.input_value() == "Not for others yet."


def test_copying_says_what_to_do_where_there_is_no_clipboard(tenant, open_page):
    tenant.walk(tenant.submit())
    page = open_page(tenant, CURATOR, query="search?q=water")
    page.evaluate("delete Navigator.prototype.clipboard")  # as over plain HTTP
    page.get_by_role("button", name="Copy").first.click()
    expect(page.get_by_role("alert")).to_contain_text("Select the text instead.")
