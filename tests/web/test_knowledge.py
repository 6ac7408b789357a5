"""The Knowledge page, and the cards on which a Domain Curator decides what reaches it."""

import pytest
from playwright.sync_api import expect

from tests.acts import FINAL, admit, at_semantic_review, revised
from tests.tenants import Tenant
from tests.web.browser import pane, serious_violations

DOMAIN = "domain_curator"


@pytest.fixture(scope="module")
def library(system):
    tenant = Tenant(system)
    final = admit(tenant, FINAL)
    return tenant, at_semantic_review(tenant, revised(), "draft", succeeds=final)


def test_with_nothing_admitted_the_page_says_so(tenant, open_page):
    page = open_page(tenant, DOMAIN, query="knowledge")
    expect(page.get_by_text("Nothing is admitted yet")).to_be_visible()


def test_a_reader_filters_assertions_and_walks_from_one(library, open_page):
    page = open_page(library[0], DOMAIN, query="knowledge?status=final")
    page.get_by_label("Parts").select_option("exceptions")
    found = page.get_by_role("list", name="assertions").get_by_role("article")
    expect(found).to_have_count(1)
    expect(found).to_contain_text("At most 72 hours")
    assert serious_violations(page) == []
    page.get_by_label("Parts").blur()
    page.keyboard.press("j")
    page.keyboard.press("Enter")
    pane(page, "Addressed to").get_by_role("link").click()
    expect(pane(page, "Duties and rights")).to_contain_text("shall not discharge silt")
    expect(pane(page, "Defined by")).to_contain_text("a person who controls a weir")
    assert serious_violations(page) == []
    page.go_back()
    expect(pane(page, "Stated by")).to_contain_text("Article 2(1)")


def test_a_conflict_goes_from_its_card_to_the_page(library, open_page):
    tenant, case = library
    conflict = tenant.listed(case, "proposals", field="conflict_set")[0]
    page = open_page(tenant, DOMAIN, case, f"?proposal={conflict['proposal_id']}")
    card = page.locator("article[aria-current=true][aria-label^=Conflict]")
    expect(card).to_contain_text("within 72 hours")
    expect(card).to_contain_text("within 24 hours")
    card.get_by_role("button", name="Modify").click()
    expect(page.get_by_role("option", name="This document,")).to_have_attribute("disabled", "")
    assert serious_violations(page) == []

    tenant.walk(case)
    page = open_page(tenant, DOMAIN, query="knowledge?view=conflicts")
    draft, final = page.get_by_role("article").nth(0), page.get_by_role("article").nth(1)
    expect(draft).to_contain_text("Overridden")
    expect(final).to_contain_text("Prevails")
    page.get_by_role("tab", name="Crosswalks").click()
    page.get_by_role("link", name="Show the mappings").click()
    expect(page.get_by_text("Similar to")).to_have_count(2)
    assert serious_violations(page) == []
