"""The middle pane: the structure with its edits, conflicts, and what later stages add."""

from playwright.sync_api import expect

from tests.pdfs import PARAGRAPHS, numbered_pdf
from tests.services.test_extraction import EDITOR, MARKDOWN, STAGE, edit, nodes, text
from tests.tenants import CURATOR, ok
from tests.web.browser import pane, serious_violations

MARKUP = "<img src=x onerror=alert(1)> and <b>bold</b> stay as printed."


def tab(page, name):
    return pane(page, "Representation").get_by_role("tab", name=name)


def listed(page, name="Document"):
    return pane(page, "Representation").get_by_role("group", name=name, exact=True)


def current(page, name="Document"):
    return listed(page, name).locator("[aria-current=true]")


def save(page, reason="As printed."):
    page.get_by_role("dialog").get_by_label("Reason").fill(reason)
    page.keyboard.press("Control+Enter")


def test_the_document_follows_links_references_and_keys_and_stays_text(tenant, open_page):
    filler = [f"The undertaking shall keep record number {n}." for n in range(3, 240)]
    source = numbered_pdf(paragraphs=(MARKUP, "Records are kept.", *filler, "See paragraph 2."))
    case = tenant.walk(tenant.submit(source), until=STAGE)
    page = open_page(tenant, CURATOR, case, "?address=para_240")
    expect(current(page)).to_be_in_viewport()
    expect(current(page)).to_contain_text("See paragraph 2.")
    expect(listed(page).get_by_text("Records are kept.")).to_have_count(0)
    expect(pane(page, "Representation")).to_contain_text("takes the Role Document curator")
    current(page).get_by_role("link").click()
    expect(current(page)).to_have_text("2. Records are kept.")
    page.keyboard.press("ArrowUp")
    expect(current(page)).to_have_text(f"1. {MARKUP}")
    expect(listed(page).locator("img, b")).to_have_count(0)
    page.keyboard.press("Backspace")
    expect(current(page)).to_contain_text("See paragraph 2.")
    page.keyboard.press("/")
    page.keyboard.type("paragraph 120\n")
    expect(current(page)).to_contain_text("record number 120.")
    expect(current(page)).to_be_in_viewport()
    tab(page, "MDX").click()
    expect(current(page, "MDX")).to_contain_text('<a id="para_120" />')
    expect(current(page, "MDX")).to_be_in_viewport()
    expect(page.get_by_text("Preview, not approved")).to_be_visible()
    tab(page, "Assertions").click()
    expect(page.get_by_text("This tab fills at the stage Semantic review.")).to_be_visible()


def test_the_five_edits_are_made_by_keyboard_and_listed(tenant, open_page):
    case = tenant.walk(tenant.submit(), until=STAGE)
    page = open_page(tenant, EDITOR, case, "?address=para_1")
    dialog = page.get_by_role("dialog")

    def begin(key, expected):
        expect(dialog).to_be_hidden()
        expect(current(page)).to_have_text(expected)
        listed(page).press(key)

    # Two UTF-16 units, and one code point.
    begin("c", f"1. {PARAGRAPHS[0]}")
    dialog.get_by_label("Text").fill("🌊 counts. See paragraph 3.")
    assert serious_violations(page) == []
    save(page, "Read again.")
    expect(current(page).get_by_role("link")).to_have_text("paragraph 3")
    begin("s", "1. 🌊 counts. See paragraph 3.")
    for _ in range(2):
        page.keyboard.press("ArrowRight")
    save(page)
    begin("Shift+J", "1. 🌊 counts.")
    expect(dialog).to_contain_text("See paragraph 3.")
    save(page)
    begin("t", "1. 🌊 counts. See paragraph 3.")
    dialog.get_by_label("Class").select_option("Guidance")
    save(page)
    expect(dialog).to_be_hidden()
    expect(current(page).get_by_role("img", name="Edited")).to_be_visible()
    listed(page).get_by_text("may omit a site").click()
    begin("m", f"3. {PARAGRAPHS[2]}")
    dialog.get_by_label("2. The undertaking").check()
    save(page)
    page.get_by_role("button", name="Edits 5").click()
    expect(listed(page, "Edits")).to_contain_text("Class: Normative → Guidance")
    expect(listed(page, "Edits")).to_contain_text("Read again.")
    after = nodes(tenant, case)
    assert after["para_1"]["semantic_role"] == "guidance"
    assert after["para_2__para_3"]["parent_id"] == after["para_2"]["node_id"]


def test_a_stale_edit_shows_both_values_unless_the_other_was_elsewhere(tenant, open_page):
    case = tenant.walk(tenant.submit(), until=STAGE)
    page = open_page(tenant, EDITOR, case, "?address=para_1")
    dialog = page.get_by_role("dialog")

    def correct(mine, rivals_place):
        page.get_by_role("button", name="Correct").click()
        dialog.get_by_label("Text").fill(mine)
        ok(edit(tenant, case, rivals_place, "correct", "second_reviewer", text="Theirs stands."))
        save(page)

    correct("First of mine.", "para_3")
    expect(dialog).to_be_hidden()
    # The buttons are disabled for a moment while the new version loads.
    expect(pane(page, "Representation")).to_contain_text("First of mine.")
    correct("Second of mine.", "para_1")
    both = dialog.get_by_role("alert", name="Colliding edits")
    for shown in ("Second reviewer changed this", "Theirs stands.", "Second of mine."):
        expect(both).to_contain_text(shown)
    assert text(tenant, case, "para_1") == "Theirs stands."
    both.get_by_role("button", name="Use mine").click()
    expect(dialog).to_be_hidden()
    history = [text(tenant, case, "para_1", version=version) for version in (3, 4, 5)]
    assert history == ["First of mine.", "Theirs stands.", "Second of mine."]


def test_an_uploaded_candidate_is_compared_by_word_and_picked(tenant, open_page):
    case = tenant.walk(tenant.submit(), until=STAGE)
    page = open_page(tenant, EDITOR, case)
    tab(page, "Conflicts").click()
    page.get_by_role("button", name="Upload a candidate").click()
    theirs = {"name": "theirs.md", "mimeType": "text/markdown", "buffer": MARKDOWN}
    page.get_by_role("dialog").get_by_label("File").set_input_files(theirs)
    page.get_by_role("dialog").get_by_label("Provider").fill("Acme")
    page.keyboard.press("Enter")
    uploaded = listed(page, "Conflicts").get_by_role("group", name="Uploaded candidate").first
    expect(uploaded.locator("ins")).to_have_text("700")
    assert serious_violations(page) == []
    uploaded.get_by_role("button", name="Use this").click()
    save(page, "Errata.")
    expect(uploaded).to_contain_text("In use")
    assert "700 cubic" in text(tenant, case, "para_3")
    page.get_by_role("button", name="Candidates").click()
    pane(page, "Representation").get_by_text("Uploaded candidate").click()
    expect(pane(page, "Representation").get_by_text("Acme")).to_be_visible()


def test_the_later_tabs_share_one_focus(admitted, open_page):
    tenant, case = admitted
    page = open_page(tenant, CURATOR, case)
    tab(page, "Assertions").click()
    listed(page, "Assertions").get_by_text("may omit a site").click()
    expect(current(page, "Assertions")).to_contain_text("Approved")
    for name, group in (("Fragments", "Fragments"), ("Classes", "Normative")):
        tab(page, name).click()
        expect(current(page, group)).to_contain_text(PARAGRAPHS[2])
    assert serious_violations(page) == []
    tab(page, "Conflicts").click()
    pane(page, "Source").get_by_text("Exposure draft").click()
    expect(tab(page, "Structure")).to_have_attribute("aria-selected", "true")
    expect(current(page)).to_contain_text("Exposure draft")
    tab(page, "Changes").click()
    expect(page.get_by_text("No earlier version has been admitted.")).to_be_visible()


def test_a_later_version_opens_on_its_changes(tenant, open_page):
    tenant.walk(tenant.submit())
    paragraphs = (*PARAGRAPHS[:2], PARAGRAPHS[2].replace("100", "250"))
    later = tenant.submit(numbered_pdf(paragraphs=paragraphs, date="20 June 2026"))
    page = open_page(tenant, CURATOR, tenant.walk(later, until="change_intelligence"))
    expect(listed(page, "Changes").locator("del")).to_have_text("100")
    expect(listed(page, "Changes").locator("ins")).to_have_text("250")
    listed(page, "Changes").press("ArrowDown")
    tab(page, "Structure").click()
    expect(current(page)).to_contain_text("250 cubic")


def test_the_pieces_of_a_wide_table_line_up_and_scroll_as_one(tenant, open_page):
    rows = [",".join(f"{'x' * row}{column}" for column in range(60)) for row in range(1, 9)]
    case = tenant.open("dataset")
    tenant.upload(case, "\n".join(rows), "a.csv")
    case = tenant.walk(case, until="extraction_reconciliation")
    page = open_page(tenant, "document_curator", case)
    pieces = pane(page, "Representation").get_by_role("group", name="Table")
    above, below = (pieces.nth(n).get_by_role("row").last.locator("td").nth(40) for n in (0, 1))
    expect(below).not_to_be_in_viewport()
    above.click()
    expect(below).to_be_in_viewport()
    assert above.bounding_box()["x"] == below.bounding_box()["x"]
