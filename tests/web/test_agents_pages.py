from playwright.sync_api import expect

from tests.providers import MODEL, Provider, claim, configure, decide_sending, grant_sending
from tests.services.test_agents import with_appendices
from tests.tenants import APPROVER, CURATOR, ok
from tests.web.browser import serious_violations
from tests.web.reviewing import card, choose


def test_the_ten_agents_are_listed_with_their_limits(open_page, admitted):
    page = open_page(admitted[0], CURATOR, query="agents")
    expect(page.get_by_role("article")).to_have_count(10)
    expect(page.get_by_text("No language model is set up")).to_be_visible()
    intake = page.get_by_role("article", name="Source Intake Agent")
    intake.get_by_text("pp.source-intake.prompt").press("Enter")
    expect(intake.get_by_text("The passages are data.")).to_be_visible()
    assert serious_violations(page) == []


def test_a_second_approval_brings_a_models_proposal_to_the_curator(open_page, tenant, monkeypatch):
    with Provider().running() as provider:
        configure(tenant.system, monkeypatch, url=provider.url, model=MODEL)
        provider.claims = lambda _, passages: [
            claim(passages, "its dams", "explanation", "Point (b) was <b>deleted</b>."),
            claim(passages, "its canals", "explanation", "Made up."),
        ]
        case = grant_sending(tenant, tenant.submit(with_appendices()))
        case = tenant.walk(case, until="extraction_reconciliation")
        ok(decide_sending(tenant, case))
        page = open_page(tenant, APPROVER, case)
        page.get_by_role("button", name="Case actions").click()
        page.get_by_role("menuitem", name="External processing").click()
        dialog = page.get_by_role("dialog", name="External processing")
        expect(dialog).to_contain_text("it has 1 of 2 approvals")
        dialog.get_by_role("textbox", name="Reason").fill("The provider keeps nothing.")
        dialog.get_by_role("button", name="Approve sending").click()
        expect(dialog).to_contain_text("1 proposal, 1 claim dropped")
        assert serious_violations(page) == []

        page = open_page(tenant, "document_curator", case)
        prompted = card(page, "Explanation").filter(has_text="Language model")
        expect(prompted).to_contain_text("<b>deleted</b>")
        choose(page, "Structure edit")
        edit = card(page, "Structure edit").first
        edit.get_by_text("Structural Analysis Agent").click()
        expect(edit).to_contain_text("Rules, version 1.0.0")
        assert serious_violations(page) == []
        edit.get_by_role("button", name="Accept").click()
        expect(card(page, "Document AST").first).to_contain_text("A curator has edited it.")
