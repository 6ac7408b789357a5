import re

import pytest
from playwright.sync_api import expect

from tests.searching import admit, handbook
from tests.tenants import CURATOR, Tenant
from tests.web.browser import pane, serious_violations


@pytest.fixture(scope="module")
def harbour(system):
    tenant = Tenant(system)
    return tenant, admit(tenant, handbook())


def ask(page, query):
    page.get_by_role("searchbox", name="Query").fill(query)
    page.keyboard.press("Enter")
    return page.get_by_role("list", name="Hits").get_by_role("listitem")


def test_a_hit_opens_its_page_with_the_words_marked_and_back_returns(admitted, open_page):
    page = open_page(admitted[0], CURATOR)
    page.get_by_role("link", name="Search", exact=True).click()
    expect(page.get_by_text(re.compile(r"Search \d+ passages of 1 document"))).to_be_visible()
    best = ask(page, "recycling").first
    expect(best).to_contain_text("Draft")
    (word,) = set(best.locator("mark").all_inner_texts())
    assert serious_violations(page) == []
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(pane(page, "Source").locator("mark").first).to_have_text(word)
    expect(pane(page, "Source").locator("mark").first).to_be_in_viewport()
    page.go_back()
    expect(page.get_by_role("searchbox", name="Query")).to_have_value("recycling")
    page.get_by_label("Status").select_option("final")
    page.get_by_role("button", name="Search without the filters").click()
    expect(best).to_contain_text("paragraph 2")


def test_words_are_marked_after_an_emoji_and_in_a_source_without_pages(harbour, open_page):
    page = open_page(harbour[0], CURATOR, query="search?q=lifejackets")
    best = page.get_by_role("listitem").first
    expect(best.locator("mark")).to_have_text(["lifejacket"])
    best.get_by_role("link").click()
    expect(pane(page, "Source").locator("mark")).to_have_text(["lifejacket"])


def test_a_withdrawal_on_the_case_takes_the_hit_off_an_open_search(harbour, open_page):
    tenant, case = harbour
    searching = open_page(tenant, CURATOR, query="search")
    expect(ask(searching, "how fast can boats go").first).to_contain_text("Found by meaning")
    page = open_page(tenant, "rights_curator", case)
    page.get_by_role("button", name="Search and rights").click()
    page.get_by_role("button", name="Withdraw rights").click()
    page.get_by_label("Storage", exact=True).check()
    expect(page.get_by_text("the source is purged for good")).to_be_visible()
    page.get_by_label("Storage", exact=True).uncheck()
    page.get_by_label("Embeddings").check()
    page.get_by_label("Reason").fill("The licence ended.")
    expect(page.get_by_text("This ends at once: search by meaning.")).to_be_visible()
    assert serious_violations(page) == []
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("No: embeddings is denied. Stored: nothing.")).to_be_visible()
    expect(searching.get_by_text("Nothing matches")).to_be_visible()
