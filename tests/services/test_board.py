"""The board's cards, columns, filters and tasks."""

from datetime import timedelta

import pytest
from sqlalchemy import event

from pergamum.domain.board import Column, columns_of
from pergamum.profiles.ingest_profiles import read_profile
from tests.boards import board, card_of, shown
from tests.pdfs import numbered_pdf
from tests.tenants import ADMINISTRATOR, APPROVER, CURATOR, OPERATOR, SUBMITTER, ok, refusal

RENAMED = """
ingest_profile:
  profile_id: PP-ING-RENAMED-001
  profile_version: 1.0.0
  source_class: renamed
  stages:
    - intake
    - {name: who_wrote_it, role: knowledge_curator, steps: [propose_identity], gate: PP-HCP-SOURCE-IDENTITY-001}
    - rights_review
    - extraction_reconciliation
    - structural_review
    - chunk_review
    - {name: counsel, role: rights_curator, gate: PP-HCP-REVIEW-001}
    - {name: expert, role: domain_curator, gate: PP-HCP-REVIEW-001}
    - final_admission
"""  # noqa: E501


def test_a_stage_stands_in_the_column_of_what_it_does():
    columns = columns_of(read_profile(RENAMED))
    assert columns["who_wrote_it"] is Column.SOURCE_VERIFICATION
    assert (columns["counsel"], columns["expert"]) == (Column.CHUNK_REVIEW, Column.SEMANTIC_REVIEW)


def test_an_empty_board_has_its_eleven_columns(tenant):
    assert [(one["column"], one["total"]) for one in board(tenant)["columns"]] == [
        (column, 0) for column in Column
    ]


def test_a_card_follows_its_case(tenant):
    case = tenant.submit()
    card = card_of(tenant, case)
    assert card["title"] == {"value": "WS 1 Water Use", "proposed": True}
    assert (card["column"], card["role"], card["gate"]) == ("source_verification", CURATOR, None)
    assert 0 < card["undecided"] == card["proposals"]

    unmet = tenant.act(case, "advance", CURATOR).json()["unmet"]
    card = card_of(tenant, case)
    assert (card["gate"], card["blocking_findings"]) == ("fail", len(unmet))

    ok(tenant.decide(tenant.proposal(case, "title"), "modify", value="Water", rationale="Short."))
    card = card_of(tenant, case)
    assert card["title"] == {"value": "Water", "proposed": False}
    assert (card["gate"], card["blocking_findings"]) == (None, 0)
    assert card["undecided"] == card["proposals"] - 1
    assert ok(tenant.get(f"ingest-cases/{case.case_id}/card")) == card

    tenant.walk(case, until="extraction_reconciliation")
    card = card_of(tenant, case)
    assert (card["column"], card["completion"], card["pages"]) == ("extraction_review", 33, 2)
    assert card["publication_status"] == {"value": "draft", "proposed": False}


def test_closed_cases_are_told_apart(tenant, admitted):
    card = card_of(*admitted)
    assert (card["column"], card["case_status"]) == ("completed", "admitted")
    assert (card["completion"], card["overdue"]) == (100, False)
    assert card["gate"] in ("pass", "pass_with_warnings", "conditional_pass")
    for action, actor, expected in (
        ("reject", CURATOR, ("completed", "rejected")),
        ("cancel", SUBMITTER, ("completed", "withdrawn")),
        ("quarantine", CURATOR, ("quarantined", "quarantined")),
    ):
        ok(tenant.act(case := tenant.open(), action, actor, reason="Not ours."))
        card = card_of(tenant, case)
        assert (card["column"], card["case_status"]) == expected
        assert card["closing_reason"] == "Not ours."


def test_a_title_is_shown_and_found_only_where_the_source_may_be_read(system, tenant):
    readers = (CURATOR, SUBMITTER, OPERATOR, tenant.add_actor("other", {SUBMITTER}))
    readers += (tenant.add_actor("robot", kind="agent"),)
    case = tenant.submit(confidentiality="restricted")

    def who_reads():
        allowed = [
            a for a in readers if tenant.get(f"ingest-cases/{case.case_id}/source", a).is_success
        ]
        assert [a for a in readers if card_of(tenant, case, a)["title"]] == allowed
        assert [a for a in readers if shown(tenant, a, q="lemuria WATER")] == allowed
        return allowed

    assert who_reads() == [CURATOR, SUBMITTER]
    case = tenant.walk(case, until="rights_review")
    tenant.grant(case, valid_until=str(system.now().date() + timedelta(days=1)))
    tenant.walk(case, until="extraction_reconciliation")
    assert who_reads() == [CURATOR, SUBMITTER]
    system.time_ahead = timedelta(days=3)
    assert who_reads() == []


def test_filters_narrow_the_board(system, tenant):
    draft, own = tenant.submit(), tenant.submit(numbered_pdf("100% Soil"), "tenant-document")
    ok(tenant.act(draft, "claim", CURATOR))
    for query, expected in (
        ({"q": "100%"}, own),
        ({"q": draft.case_id}, draft),
        ({"profile": "tenant-document"}, own),
        ({"risk": "high"}, draft),
        ({"role": "rights_curator"}, own),
        ({"assignee": CURATOR}, draft),
        ({"unassigned": True}, own),
    ):
        assert shown(tenant, **query) == [expected.case_id], query
    assert shown(tenant, overdue=True) == []
    system.time_ahead = timedelta(days=2, hours=1)
    assert shown(tenant, overdue=True) == [draft.case_id]
    assert refusal(tenant.get("board", risk="grave")) == (422, "invalid")


def test_each_column_is_paged_on_its_own_in_as_many_queries(system, tenant):
    def queries():
        made = []

        def note(_connection, _cursor, statement, *_):
            made.append(statement)

        event.listen(system.runtime.engine, "before_cursor_execute", note)
        board(tenant)
        event.remove(system.runtime.engine, "before_cursor_execute", note)
        # The timers read the tasks too, whenever they wake.
        return sum(" AS run " in one and "task_alert" not in one for one in made)

    waiting = tenant.open()
    for_one = queries()
    closed = [tenant.open() for _ in range(5)]
    for case in closed:
        ok(tenant.act(case, "cancel", SUBMITTER, reason="Not needed."))
    assert queries() == for_one
    assert shown(tenant, limit=2) == [waiting.case_id, closed[4].case_id, closed[3].case_id]
    seen, cursor = [], {}
    while cursor is not None:
        (page,) = board(tenant, column="completed", limit=2, **cursor)["columns"]
        assert page["total"] == 5
        seen += [card["case_id"] for card in page["cards"]]
        cursor = page["next_cursor"] and {"cursor": page["next_cursor"]}
    assert seen == [case.case_id for case in reversed(closed)]


def test_a_task_is_claimed_handed_over_and_released(tenant):
    case, empty, colleague = tenant.submit(), tenant.open(), "second_reviewer"

    def awaited():
        return [a for a in (CURATOR, colleague, APPROVER) if shown(tenant, a, mine=True)]

    assert shown(tenant, SUBMITTER, mine=True) == [empty.case_id]
    assert awaited() == [CURATOR, colleague]
    ok(tenant.act(case, "claim", CURATOR))
    assert (awaited(), card_of(tenant, case)["assigned_to"]) == ([CURATOR], CURATOR)
    assert refusal(tenant.act(case, "claim", colleague)) == (409, "conflict")
    ok(tenant.act(case, "assign", ADMINISTRATOR, assignee=colleague))
    assert (awaited(), board(tenant, colleague)["tallies"]["mine"]) == ([colleague], 1)
    ok(tenant.act(case, "release", colleague))
    assert awaited() == [CURATOR, colleague]
    assert tenant.verify() == []


def test_a_task_goes_only_to_a_person_with_its_role(tenant):
    case = tenant.open()
    tenant.add_actor("robot", kind="agent")
    ok(tenant.post("actors/second_reviewer/revoke", ADMINISTRATOR))
    assert tenant.listed(case, "assignees") == [CURATOR]
    for name in ("robot", "second_reviewer", "rights_curator", "nobody"):
        assert refusal(tenant.act(case, "assign", CURATOR, assignee=name)) == (422, "invalid")
    assert refusal(tenant.act(case, "claim", "rights_curator")) == (403, "forbidden")
    assert refusal(tenant.act(case, "assign", SUBMITTER, assignee=CURATOR)) == (403, "forbidden")


@pytest.mark.parametrize("claimed", [False, True])
def test_a_second_approval_awaits_the_other_holders_of_the_role(tenant, claimed):
    case, first = tenant.walk(tenant.submit(), until="rights_review"), "rights_curator"
    if claimed:
        ok(tenant.act(case, "claim", first))
    assert ok(tenant.get("board"))["assignees"] == [first] * claimed
    tenant.grant(case)
    ok(tenant.act(case, "advance", first))
    assert card_of(tenant, case)["approved_by"] == [first]
    assert shown(tenant, first, mine=True) == []
    assert shown(tenant, "second_reviewer", mine=True) == [case.case_id]
