"""The stages and detours that the main road through the Review pane does not pass."""

import pytest
from playwright.sync_api import expect

from pergamum.domain.steps import Step
from pergamum.services.steps import runner
from tests.pdfs import PARAGRAPHS
from tests.tenants import SUBMITTER, ok, water_standard
from tests.web.browser import pane, serious_violations
from tests.web.reviewing import card, choose, next_action, submit

POLICY = """# {title}

1. Staff shall travel by rail on every journey of less than {hours} hours.

2. Managers shall report the journeys of their teams to the board each year.
"""


def submit_policy(tenant, profile, title="Travel policy", hours=6):
    case = tenant.open(profile)
    upload = {"file": ("policy.md", POLICY.format(title=title, hours=hours))}
    ok(tenant.act(case, "artifacts", SUBMITTER, files=upload))
    return tenant.settled(case)


def test_a_case_gets_its_source_is_redriven_and_goes_on_past_a_duplicate(tenant, open_page):
    tenant.submit()
    actor = tenant.add_actor("ada")
    page = open_page(tenant, actor, tenant.open(actor=actor))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(runner._WORK, Step.INSPECT_CAPTURE, lambda _: 1 / 0)
        next_action(page, "Upload the source").click()
        file = {"name": "a.pdf", "mimeType": "application/pdf", "buffer": water_standard()}
        page.get_by_role("dialog").locator("input[type=file]").set_input_files(file)
        redrive = next_action(page, "Redrive")
    redrive.click()
    next_action(page, "Close as a duplicate")
    page.keyboard.press("m")
    page.get_by_label("Go on with this case").check()
    submit(page, Reason="It is needed under another profile.")
    next_action(page, "Approve stage").click()
    next_action(page, "Verify the source")


def test_another_candidates_reading_is_picked(tenant, open_page):
    case = tenant.walk(submit_policy(tenant, "regulatory-draft"), until="extraction_reconciliation")
    other = {"file": ("other.md", POLICY.format(title="Travel policy", hours=8))}
    ok(tenant.act(case, "candidates", "document_curator", files=other))
    page = open_page(tenant, "document_curator", tenant.settled(case))
    candidates = pane(page, "Review").get_by_role("list", name="Candidates").first
    expect(candidates.get_by_role("insertion")).to_have_text(["6", "8"])
    assert serious_violations(page) == []
    candidates.get_by_role("button", name="Use this reading").click()
    submit(page, Reason="The publisher's copy says eight.")
    next_action(page, "Accept the document AST")
    assert "less than 8 hours" in tenant.get(f"ingest-cases/{case.case_id}/ast").text


def test_a_later_version_is_named_and_its_changes_are_decided(tenant, open_page):
    earlier = tenant.walk(submit_policy(tenant, "viroway-internal"))
    case = submit_policy(tenant, "viroway-internal", title="Rules for journeys", hours=8)
    page = open_page(tenant, "second_reviewer", case)
    choose(page, "Version lineage")
    page.keyboard.press("m")
    page.get_by_label("A later version").check()
    page.get_by_label("The known source").select_option(earlier.source_object_id)
    submit(page, Reason="It was renamed.")
    tenant.walk(case, until="change_intelligence")
    choose(page, "Change disposition")
    page.keyboard.press("m")
    page.get_by_role("radio", name="Monitor").check()
    submit(page, Reason="A small change.")
    expect(card(page, "Change disposition")).to_contain_text("Monitor")
    next_action(page, "Approve stage").click()
    admit = next_action(page, "Admit the document")
    expect(pane(page, "Review").get_by_role("link", name=earlier.case_id)).to_be_visible()
    expect(pane(page, "Review")).to_contain_text("Change intelligenceSecond reviewer")
    admit.click()
    submit(page, Reason="In order.")
    expect(pane(page, "Review")).to_contain_text("This version is searchable")
    assert tenant.case(earlier).case_status == "historical"


def test_an_assertion_starts_from_its_passage_which_the_next_stage_forgets(tenant, open_page):
    case = tenant.walk(tenant.submit(), until="semantic_review")
    page = open_page(tenant, "second_reviewer", case)
    page.get_by_role("tab", name="Structure").click()
    pane(page, "Representation").get_by_text("This Standard sets out").click()
    page.get_by_role("button", name="Propose an assertion").click()
    expect(page.get_by_role("textbox", name="Evidence")).to_have_value(PARAGRAPHS[0])
    submit(page, Statement="Water use shall be reported.", Reason="It is implied.")
    made = tenant.proposal(case, "assertion", pile="exceptions")
    assert made["value"]["statement"] == "Water use shall be reported."
    assert made["evidence"][0]["quote"] == PARAGRAPHS[0]
    tenant.walk(case, until="final_admission")
    next_action(page, "Admit the document")
    expect(pane(page, "Review")).not_to_contain_text("At the selection")


def test_a_withdrawn_case_asks_for_nothing_and_says_that_its_values_are_hidden(tenant, open_page):
    case = tenant.submit()
    ok(tenant.act(case, "cancel", SUBMITTER, reason="The wrong file."))
    page = open_page(tenant, SUBMITTER, case)
    expect(pane(page, "Review")).to_contain_text("The wrong file.")
    expect(pane(page, "Review")).not_to_contain_text("Exceptions")
    page.get_by_role("tab", name="History").click()
    pane(page, "Review").get_by_role("button", name="Source identity").click()
    expect(card(page, "Title")).to_contain_text("Hidden")
