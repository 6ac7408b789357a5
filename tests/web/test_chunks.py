"""Chunk review in the page."""

import json

from playwright.sync_api import expect

from tests.chunk_plans import RETRIEVAL, Plan, long_winded, many_sentences
from tests.tenants import CURATOR, ok
from tests.web.browser import pane, serious_violations


def card(page, words):
    return pane(page, "Representation").get_by_role("article").filter(has_text=words)


def choose(page, words):
    card(page, words).get_by_text(words).first.click()
    expect(card(page, words)).to_have_attribute("aria-current", "true")


def give_reason(page, reason):
    page.get_by_role("dialog").get_by_label("Reason").fill(reason)
    page.keyboard.press("Control+Enter")


def test_the_exception_is_sealed_and_bulk_approval_accepts_the_plan(tenant, open_page):
    plan = Plan(tenant, long_winded())
    page = open_page(tenant, RETRIEVAL, plan.case)
    page.get_by_role("button", name="Review 1 exception").click()
    long = card(page, "The register holds")
    expect(long).to_have_attribute("aria-current", "true")
    expect(long).to_contain_text("Review required")
    expect(long).to_contain_text("Over budget by")
    expect(card(page, "may omit a site")).to_have_count(0)
    expect(pane(page, "Next action")).to_contain_text(f"Seal chunk {plan.chunk(4)['sequence']}")
    assert serious_violations(page) == []
    page.keyboard.press("a")
    expect(page.get_by_role("group", name="Chunks", exact=True)).to_contain_text(
        "No chunk needs review"
    )
    assert plan.states() == {"approved": 1, "proposed": plan.summary()["total"] - 1}
    page.keyboard.press("Shift+A")
    expect(page.get_by_text("Plan accepted", exact=True)).to_be_visible()
    page.get_by_role("button", name="Approve stage").first.click()
    expect(page.get_by_role("tab", name="Assertions")).to_have_attribute("aria-selected", "true")
    assert tenant.case(plan.case).chunks == plan.summary()["total"]


def test_a_chunk_is_split_moved_and_merged_and_its_original_stays(tenant, open_page):
    plan = Plan(tenant)
    whole, page = plan.chunk(2), open_page(tenant, RETRIEVAL, plan.case)
    dialog = page.get_by_role("dialog")
    choose(page, "shall disclose")
    page.keyboard.press("s")
    dialog.get_by_role("radio", name="Before (b)").check()
    assert serious_violations(page) == []
    give_reason(page, "Two matters.")
    expect(dialog).to_have_count(0)
    head = page.get_by_role("article", name=f"Chunk {whole['sequence']}", exact=True)
    expect(head).to_contain_text("Overridden")
    expect(head).to_contain_text("Split by Retrieval curator")
    head.get_by_text("The original").click()
    expect(head.get_by_role("blockquote")).to_contain_text("which it recycles")
    assert plan.chunk(2)["addresses"] == ["para_2", "para_2__point_a"]

    page.keyboard.press("v")
    expect(dialog.get_by_role("radio", name="Before (b)")).to_be_focused()
    page.keyboard.press("ArrowUp")
    give_reason(page, "The points belong together.")
    expect(dialog).to_have_count(0)
    expect(head).to_contain_text("The points belong together.")
    assert plan.chunk(2)["addresses"] == ["para_2"]

    head.get_by_role("button", name="Merge").click()
    give_reason(page, "Better whole.")
    expect(dialog).to_have_count(0)
    expect(head).to_contain_text("Better whole.")
    assert plan.chunk(2)["text"] == whole["text"]
    assert serious_violations(page) == []


def test_each_state_of_a_chunk_looks_different(tenant, open_page):
    plan = Plan(tenant, long_winded())
    ok(plan.decide(plan.chunk(2), "approve"))
    ok(plan.override(plan.chunk(3), "reclassify", content_class="note"))
    ok(plan.decide(plan.chunk(4), "reject"))
    page, looks = open_page(tenant, RETRIEVAL, plan.case), []
    for number, word in enumerate(("Proposed", "Approved", "Overridden", "Rejected"), 1):
        name = f"Chunk {plan.chunk(number)['sequence']}"
        shown = page.get_by_role("article", name=name, exact=True)
        expect(shown).to_contain_text(word)
        looks.append(
            shown.evaluate(
                """(card) => {
                    const edge = getComputedStyle(card, "::before");
                    return [edge.getPropertyValue("--tone"), edge.borderLeftStyle];
                }"""
            )
        )
    colours, patterns = zip(*looks, strict=True)
    assert len(set(colours)) == len(set(patterns)) == 4


def test_two_curators_on_one_chunk_see_both_values(tenant, open_page):
    plan, other = Plan(tenant), tenant.add_actor("grace", {RETRIEVAL})
    page = open_page(tenant, RETRIEVAL, plan.case, f"?chunk={plan.chunk(3)['sequence']}")
    card(page, "may omit a site").get_by_role("button", name="More on this chunk").click()
    page.get_by_role("menuitem", name="Reclassify").click()
    page.get_by_label("Content class").select_option("example")
    ok(plan.override(plan.chunk(3), "reclassify", other, content_class="note", rationale="Aside."))
    give_reason(page, "It illustrates.")
    both = page.get_by_role("alert", name="Colliding edits")
    for words in ("Reclassified by grace", "Aside.", "Reclassify: Example", "It illustrates."):
        expect(both).to_contain_text(words)
    both.get_by_role("button", name="Use mine").click()
    expect(both).to_have_count(0)
    assert plan.chunk(3)["content_class"] == "example"
    assert [one["actor"] for one in plan.chunk(3)["decisions"]] == [other, RETRIEVAL]


def test_another_role_may_comment_but_not_seal(tenant, open_page):
    plan = Plan(tenant)
    page = open_page(tenant, CURATOR, plan.case)
    expect(pane(page, "Representation")).to_contain_text("Takes a retrieval curator")
    choose(page, "shall disclose")
    expect(page.get_by_role("button", name="Seal")).to_have_count(0)
    page.keyboard.press("j")
    expect(card(page, "may omit a site")).to_have_attribute("aria-current", "true")
    page.keyboard.press("c")
    page.get_by_role("dialog").get_by_label("Your comment").fill("Is this guidance?")
    page.keyboard.press("Control+Enter")
    expect(card(page, "may omit a site")).to_contain_text("1 comment")


def test_the_pieces_of_a_paragraph_are_chosen_sealed_and_split_apart(tenant, open_page):
    plan = Plan(tenant, many_sentences())
    first = plan.chunk(4)["sequence"]
    page = open_page(tenant, RETRIEVAL, plan.case, f"?chunk={first + 1}")
    second, third = (
        page.get_by_role("article", name=f"Chunk {first + n}", exact=True) for n in (1, 2)
    )
    expect(second).to_have_attribute("aria-current", "true")
    expect(second).to_contain_text("Paragraph 4, continued")
    second.get_by_role("button", name="Seal").click()
    expect(second).to_contain_text("Approved")
    expect(third).to_have_attribute("aria-current", "true")
    page.keyboard.press("s")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("radio", name="reading of meter 49").check()
    give_reason(page, "The last stands alone.")
    expect(dialog).to_have_count(0)
    *_, last = plan.window()["chunks"]
    assert last["text"] == "The register holds the reading of meter 49 for each day."
    assert plan.states()["approved"] == 1


def test_a_further_plan_is_added_approved_and_exported(tenant, open_page):
    plan = Plan(tenant)
    page = open_page(tenant, RETRIEVAL, plan.case)
    dialog, shown = page.get_by_role("dialog"), pane(page, "Representation")
    page.get_by_role("button", name="Add a plan").click()
    dialog.get_by_role("radio", name="Change detection").check()
    assert serious_violations(page) == []
    dialog.get_by_role("button", name="Propose").click()
    chosen = page.get_by_label("Chunk plan", exact=True).locator("option:checked")
    expect(chosen).to_have_text("Change detection · to approve")
    shown.get_by_role("button", name="low-risk chunks").click()
    expect(chosen).to_have_text("Change detection · accepted")
    searched, further = plan.all()
    assert searched["status"] == "awaiting_review"

    tenant.walk(plan.case)
    pane(page, "Review").get_by_role("button", name="Export").click()
    dialog.get_by_label("Cut for").select_option("change_detection")
    assert serious_violations(page) == []
    with page.expect_download() as saving:
        dialog.get_by_role("button", name="Export").click()
    lines = [json.loads(line) for line in saving.value.path().read_text().splitlines()]
    assert [one["chunk_plan_id"] for one in lines] == [further["chunk_plan_id"]] * further["total"]
