"""Work on a task, and exceptions, in the Workbench."""

from playwright.sync_api import expect

from tests.deadlines import advance
from tests.tasks import COLLEAGUE, decided, under_profile
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, ok
from tests.web.browser import pane, serious_violations
from tests.web.reviewing import next_action, submit


def show(page, tab):
    pane(page, "Review").get_by_role("tab", name=tab).click()


def press(page, part, button):
    pane(page, part).get_by_role("button", name=button, exact=True).click()
    return page.get_by_role("dialog")


def test_a_delegate_approves_for_the_delegator_who_is_then_no_second_approver(tenant, open_page):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case)
    deputy = open_page(tenant, "domain_curator", case)
    expect(pane(deputy, "Next action")).to_contain_text("Takes a rights curator")
    holder = open_page(tenant, "rights_curator", case)
    show(holder, "Task")
    press(holder, "Delegations", "Delegate").get_by_role("combobox").select_option("domain_curator")
    assert serious_violations(holder) == []
    submit(holder)
    delegations = pane(holder, "Delegations")
    expect(delegations).to_contain_text("Domain curator for Rights curatorIn force")

    expect(pane(deputy, "Review")).to_contain_text("You act for Rights curator")
    next_action(deputy, "Approve stage").click()
    expect(delegations).to_contain_text("Used 1 time")
    press(holder, "Delegations", "Revoke")
    expect(delegations).to_contain_text("Revoked")
    expect(pane(holder, "Next action")).to_contain_text("Takes another rights curator")
    expect(pane(deputy, "Review")).not_to_contain_text("You act for")
    holder.keyboard.press("Shift+R")
    expect(holder.get_by_role("list", name="What expires")).to_contain_text(
        "approval by Domain curator for Rights curator"
    )


def test_an_exception_expires_and_closes_the_gate_again(tenant, open_page):
    case = decided(tenant, tenant.submit())
    page = open_page(tenant, APPROVER, case)
    review = pane(page, "Review")
    review.get_by_role("button", name="Grant an exception").first.click()
    submit(page, Reason="The publisher's site is down.")
    ok(tenant.act(case, "advance", CURATOR))
    show(page, "Task")
    exceptions = pane(page, "Gate exceptions")
    expect(exceptions).to_contain_text("Official source unverifiedIn force")
    board = open_page(tenant, APPROVER)
    card = board.get_by_role("article", name=case.case_id)
    expect(card).to_contain_text("1 exception")

    advance(tenant, days=92)
    expect(exceptions).to_contain_text("Official source unverifiedExpired")
    expect(card).to_contain_text("An exception has ended, so the Gate is closed")
    expect(card.get_by_role("img", name="HECATE: Fail")).to_be_visible()
    assert serious_violations(page) == serious_violations(board) == []
    show(page, "Stage")
    expect(pane(page, "Findings")).to_contain_text("Official source unverified")
    register = open_page(tenant, APPROVER, query="administration?section=exceptions")
    expect(register.get_by_role("row", name=case.case_id)).to_contain_text("Expired")


def test_a_task_is_organised_and_its_gate_opened_from_its_tab(tenant, open_page, tmp_path):
    case = under_profile(tenant, "checklist: [Compare the cover page], competences: [eu-law]")
    other = tenant.open()
    keeper = open_page(tenant, ADMINISTRATOR, query="administration?section=competences")
    press(keeper, "Competences", "Add a record").get_by_role("combobox").select_option(CURATOR)
    submit(keeper, Competence="eu-law", Basis="Course 12")
    expect(keeper.get_by_role("row", name="eu-law")).to_contain_text("In force")
    page = open_page(tenant, CURATOR, decided(tenant, case))
    next_action(page, "Show the task").click()
    press(page, "Task", "Change priority or date").get_by_role("combobox").select_option("high")
    submit(page)
    press(page, "Parallel reviews", "Ask for reviews").get_by_label("Second reviewer").check()
    submit(page, Question="Is <b>this</b> final?")
    press(page, "Dependencies", "Wait for a case").get_by_label("Case").fill(other.case_id)
    submit(page)
    press(page, "Locks", "Lock")
    submit(page)
    board = open_page(tenant, CURATOR, query="?priority=high")
    expect(board.get_by_role("article")).to_contain_text(["High priority1 to check1 reviewLocked"])
    assert serious_violations(page) == serious_violations(keeper) == []

    colleague = open_page(tenant, COLLEAGUE, case)
    expect(pane(colleague, "Review")).to_contain_text("Knowledge curator has locked this case")
    show(colleague, "Task")
    expect(pane(colleague, "Parallel reviews")).to_contain_text("Is <b>this</b> final?")
    press(colleague, "Parallel reviews", "Endorse")
    submit(colleague)
    page.get_by_role("checkbox", name="Compare the cover page").click()
    expect(pane(page, "Checklist")).to_contain_text("Checked by Knowledge curator")
    press(page, "Dependencies", "Remove")
    next_action(page, "Approve stage")

    show(page, "Comments")
    page.get_by_role("textbox", name="Your comment").press_sequentially("See this, @sec")
    press(page, "Comments", f"@{COLLEAGUE}")
    (note := tmp_path / "note.txt").write_text("As agreed.")
    pane(page, "Comments").locator("input[type=file]").set_input_files(note)
    press(page, "Comments", "Add comment")
    show(colleague, "Comments")
    expect(pane(colleague, "Comments").get_by_role("strong").last).to_have_text(f"@{COLLEAGUE}")
    with colleague.expect_download() as saved:
        colleague.get_by_role("button", name="note.txt").click()
    assert saved.value.path().read_text() == "As agreed."
    assert serious_violations(colleague) == []
