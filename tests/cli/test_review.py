"""A curator at a terminal."""

import pytest

from tests.chunk_plans import Plan, long_winded
from tests.pdfs import numbered_pdf
from tests.tenants import FULL_GRANT, water_standard


@pytest.fixture
def file(tmp_path):
    (tmp_path / "water.pdf").write_bytes(water_standard())
    return tmp_path / "water.pdf"


def test_one_person_finishes_a_case_with_their_own_token(pergamum, run, file, monkeypatch):
    monkeypatch.setenv("PERGAMUM_TOKEN", pergamum("actor", "add", "solo", "--all-roles")["token"])
    case = pergamum("ingest", file, "--profile", "tenant-document")["cases"][0]["case_id"]
    refused = run("review", "approve", case)
    assert (refused.code, refused.err.count("\n")) == (1, 1)
    assert "rights_record has no accepted value" in refused.err
    rights = [part for name in FULL_GRANT for part in ("--right", name)]
    while (bench := pergamum("review", "show", case))["case"]["current_stage"] != "final_admission":
        assert f"Next: {bench['next_action']}" in pergamum("review", "show", case, text=True)
        for one in bench["exceptions"]:
            if one["field"] == "rights_record":
                pergamum("review", "grant", one["proposal_id"], *rights, "--basis", "Our own.")
            else:
                pergamum("review", "accept", one["proposal_id"])
        if bench["routine"]:
            pergamum("review", "accept-routine", case)
        pergamum("review", "approve", case)
    assert pergamum("review", "admit", case)["case_status"] == "admitted"
    assert "WS 1 Water Use, paragraphs 1–3, p. 2" in pergamum("search", "omit a site", text=True)
    assert pergamum("verify")["ok"]


def test_the_demo_gives_a_second_approval_as_its_second_reviewer(pergamum, run, tenant):
    case = tenant.walk(tenant.submit(), until="rights_review")
    tenant.grant(case, public_redistribution="granted")
    assert pergamum("review", "approve", case.case_id)["case_status"] == "waiting"
    again = run("review", "approve", case.case_id, "--as", "rights_curator")
    assert (again.code, "has already approved" in again.err) == (1, True)
    stages = {one["name"]: one for one in pergamum("review", "approve", case.case_id)["stages"]}
    approvers = [one["actor"] for one in stages["rights_review"]["approvals"]]
    assert approvers == ["rights_curator", "second_reviewer"]


def test_every_report_comes_as_text_and_as_json(pergamum, tenant):
    case = tenant.walk(tenant.submit()).case_id
    about_a_case = "show proposals fragments assertions changes chunks findings receipts"
    commands = [("review", name, case) for name in about_a_case.split()]
    commands += [("case", case), ("attempts", case), ("profile", "list"), ("actor", "list")]
    commands += [(name,) for name in ("cases", "events", "audit", "dead-letters", "verify")]
    for command in commands:
        assert isinstance(pergamum(*command), dict)
        assert pergamum(*command, text=True).strip()
    assert "total water consumption" in pergamum("download", case, "mdx", text=True)


def test_each_action_on_a_proposal_has_its_command(pergamum, run, tenant):
    case = tenant.submit()
    title, why = tenant.proposal(case, "title")["proposal_id"], ("--reason", "Because.")
    steps = [
        (("defer", title, *why), "deferred"),
        (("request-evidence", title, *why), "evidence_requested"),
        (("add-evidence", title, "--evidence", "See the cover."), "awaiting_review"),
        (("escalate", title, "domain_curator", *why), "escalated"),
        (("reject", title, *why), "rejected"),
        (("modify", title, "--value", "2026", *why), "modified"),
        (
            ("propose", case.case_id, "title", "--value", "W", "--evidence", "E", *why),
            "awaiting_review",
        ),
        (("request-reprocessing", title, *why), "superseded"),
    ]
    assert "read it again" in run("review", "accept", title, "--if-version", 9).err
    assert [pergamum("review", *step)["status"] for step, _ in steps] == [end for _, end in steps]
    assert pergamum("cancel", tenant.settled(case).case_id, *why)["case_status"] == "withdrawn"


def test_a_folder_opens_a_case_for_each_sound_file_and_names_the_others(pergamum, run, tmp_path):
    folder = tmp_path / "in"
    (folder / "deep").mkdir(parents=True)
    contents = {
        "deep/a.pdf": water_standard(),
        "cut.pdf": water_standard()[:-700],
        "empty.pdf": b"",
        "huge.pdf": bytes(3 * 1024**2),
        ".hidden": b"x",
    }
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    result = run("ingest", folder, "--profile", "dataset")
    complaints = [line for line in result.err.splitlines() if line.startswith("pergamum:")]
    assert result.code == 1
    for line, cause in zip(complaints, ("is empty", "over the limit", "truncated"), strict=True):
        assert cause in line
    assert [one["case_status"] for one in pergamum("cases")["cases"]] == [
        "quarantined",
        "in_review",
    ]


def test_text_from_users_cannot_steer_the_terminal(pergamum, tmp_path):
    file = tmp_path / "[bold]a.pdf"
    file.write_bytes(numbered_pdf())
    case = pergamum("ingest", file, "--profile", "dataset")["cases"][0]["case_id"]
    pergamum("cancel", case, "--reason", "\x1b[2Jgone")
    shown = pergamum("case", case, text=True)
    assert "\x1b" not in shown
    assert "[2Jgone" in shown
    assert "[bold]a.pdf" in shown


def test_a_chunk_plan_is_reviewed_chunk_by_chunk(pergamum, run, tenant):
    case, why = Plan(tenant, long_winded()).case.case_id, ("--reason", "Because.")
    (long,) = pergamum("review", "chunks", case, "--exceptions")["chunks"]
    assert "review_required, over_budget" in pergamum("review", "chunks", case, text=True)
    assert "no chunk 99" in run("review", "seal", case, "99").err
    at, before = str(long["sequence"]), str(long["sequence"] - 2)
    assert pergamum("review", "reject-chunk", case, at, *why)["plan"]["states"]["rejected"] == 1
    again = pergamum("review", "reprocess-chunk", case, before, "--max-tokens", "25", *why)
    assert again["plan"]["states"]["not_evaluated"] == 2
    pergamum("review", "override", case, "merge", before, *why)
    purpose = ("change_purpose", "1", "--purpose", "legal_review")
    assert (
        pergamum("review", "override", case, *purpose, *why)["chunks"][0]["purpose"] == purpose[-1]
    )
    assert pergamum("review", "seal-low-risk", case)["status"] == "awaiting_review"
    assert pergamum("review", "seal", case, at)["plan"]["status"] == "modified"
