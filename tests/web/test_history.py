"""The history view: the timeline, the case as it stood, replays, the bundle and checkpoints."""

from playwright.sync_api import expect

from pergamum.services.bundles.checking import verify_bundle
from tests.stories import TITLE, WHY, story_of
from tests.tenants import ADMINISTRATOR, APPROVER, OPERATOR
from tests.web.browser import pane, serious_violations


def test_an_auditor_reads_the_timeline_and_sees_the_case_as_it_stood(system, open_page, tmp_path):
    story = story_of(system)
    page = open_page(story.tenant, APPROVER, story.case)
    page.get_by_role("tab", name="History").click()
    page.get_by_role("button", name="Timeline").click()
    timeline, then = pane(page, "Timeline"), pane(page, "The case as it stood")
    expect(timeline).to_contain_text("Document admitted as knowledge")
    expect(then).to_contain_text("Admitted")
    timeline.get_by_label("Show", exact=True).select_option("decision")
    expect(timeline).to_contain_text(WHY)
    expect(timeline).not_to_contain_text("Source captured")

    returned = timeline.get_by_role("listitem").filter(has_text="Returned from extraction")
    returned.get_by_role("button").press("Enter")
    expect(pane(page, "Approvals")).not_to_contain_text("Rights review")
    expect(then).not_to_contain_text(TITLE)
    then.get_by_role("button", name="A change earlier").click()
    expect(pane(page, "Fields in force")).to_contain_text(TITLE)
    expect(pane(page, "Approvals")).to_contain_text("Extraction reconciliation")
    expect(then.get_by_role("region", name="Exceptions")).to_contain_text("Ended")
    timeline.get_by_label("Show", exact=True).select_option("")
    page.screenshot(path=tmp_path / "timeline.png")
    assert serious_violations(page) == []
    then.get_by_label("At", exact=True).fill("2001-01-01T00:00:01")
    expect(then).to_contain_text("was opened later")
    page.keyboard.press("Escape")

    page.get_by_role("button", name="Replay…").click()
    page.get_by_role("dialog").get_by_role("button", name="Replay").click()
    newest = pane(page, "Replays").get_by_role("group").first
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(newest.locator("summary")).to_contain_text("Identical")
    newest.locator("summary").click()
    expect(newest).to_contain_text("1 of 1 came out the same")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Evidence bundle").click()
    done = verify_bundle(saved.value.path())
    assert (done.ok, done.case_id) == (True, story.case.case_id)
    assert serious_violations(page) == []


def test_an_auditor_who_may_not_view_the_source_still_has_the_history(system, open_page, tmp_path):
    story = story_of(system)
    page = open_page(story.tenant, OPERATOR, story.case)
    expect(pane(page, "Source")).to_contain_text("You may not see this source")
    page.get_by_role("button", name="Timeline").click()
    expect(pane(page, "Timeline")).to_contain_text("Document admitted as knowledge")
    expect(pane(page, "Timeline")).not_to_contain_text(WHY)
    expect(pane(page, "The case as it stood")).to_contain_text("Admitted")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Replay…").click()
    page.get_by_role("dialog").get_by_text("The extraction").click()
    page.get_by_role("dialog").get_by_role("button", name="Replay").click()
    expect(pane(page, "Replays").locator("summary").first).to_contain_text("Extraction replay")
    with page.expect_download() as saved:
        page.get_by_role("button", name="Evidence bundle").click()
    assert verify_bundle(saved.value.path()).ok
    page.screenshot(path=tmp_path / "record.png")
    assert serious_violations(page) == []


def test_an_administrator_reschedules_a_task_and_reaches_retention(tenant, open_page, tmp_path):
    case = tenant.submit()
    page = open_page(tenant, ADMINISTRATOR, case)
    page.get_by_role("button", name="Change priority or date").click()
    page.get_by_role("dialog").get_by_label("Priority").select_option("high")
    page.get_by_role("button", name="Save").click()
    expect(pane(page, "Task")).to_contain_text("High priority")
    page.screenshot(path=tmp_path / "record.png")
    page.get_by_role("button", name="Ask for reviews").click()
    expect(page.get_by_role("dialog")).to_contain_text("Rights curator")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Retention").click()
    expect(page.get_by_role("dialog").get_by_role("button", name="purge")).to_be_visible()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="Administration").click()
    page.get_by_role("link", name="Legal holds").click()
    expect(page.get_by_text("No legal holds")).to_be_visible()


def test_a_checkpoint_is_signed_kept_and_verified_against(tenant, open_page, tmp_path):
    case = tenant.open()
    page = open_page(tenant, OPERATOR, query="administration?section=checkpoints")
    expect(page.get_by_text("No checkpoint yet")).to_be_visible()
    with page.expect_download() as saved:
        page.get_by_role("button", name="Sign a checkpoint").click()
    saved.value.save_as(kept := tmp_path / saved.value.suggested_filename)
    expect(page.get_by_role("table")).to_contain_text(kept.stem)
    verification = pane(page, "Verification")
    verification.get_by_label("A checkpoint that you kept").set_input_files(kept)
    verification.get_by_role("button", name="Verify").click()
    expect(verification).to_contain_text("with 2 chains as the checkpoint signed")
    tenant.system.sql("DELETE FROM audit.entry WHERE subject = :case", case=case.case_id)
    verification.get_by_role("button", name="Verify").click()
    expect(verification).to_contain_text(f"The audit chain of {case.case_id} was cut short")
    assert serious_violations(page) == []
