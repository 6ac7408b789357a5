"""The board, in a browser."""

import re
from importlib.resources import files
from threading import Event

import pytest
from playwright.sync_api import expect

from pergamum.domain.steps import Step
from pergamum.services.steps import runner
from tests.pdfs import numbered_pdf
from tests.system import PATIENCE_SECONDS
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, OPERATOR, SUBMITTER, ok, water_standard
from tests.web.browser import pane, serious_violations


def card(page, case, column=None):
    return (pane(page, column) if column else page).get_by_role("article", name=case.case_id)


def drag(page, case, column):
    card(page, case).get_by_text(case.case_id).hover()
    page.mouse.down()
    box = pane(page, column).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + 200, steps=4)
    expect(pane(page, column)).to_have_attribute("data-over", "true")
    page.mouse.up()
    return page.get_by_role("dialog")


def give_reason(dialog, action):
    expect(dialog.get_by_label("Reason")).to_be_focused()
    dialog.page.keyboard.insert_text("It needs another look.")  # as a paste does: at the caret
    dialog.get_by_role("button", name=action).click()
    expect(dialog).to_be_hidden()


def test_a_refused_card_returns_and_links_to_what_is_missing(tenant, open_page):
    case = tenant.submit()
    page = open_page(tenant, CURATOR)
    expect(card(page, case)).to_contain_text("WS 1 Water Use (proposed)")
    expect(page.get_by_role("heading", level=2)).to_have_count(11)
    expect(pane(page, "Quarantined")).to_be_in_viewport(ratio=1)
    assert serious_violations(page) == []

    dialog = drag(page, case, "Structural review")
    expect(dialog.get_by_role("listitem")).to_contain_text(["Source identity", "Rights", "Extract"])
    page.keyboard.press("Escape")

    dialog = drag(page, case, "Rights review")
    expect(dialog).to_contain_text("await a Decision")
    expect(card(page, case, "Source verification").get_by_label("HECATE: Fail")).to_be_visible()
    for text, field in (
        ("Publisher is required", "publisher"),
        ("official text", "official_source"),
    ):
        link = f"/cases/{case.case_id}?proposal={tenant.proposal(case, field)['proposal_id']}"
        expect(dialog.get_by_role("link", name=text)).to_have_attribute("href", link)
    assert serious_violations(page) == []


def test_a_drag_takes_the_role_and_a_second_approver_where_one_is_due(tenant, open_page):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    for actor, answer in ((CURATOR, "takes a rights curator"), ("rights_curator", "A second")):
        onlooker = open_page(tenant, actor)
        expect(drag(onlooker, case, "Extraction review")).to_contain_text(answer)
    onlooker.keyboard.press("Escape")
    drag(open_page(tenant, "second_reviewer"), case, "Extraction review")
    expect(card(onlooker, case, "Extraction review")).to_contain_text("33%")


def test_a_card_is_dragged_back_quarantined_and_admitted(tenant, open_page):
    case = tenant.walk(tenant.submit(profile="tenant-document"), until="final_admission")
    page = open_page(tenant, APPROVER)
    give_reason(drag(page, case, "Quarantined"), "Quarantine")
    expect(card(page, case, "Quarantined")).to_contain_text("It needs another look.")
    give_reason(drag(page, case, "Chunk review"), "Return the case")
    assert tenant.case(case).reworks[0].to_stage == "chunk_review"
    tenant.walk(case, until="final_admission")
    expect(card(page, case, "Final admission")).not_to_contain_text("Processing")
    drag(page, case, "Completed").get_by_role("button", name="Admit").click()
    expect(card(page, case, "Completed")).to_contain_text("Admitted")


def test_an_admission_that_takes_two_records_the_first_approval(tenant, open_page):
    shipped = files("pergamum.profiles").joinpath("ingest/tenant-document.yaml").read_text()
    source = shipped.replace("TENANT-DOCUMENT", "TWICE").replace("tenant-document", "twice")
    source = source.replace("- final_admission", "- {name: final_admission, approval: four_eyes}")
    ok(tenant.post("profiles", ADMINISTRATOR, source=source))
    case = tenant.walk(tenant.submit(profile="twice"), until="final_admission")
    page = open_page(tenant, APPROVER)
    drag(page, case, "Completed").get_by_role("button", name="Admit").click()
    expect(page.get_by_role("dialog")).to_contain_text("because the profile asks for it")
    assert tenant.case(case).case_status == "waiting"


def test_a_task_is_claimed_and_advanced_by_keyboard(tenant, open_page):
    case = tenant.walk(tenant.submit(profile="tenant-document"), until="extraction_reconciliation")
    ok(tenant.act(case, "accept-proposals", CURATOR))
    page = open_page(tenant, CURATOR)
    expect(card(page, case)).to_contain_text("Unassigned")
    page.keyboard.type("jc")
    expect(card(page, case)).not_to_contain_text("Unassigned")
    page.keyboard.press("a")
    expect(card(page, case, "Final admission").get_by_role("link")).to_be_focused()


def test_files_open_cases_and_each_failure_is_its_own(tenant, open_page):
    page = open_page(tenant, SUBMITTER)
    expect(page.get_by_text("No cases yet")).to_be_visible()
    transfer = page.evaluate_handle(
        """files => {
            const transfer = new DataTransfer();
            for (const [name, n] of files) transfer.items.add(new File(["a".repeat(n)], name));
            return transfer;
        }""",
        [["empty.txt", 0], ["huge.txt", 3 * 1024**2], ["notes.txt", 9]],
    )
    pane(page, "Chunk review").dispatch_event("drop", {"dataTransfer": transfer})
    dialog = page.get_by_role("dialog", name="Open a case")
    with page.expect_file_chooser() as chooser:
        dialog.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(
        {"name": "w.pdf", "mimeType": "application/pdf", "buffer": water_standard()}
    )
    dialog.get_by_label("Profile").select_option("tenant-document")
    dialog.get_by_label("Retrieval").check()
    dialog.get_by_label("Confidentiality").select_option("confidential")
    dialog.get_by_role("button", name="Open 4 cases").click()
    expect(dialog.get_by_role("link")).to_have_count(2)
    expect(dialog.get_by_role("alert")).to_contain_text(["is empty", "over the limit of 2 MB"])
    assert serious_violations(page) == []
    page.keyboard.press("Escape")
    expect(pane(page, "Rights review")).to_contain_text("WS 1 Water Use")
    _, case = (tenant.case(one["case_id"]) for one in tenant.items("ingest-cases"))
    assert case.confidentiality == "confidential"
    assert case.intended_purpose == ["internal_reference", "retrieval"]


def test_a_pasted_url_that_is_refused_leaves_no_open_case(system, tenant, open_page):
    page = open_page(tenant, SUBMITTER)
    expect(page.get_by_text("No cases yet")).to_be_visible()
    page.evaluate("url => navigator.clipboard.writeText(url)", f"{system.url}/a b.pdf")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.get_by_role("dialog")).to_contain_text("/a%20b.pdf")
    page.get_by_role("button", name="Open the case").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("127.0.0.1")
    assert [one["case_status"] for one in tenant.items("ingest-cases")] == ["withdrawn"]


def test_a_case_without_a_source_is_given_one(tenant, open_page):
    case, page = tenant.open(), open_page(tenant, SUBMITTER)
    page.get_by_role("button", name=f"Actions for {case.case_id}").click()
    page.get_by_role("menuitem", name="Give it its source").click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a file").click()
    chooser.value.set_files(
        {"name": "w.pdf", "mimeType": "application/pdf", "buffer": water_standard()}
    )
    expect(card(page, case, "Source verification")).to_contain_text("WS 1 Water Use")


def test_others_changes_arrive_and_filters_stay_in_the_address(tenant, open_page):
    page = open_page(tenant, CURATOR)
    expect(page.get_by_text("No cases yet")).to_be_visible()
    case, other = tenant.submit(), tenant.submit(numbered_pdf("Soil"))
    expect(card(page, case)).to_contain_text("WS 1 Water Use")
    title = "<b>Water</b> use"
    ok(tenant.decide(tenant.proposal(case, "title"), "modify", value=title, rationale="Shorter."))
    expect(card(page, case).get_by_role("link")).to_have_text(title)

    page.get_by_role("searchbox").fill("soil")
    expect(page).to_have_url(re.compile(r"\?q=soil$"))
    page.reload()
    expect(page.get_by_role("article")).to_contain_text([other.case_id])
    expect(card(page, case)).to_be_hidden()
    page.get_by_role("tab", name="My tasks").click()
    page.get_by_role("button", name="Unassigned").click()
    page.get_by_role("menuitem", name="Assign").click()
    page.get_by_label("Assign to").select_option("second_reviewer")
    page.get_by_role("dialog").get_by_role("button", name="Assign").click()
    expect(page.get_by_text("Nothing here matches")).to_be_visible()


@pytest.mark.usefixtures("whole_road")
def test_reading_shows_its_progress_and_a_hidden_tab_catches_up(tenant, open_page, monkeypatch):
    read, go_on = runner._WORK[Step.EXTRACT_PAGES], Event()

    def when_told(job):
        go_on.wait(PATIENCE_SECONDS)
        return read(job)

    def set_hidden(hidden):
        page.evaluate(
            """value => {
                Object.defineProperty(document, "hidden", {value, configurable: true});
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    monkeypatch.setitem(runner._WORK, Step.EXTRACT_PAGES, when_told)
    case = tenant.submit(profile="tenant-document")
    ok(tenant.act(case, "accept-proposals", "rights_curator"))
    tenant.grant(case)
    page = open_page(tenant, CURATOR)
    expect(card(page, case, "Rights review")).to_be_visible()
    ok(tenant.act(case, "advance", "rights_curator"))
    expect(card(page, case)).to_contain_text("0 of 2 pages read")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/changes")):
        set_hidden(True)
    go_on.set()
    tenant.settled(case)
    set_hidden(False)
    expect(card(page, case)).not_to_contain_text("Processing")


@pytest.mark.usefixtures("whole_road")
def test_a_queue_links_to_its_cause_and_a_dead_letter_is_redriven(tenant, open_page):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(runner._WORK, Step.PROPOSE_IDENTITY, lambda _: 1 / 0)
        case = tenant.submit()
    check = tenant.proposal(tenant.submit(), "duplicate_check")["proposal_id"]
    page = open_page(tenant, OPERATOR)
    expect(card(page, case)).to_contain_text("A step failed")
    page.get_by_role("tab", name="Exceptions").click()
    cause = page.get_by_role("link", name="Another case holds the same file")
    expect(cause).to_have_attribute("href", re.compile(f"proposal={check}$"))
    assert serious_violations(page) == []
    page.get_by_role("tab", name="Dead letters").click()
    expect(page.get_by_role("table")).to_contain_text("ZeroDivisionError")
    page.get_by_role("button", name="Redrive").click()
    expect(page.get_by_text("No dead letters")).to_be_visible()
    assert tenant.settled(case).case_status == "in_review"
