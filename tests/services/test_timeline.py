"""A case's timeline, and the case as it stood, against what the API answered at the time."""

from datetime import timedelta

import pytest

from pergamum.domain.events import EventType
from pergamum.domain.timeline import Topic, tell
from pergamum.services.timeline.narration import RETOLD
from tests.deadlines import relayed
from tests.stories import TITLE, WHY, story_of
from tests.tasks import decided, except_the_source
from tests.tenants import APPROVER, CURATOR, OPERATOR, SUBMITTER, Tenant, ok, refusal

TURNS = [
    "opened",
    "captured",
    "claimed",
    "excepted",
    "revoked",
    "edited",
    "returned",
    "admitted",
    "right_withdrawn",
]


@pytest.fixture
def story(system):
    return story_of(system)


def timeline(story, actor=APPROVER, **query):
    return ok(story.get("timeline", actor, limit=1000, **query))["items"]


def happenings(story, actor=APPROVER):
    return [one for entry in timeline(story, actor) for one in entry["happenings"]]


def past(story, turn, actor=APPROVER):
    return ok(story.get("as-of", actor, at=story.answers[turn][0].isoformat()))


@pytest.mark.parametrize("turn", TURNS)
def test_the_case_as_it_stood_is_what_the_api_answered_then(story, turn):
    _, case, listed = story.answers[turn]
    then, case = past(story, turn), case.model_dump(mode="json")
    for name in ("case_status", "current_stage", "admission_id"):
        assert then[name] == case[name]
    assert then["capture_digest"] == (case["source_artifact"] or {}).get("digest")
    reached = [stage for stage in case["stages"] if stage["status"]]
    assert then["stages"] == [{name: one[name] for name in then["stages"][0]} for one in reached]
    assert then["proposals"] == [
        {name: one[name] for name in then["proposals"][0]}
        | {"decisions": [decision["decision_id"] for decision in one["decisions"]]}
        for one in listed["proposals"]
    ]
    values = {one["proposal_id"]: one["value"] for one in listed["proposals"]}
    assert all(one["value"] == values[one["proposal_id"]] for one in then["fields"])
    assert {one["exception_id"]: one["in_force"] for one in then["exceptions"]} == {
        one["exception_id"]: one["status"] == "in_force" for one in listed["exceptions"]
    }


def test_a_rework_hides_nothing_that_stood_before_it(story):
    before, after = past(story, "edited"), past(story, "returned")
    assert [len(one["stages"]) for one in (before, after)] == [4, 2]
    assert {one["field"]: one["value"] for one in before["fields"]}["title"] == TITLE
    assert "title" not in [one["field"] for one in after["fields"]]
    assert before["rights"]["terms"]["processing_rights"]["parsing"] == "granted"
    assert after["rights"] is None
    assert [past(story, turn)["assigned_to"] for turn in TURNS[1:3]] == [None, CURATOR]
    rights = [past(story, turn)["rights"]["terms"]["processing_rights"] for turn in TURNS[-2:]]
    assert [one["retrieval_augmented_generation"] for one in rights] == ["granted", "denied"]


def test_a_moment_is_an_entry_or_a_time_at_which_the_case_existed(story):
    returned = next(one for one in timeline(story) if one["action"].startswith("return"))
    stages = [ok(story.get("as-of", entry=returned["entry"] + step)) for step in (-1, 0)]
    assert [one["current_stage"] for one in stages] == [
        "extraction_reconciliation",
        "source_identity",
    ]
    assert ok(story.get("as-of", at=returned["occurred_at"]))["entry"] == returned["entry"]
    assert (stages[0]["later"], stages[1]["earlier"]) == (returned["entry"], stages[0]["entry"])
    now = ok(story.get("as-of"))
    assert (now["case_status"], now["later"]) == ("admitted", None)
    assert "was opened later" in story.get("as-of", at="2001-01-01T00:00:00Z").json()["detail"]
    for wrong in (
        {"entry": 10**6},
        {"at": "2031-01-01T00:00"},
        {"entry": 1, "at": returned["occurred_at"]},
    ):
        assert story.get("as-of", **wrong).status_code == 422


def test_an_exception_was_in_force_until_it_expired_though_nothing_was_written_then(tenant):
    case = decided(tenant, tenant.submit())
    except_the_source(tenant, case)
    granted = tenant.system.now()
    tenant.system.time_ahead = timedelta(days=30)

    def in_force(at):
        then = ok(tenant.get(f"ingest-cases/{case.case_id}/as-of", at=at.isoformat()))
        return [one["in_force"] for one in then["exceptions"]]

    assert (in_force(granted), in_force(granted + timedelta(days=20))) == ([True], [False])


def test_the_timeline_tells_the_whole_road_in_order(story):
    told = iter(happenings(story))
    for topic, words in [
        ("source", "Source submitted"),
        ("source", "Source captured"),
        ("transformation", "Intake inspection made by pypdfium2"),
        ("proposal", "1 proposal for title, by ZARA."),
        ("evidence", "of evidence attached by ZARA."),
        ("refusal", "gate refused"),
        ("decision", "Modified the proposal for title."),
        ("exception", "Exception granted for PP-FND-"),
        ("exception", " revoked."),
        ("gate", "HECATE ran the Gate"),
        ("approval", "Approved source identity"),
        ("canonical_write", "Wrote 1 rights record"),
        ("transformation", "Layout of pages 1 to"),
        ("decision", "Edited the AST: correct."),
        ("decision", "Returned from extraction reconciliation to source identity; "),
        ("canonical_write", "knowledge chunks"),
        ("knowledge", "Document admitted as knowledge"),
        ("rights", "Withdrew the right of retrieval augmented generation."),
    ]:
        assert any(one["topic"] == topic and words in one["text"] for one in told), words
    assert {one["topic"] for one in happenings(story)} == set(Topic) - {Topic.READ}


def test_every_event_is_told_even_one_that_has_no_wording(story):
    relayed(story.tenant)
    events = [one["type"] for one in story.tenant.items("events", case_id=story.case.case_id)]
    told = [one["event_type"] for one in happenings(story) if one["event_type"]]
    assert sorted(told) == sorted(kind for kind in events if kind not in RETOLD)
    payload = {"stage": "rights_review", "assignee": "ann_lee", "note": "{0}"}
    assert tell(EventType.TASK_DUE_SOON, payload) == (
        "Task due soon (assignee: ann_lee, note: {0}, stage: rights review)."
    )
    assert all(tell(kind, {})[0].isupper() for kind in EventType)


def test_pages_of_the_timeline_follow_on_in_either_order(story):
    whole = [one["entry"] for one in timeline(story)]
    for newest_first, order in ((False, whole), (True, whole[::-1])):
        first = ok(story.get("timeline", limit=3, newest_first=newest_first))
        rest = timeline(story, cursor=first["next_cursor"], newest_first=newest_first)
        assert [one["entry"] for one in first["items"] + rest] == order


def test_each_reader_gets_what_their_role_allows(system, story):
    assert WHY in [one["reason"] for one in happenings(story, CURATOR)]
    assert {one["reason"] for one in happenings(story, OPERATOR)} == {None}
    then = past(story, "edited", OPERATOR)
    assert (then["fields"], then["proposals"], len(then["stages"])) == (None, None, 4)
    assert "access" in {one["kind"] for one in timeline(story, OPERATOR, reads=True)}
    assert refusal(story.get("timeline", CURATOR, reads=True)) == (403, "forbidden")
    last = timeline(story, OPERATOR)[-1]
    assert (last["kind"], last["actor"]) == ("refusal", CURATOR)
    assert last not in timeline(story, CURATOR)
    nobody, outsider = story.tenant.add_actor("nobody", ()), Tenant(system)
    for what in ("timeline", "as-of", "replays", "evidence-bundle"):
        assert story.get(what, nobody).status_code == 403
        assert (
            outsider.get(f"ingest-cases/{story.case.case_id}/{what}", APPROVER).status_code == 404
        )


def test_the_past_shows_no_words_that_the_present_may_not(tenant):
    case = tenant.submit()
    ok(tenant.decide(tenant.proposal(case, "title"), "accept"))
    path, at = f"ingest-cases/{case.case_id}/as-of", tenant.system.now().isoformat()
    assert "Water" in tenant.get(path, at=at).text
    ok(tenant.act(case, "cancel", SUBMITTER, reason="The wrong file."))
    then = tenant.get(path, at=at)
    assert ok(then)["case_status"] == "in_review"
    assert "Water" not in then.text
    assert all(one["withheld"] for one in then.json()["fields"])
