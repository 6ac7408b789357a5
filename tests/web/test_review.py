"""The Review pane, as curators use it."""

from playwright.sync_api import expect

from tests.tenants import APPROVER, CURATOR, FULL_GRANT, ok
from tests.web.browser import pane, serious_violations
from tests.web.reviewing import card, choose, intercept, next_action, submit

RIVAL = "second_reviewer"


def test_a_stage_is_finished_by_keyboard_alone(tenant, open_page):
    case = tenant.submit()
    page = open_page(tenant, CURATOR, case)
    next_action(page, "Verify the source")
    expect(card(page, "Title")).to_contain_text("Proposed")
    assert serious_violations(page) == []
    page.keyboard.press("j")
    expect(card(page, "Title")).to_be_focused()
    page.keyboard.press("m")
    expect(page.get_by_role("textbox", name="Title")).to_be_focused()
    page.keyboard.press("Control+a")
    page.keyboard.type("Water")
    page.keyboard.press("Tab")
    page.keyboard.type("As on the cover.")
    submit(page)
    expect(card(page, "Official source")).to_be_focused()
    page.keyboard.press("n")
    expect(page.get_by_role("checkbox", name="I have verified")).to_be_focused()
    page.keyboard.press("Space")
    page.keyboard.press("Tab")
    page.keyboard.type("Compared with the publisher's copy.")
    submit(page)
    expect(next_action(page, "routine proposals")).to_be_focused()
    page.keyboard.press("Shift+A")
    next_action(page, "Approve stage")
    page.keyboard.press("Enter")
    expect(pane(page, "Next action")).to_contain_text("Takes a rights curator")
    assert tenant.case(case).current_stage == "rights_review"
    page.keyboard.type("gh")
    page.get_by_role("button", name="Source identity", expanded=False).click()
    expect(card(page, "Title")).to_have_text("TitleWaterWritten")


def test_two_curators_collide_and_neither_value_is_lost(tenant, open_page):
    case = tenant.submit()
    mine, theirs = open_page(tenant, CURATOR, case), open_page(tenant, RIVAL, case)
    for page, title in ((mine, "My title"), (theirs, "Their title")):
        choose(page, "Title")
        page.keyboard.press("m")
        page.get_by_role("textbox", name="Title").fill(title)
        page.get_by_role("textbox", name="Reason").fill("It reads better.")
    submit(theirs)
    collision = mine.get_by_role("alert", name="Colliding edits")
    expect(collision).to_contain_text("Their title")
    expect(collision).to_contain_text("My title")
    expect(mine.get_by_role("textbox", name="Title")).to_have_value("My title")
    assert serious_violations(mine) == []
    collision.get_by_role("button", name="Use mine").click()
    expect(card(theirs, "Title")).to_contain_text("My title")
    decisions = tenant.proposal(case, "title")["decisions"]
    assert [one["value"] for one in decisions] == ["Their title", "My title"]


def test_a_stale_accept_does_not_put_an_unseen_value_in_force(tenant, open_page):
    case = tenant.submit()
    page = open_page(tenant, CURATOR, case)

    def after_a_rival(route):
        title = tenant.proposal(case, "title")
        ok(tenant.decide(title, "modify", RIVAL, value="Their title", rationale="Shorter."))
        route.continue_()

    intercept(page, "**/accept", after_a_rival, times=1)
    choose(page, "Title")
    page.keyboard.press("a")
    expect(page.get_by_role("alert", name="Colliding edits")).to_contain_text("Their title")
    page.get_by_role("button", name="Keep theirs", exact=True).click()
    assert [one["actor"] for one in tenant.proposal(case, "title")["decisions"]] == [RIVAL]


def test_a_draft_outlives_the_stage_of_its_proposal(tenant, open_page):
    case = tenant.submit()
    page = open_page(tenant, CURATOR, case)
    choose(page, "Title")
    page.keyboard.press("m")
    page.get_by_role("textbox", name="Title").fill("My title")
    tenant.walk(case, until="rights_review")
    expect(pane(page, "Next action")).to_contain_text("Takes a rights curator")
    expect(page.get_by_role("button", name="Use mine")).to_have_count(0)
    page.get_by_role("button", name="save mine as a comment").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert "My title" in tenant.listed(case, "comments")[0]["text"]


def test_each_of_the_seven_actions_is_recorded_with_its_terms(tenant, open_page):
    case = tenant.submit()
    page = open_page(tenant, RIVAL, case)
    title = card(page, "Title")

    def act(key, status, **fields):
        choose(page, "Title")
        page.keyboard.press(key)
        if fields:
            submit(page, **fields)
        expect(title.locator("header")).to_contain_text(status)
        expect(card(page, "Official source")).to_be_focused()

    act("d", "Deferred", Reason="After lunch.")
    act("v", "Evidence requested", Reason="Which page?")
    title.get_by_role("button", name="Add evidence").click()
    expect(page.get_by_role("dialog")).to_contain_text("Which page?")
    submit(page, Evidence="It is on the cover.")
    expect(title.get_by_role("list", name="Evidence")).to_contain_text("It is on the cover.")
    page.keyboard.press("e")
    page.get_by_label("To the Role").select_option(label="Domain curator")
    page.get_by_label("Type", exact=True).select_option(label="Source identity conflict")
    page.get_by_label("Due date").fill("2020-01-01")
    assert not page.get_by_label("Due date").evaluate("input => input.validity.valid")
    year = tenant.system.now().year + 2
    page.get_by_label("Due date").fill(f"{year}-01-15")
    assert serious_violations(page) == []
    submit(page, Reason="Two titles.")
    expect(title).to_contain_text("to a domain curator · Source identity conflict · blocks")
    expect(title).to_contain_text(f"due 15 Jan {year}")
    act("r", "Rejected", Reason="Wrong.")
    act("a", "Accepted")
    act("m", "Modified", Title="Water", Reason="Shorter.")
    proposal = tenant.proposal(case, "title")
    choose(page, "Title")
    page.keyboard.press("p")
    submit(page, Reason="Read it again.")
    expect(pane(page, "Review")).to_contain_text("Returned by Second reviewer: Read it again.")
    decisions = ok(tenant.get(f"proposals/{proposal['proposal_id']}"))["decisions"]
    assert [one["action"] for one in decisions] == [
        *("defer", "request_evidence", "escalate", "reject", "accept", "modify"),
        "request_reprocessing",
    ]


def test_a_rejected_required_field_is_proposed_anew(tenant, open_page):
    case = tenant.submit()
    ok(tenant.decide(tenant.proposal(case, "publisher"), "reject", rationale="Wrong."))
    page = open_page(tenant, CURATOR, case)
    page.get_by_role("button", name="Publisher , not accepted").click()
    submit(page, Publisher="The Board", Reason="Its own name.", Evidence="The imprint.")
    expect(card(page, "Publisher").first).to_contain_text("Takes another knowledge curator")
    assert tenant.proposal(case, "publisher")["value"] == "The Board"


def test_rights_are_granted_in_their_form_and_stay_readable(tenant, open_page):
    case = tenant.walk(tenant.submit(), until="rights_review")
    page = open_page(tenant, "rights_curator", case)
    next_action(page, "Record the rights").click()
    form = page.get_by_role("dialog", name="Rights Record")
    expect(form.get_by_role("radio", name="Unknown", checked=True)).to_have_count(18)
    form.get_by_role("button", name="Grant the 4 needed rights").click()
    expect(form.get_by_text("These grants are enough")).to_be_focused()
    form.get_by_role("radiogroup", name="Fine-tuning").get_by_label("Denied").check()
    expect(form).to_contain_text("This record takes a second approver")
    expect(form.get_by_role("row", name="Parsing Needed").get_by_label("Unlocked")).to_be_visible()
    expect(form.get_by_role("row", name="Backup")).to_contain_text("not enforced")
    assert serious_violations(page) == []
    submit(page, **{"Permission basis": "Licence agreement 7"})
    next_action(page, "Approve stage").click()
    expect(pane(page, "Next action")).to_contain_text("Takes another rights curator")
    ok(tenant.act(case, "advance", RIVAL))
    page.get_by_role("button", name="Case actions").click()
    page.get_by_role("menuitem", name="Rights Record").click()
    expect(form).to_contain_text("By Rights curator and Second reviewer")
    expect(form.get_by_role("cell", name="Granted", exact=True)).to_have_count(len(FULL_GRANT))
    expect(form.get_by_role("row", name="Fine-tuning")).to_contain_text("Denied")


def test_the_governance_approver_excepts_an_unverified_source(tenant, open_page):
    case = tenant.submit()
    page = open_page(tenant, APPROVER, case)
    findings = pane(page, "Review").get_by_role("region", name="Findings")
    findings.get_by_text("Official source unverified").click()
    findings.get_by_role("button", name="Grant an exception").click()
    submit(page, Reason="The publisher's site is down.")
    expect(findings).to_contain_text("Excepted")
    choose(page, "Version lineage")
    card(page, "Official source").get_by_role("button", name="Provenance").click()
    expect(page.get_by_role("dialog")).to_contain_text("Receipt PP-RCP-")
    assert serious_violations(page) == []


def test_a_return_says_what_expires_and_why(tenant, open_page):
    case = tenant.walk(tenant.submit(), until="rights_review")
    page = open_page(tenant, "rights_curator", case)
    next_action(page, "Record the rights")
    page.keyboard.press("Shift+R")
    expiring = page.get_by_role("list", name="What expires").get_by_role("listitem")
    expect(expiring).to_contain_text(["Source identity: approval by Knowledge curator", "Rights"])
    submit(page, Reason="The publisher is wrong.")
    expect(pane(page, "Review")).to_contain_text("Rights curator: The publisher is wrong.")
    assert tenant.case(case).current_stage == "source_identity"


def test_a_case_is_quarantined_and_let_go_again(tenant, open_page):
    page = open_page(tenant, CURATOR, tenant.submit())
    page.get_by_role("button", name="Case actions").click()
    page.get_by_role("menuitem", name="Quarantine the case").click()
    submit(page, Reason="It may be forged.")
    next_action(page, "Lift the quarantine").click()
    submit(page, Reason="It is not.")
    next_action(page, "Verify the source")


def test_a_comment_reaches_the_others_as_text(tenant, open_page):
    case = tenant.submit()
    writer, reader = open_page(tenant, CURATOR, case), open_page(tenant, RIVAL, case)
    pane(reader, "Review").get_by_role("tab", name="Comments").click()
    choose(writer, "Publisher")
    writer.keyboard.press("c")
    writer.get_by_label("Your comment").fill("Is <b>this</b> its legal name?")
    writer.keyboard.press("Control+Enter")
    expect(reader.get_by_role("region", name="Comments")).to_contain_text("Is <b>this</b> its")
    assert serious_violations(reader) == []
    reader.get_by_role("button", name="On a proposal").click()
    expect(card(reader, "Publisher")).to_have_attribute("aria-current", "true")


def test_a_place_chosen_elsewhere_brings_up_its_assertion(tenant, open_page):
    case = tenant.walk(tenant.submit(), until="semantic_review")
    last = tenant.proposal(case, "assertion")["value"]
    place = ok(tenant.get(f"ingest-cases/{case.case_id}/place", position=last["position"]))
    page = open_page(tenant, "domain_curator", case, f"?address={place['address']}")
    followed = pane(page, "Review").locator("article[data-followed]")
    expect(followed).to_contain_text(last["statement"])
    expect(followed).to_be_in_viewport()
    assert serious_violations(page) == []


def test_a_late_reply_does_not_close_a_menu_that_was_opened_meanwhile(tenant, open_page):
    page, held = open_page(tenant, CURATOR, tenant.submit()), []
    intercept(page, "**/accept", lambda route: held.append(route))
    choose(page, "Title")
    with page.expect_request("**/accept"):
        page.keyboard.press("a")
    page.get_by_role("button", name="Signed in as").click()
    expect(page.get_by_role("menu")).to_be_visible()
    held[0].continue_()
    expect(card(page, "Official source")).to_have_attribute("aria-current", "true")
    page.wait_for_timeout(300)
    assert page.get_by_role("menu").is_visible()
