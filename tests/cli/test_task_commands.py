"""Work on a task, from a terminal."""

from datetime import timedelta

from tests.tasks import COLLEAGUE, decided, except_the_source


def test_a_task_is_organised_and_finished_by_commands(tenant, pergamum, run):
    case, other = tenant.submit().case_id, tenant.open().case_id
    day = (tenant.system.now() + timedelta(days=9)).date()

    def task(*arguments):
        return pergamum("task", *arguments)

    assert task("claim", case)["assigned_to"] == "knowledge_curator"
    assert task("assign", case, COLLEAGUE)["assigned_to"] == COLLEAGUE
    assert task("release", case)["assigned_to"] is None
    assert task("set", case, "--priority", "high", "--due", day)["priority"] == "high"
    assert task("set", case, "--due", f"{day} 17:00+01:00")["due_at"] == f"{day}T16:00:00Z"
    assert "is over 10 years away" in run("task", "set", case, "--due", "9999-12-31T12:00Z").err
    task("delegate", case, "domain_curator", "--days", 90)
    task("add-item", case, "Ask the publisher")
    task("add-dependency", case, other, "--until", "intake")
    task("request-review", case, "rights_curator", COLLEAGUE)
    now = task("lock", case)
    shown = pergamum("task", "show", case, text=True)
    for words in ("domain_curator for knowledge_curator", "Ask the publisher", other, "locked"):
        assert words in shown
    first, second = (one["review_id"] for one in now["reviews"])
    task("check", now["checklist"][0]["item_id"], "--as", "domain_curator")
    task("endorse", first, "--as", "rights_curator")
    task("object", second, "--reason", "Too soon.", "--as", COLLEAGUE)
    task("cancel-review", second)
    task("remove-dependency", now["dependencies"][0]["dependency_id"])
    task("revoke-delegation", now["delegations"][0]["delegation_id"])
    task("break-lock", now["locks"][0]["lock_id"], "--reason", "Away.")
    assert task("escalate", case)["priority"] == "urgent"
    unmet = {one["code"] for one in pergamum("review", "validate", case)["unmet"]}
    assert unmet == {"field_required", "proposals_undecided", "official_source_unverified"}
    added = pergamum("competence", "add", COLLEAGUE, "eu-law", "--basis", "Exam", "--until", day)
    pergamum("competence", "revoke", added["competence_id"])
    assert "revoked" in pergamum("competence", "list", text=True)


def test_comments_exceptions_and_the_preview_of_a_return(tenant, pergamum, run, tmp_path):
    case = decided(tenant, tenant.submit())
    (note := tmp_path / "note.txt").write_text("As agreed.")
    pergamum("review", "comment", case.case_id, "See this, @rights_curator.", "--attach", note)
    (comment,) = pergamum("review", "comments", case.case_id)["comments"]
    saving = "review", "attachment", comment["attachments"][0]["attachment_id"], "-o"
    pergamum(*saving, copy := tmp_path / "copy.txt")
    assert (copy.read_text(), run(*saving, note).code) == ("As agreed.", 1)

    exception = except_the_source(tenant, case)["exception_id"]
    approval = pergamum("review", "approve", case.case_id)["stages"][1]["approvals"][0]
    returning = "review", "return", case.case_id, "--to", "source_identity"
    shown = pergamum(*returning, "--dry-run", text=True)
    assert all(one in shown for one in (approval["approval_id"], approval["receipt_id"], exception))
    assert (run(*returning).code, tenant.case(case).current_stage) == (2, "rights_review")
    pergamum("review", "revoke-exception", exception, "--reason", "The site is back.")
    assert "revoked" in pergamum("review", "exceptions", text=True)
    assert approval["approval_id"] in run(*returning, "--reason", "Verify it.").err
