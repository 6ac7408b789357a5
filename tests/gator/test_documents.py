"""Where a memory meets admitted knowledge: links, notices, one search, and sharing."""

import json
from uuid import uuid4

import pytest
from sqlalchemy import inspect

from pergamum.db import tables as t
from pergamum.domain.actors import Role
from pergamum.domain.gator.mentions import named_as
from pergamum.domain.search.names import designations_of
from pergamum.profiles.references import load_reference_words
from pergamum.services.gator.upkeep import keep_up, upkeep_is_due
from tests.cli.conftest import run as run
from tests.cli.test_exports import call
from tests.gator.filing import file_block, file_point
from tests.gator.people import Person
from tests.system import eventually
from tests.tenants import Tenant, ok, refusal

GDPR = (
    "Regulation (EU) 2016/679 of the European Parliament and of the Council of 27 April 2016 on "
    "the protection of natural persons, and repealing Directive 95/46/EC (General Data Protection "
    "Regulation) (Text with EEA relevance)"
)
TITLE, SECRET = "WS 1 Water Use", "Kingfisher"


@pytest.mark.parametrize(
    ("title", "text", "name"),
    [
        (GDPR, "Ada audits us for the GDPR", "GDPR"),
        (GDPR, "See regulation 2016/679.", "2016/679"),
        (GDPR, "Ada cites Directive 95/46/EC", None),
        ("[Draft] ESRS E1 Climate change", "We report under esrs e1-6", "ESRS E1"),
        ("ESRS E1 Climate change", "We report under ESRS E10 and ESRS G1", None),
        ("ESRS E1 Climate change", "Ada worries about climate change", None),
        ("Guidance on ESRS E1", "We report under ESRS E1", None),
        ("ISO/IEC 27001:2022 Information security", "We hold ISO27001", "ISO 27001"),
        ("Travel Policy: rules for staff", "Ben wrote the Travel Policy", "Travel Policy"),
        ("Supplier Risk Handbook", "Ben owns the SRH", "SRH"),
        ("Supplier Risk Handbook", "Ben typed srh", None),
        ("Budget", "Budget talks are on Monday", None),
        ("(((", "((( and more", None),
    ],
)
def test_what_names_a_document(title, text, name):
    assert named_as("Ada", text, designations_of(title, load_reference_words())) == name


def test_an_entity_may_bear_a_title_in_any_case():
    assert named_as("budget", "budget", ["Budget"]) == "Budget"


def admit(tenant, limit):
    source = f"{TITLE}\n\nA site may be omitted below {limit} cubic metres.\n".encode()
    case = tenant.open("tenant-document", confidentiality="confidential")
    tenant.upload(case, source, "ws.txt")
    return tenant.walk(case)


class Story:
    """One Point comes before its document, and one after. Then the document is superseded."""

    def __init__(self, system):
        self.tenant = tenant = Tenant(system)
        self.owner, self.other = (Person(tenant, roles={Role.SOURCE_SUBMITTER}) for _ in "ab")
        self.barred = Person(tenant)
        self.before = file_point(self.owner, "WS 1")
        self.unseen = file_point(self.barred, "WS 1")
        self.unrelated = file_point(self.other, "WS 2")
        self.first = admit(tenant, 100)
        self.after = file_point(self.owner, SECRET, f"{SECRET} has omitted sites under {TITLE}")
        self.second = admit(tenant, 50)
        for person in (self.owner, self.other, self.barred):
            eventually(lambda person=person: person.count(t.MemoryNotice))

    def inbox(self, person, **query):
        return ok(self.tenant.get("notifications", person.name, **query))


@pytest.fixture(scope="module")
def story(system):
    return Story(system)


def linked(person, point_id):
    return ok(person.get(f"points/{point_id}/documents"))["documents"]


def test_a_point_links_to_the_document_that_it_names_if_its_owner_may_see_it(story):
    for point_id, name in ((story.before, "WS 1"), (story.after, TITLE)):
        (link,) = linked(story.owner, point_id)
        assert (link["document_id"], link["named_as"]) == (story.first.document_id, name)
        assert (link["case_id"], link["superseded"]) == (story.second.case_id, False)
    assert linked(story.barred, story.unseen) == linked(story.other, story.unrelated) == []


def test_only_an_owner_who_names_and_may_see_it_hears_of_a_supersession_and_once(story):
    runtime, owner = story.tenant.system.runtime, story.owner
    keep_up(runtime, owner.scope_id)
    (notice,) = ok(owner.get("notices"))["notices"]
    assert {*notice["point_ids"]} == {story.before, story.after}
    assert notice["case_id"] == story.second.case_id
    (shown,) = story.inbox(owner)["items"]
    assert (shown["kind"], shown["summary"]) == ("source_supersession", notice["summary"])
    for person in (story.other, story.barred):
        assert ok(person.get("notices"))["notices"] == story.inbox(person)["items"] == []


def test_a_notice_that_was_lost_is_due_and_a_later_point_gets_none(story):
    system, late = story.tenant.system, Person(story.tenant, roles={Role.SOURCE_SUBMITTER})
    file_point(late, "WS 1")
    while keep_up(system.runtime, late.scope_id):
        pass
    assert not upkeep_is_due(system.runtime, late.scope_id)
    assert ok(late.get("notices"))["notices"] == []
    system.sql("DELETE FROM pp.gator_notice WHERE scope_id = :id", id=late.scope_id)
    assert upkeep_is_due(system.runtime, late.scope_id)


@pytest.mark.parametrize(
    "way", ["notifications/{}/read", "notifications/read", "gator/notices/{}/read"]
)
def test_a_notice_is_marked_read(story, way):
    tenant, owner = story.tenant, story.owner
    tenant.system.sql("UPDATE pp.gator_notice SET read_at = NULL")
    inbox = story.inbox(owner, unread=True)
    assert inbox["unread"] == 1
    notice_id = inbox["items"][0]["notification_id"]
    ok(tenant.post(way.format(notice_id), owner.name, up_to=notice_id))
    assert story.inbox(owner, unread=True) == {"items": [], "next_cursor": None, "unread": 0}


def test_one_search_labels_both_and_the_tenant_keeps_no_trace_of_the_memory(story):
    tenant, owner = story.tenant, story.owner
    found = ok(tenant.get("search", owner.name, q="omitted"))
    labels = [one["authority"] for one in (*found["hits"], *found["memory"])]
    assert labels == ["admitted", "confirmed"]
    (notice,) = ok(owner.get("notices"))["notices"]
    ok(tenant.post("notifications/read", owner.name, up_to=notice["notice_id"]))
    marks = "|".join([SECRET, story.after, notice["notice_id"], str(owner.scope_id)])
    for table in t.Memory.metadata.tables.values():
        if "scope_id" in inspect(table).columns:
            rows = f"SELECT FROM {table.fullname} r WHERE scope_id = :home AND r::text ~* :marks"
            assert tenant.system.sql(rows, home=tenant.scope_id, marks=marks) == [], table.name
    told = "SELECT FROM pp.notification WHERE recipient = :name"
    assert tenant.system.sql(told, name=owner.name) == []


def test_an_agent_searches_a_memory_and_reads_a_point(story):
    tenant, name = story.tenant, story.owner.name
    (hit,) = call(tenant, "search_memory", name, query=SECRET, since="2026-01-01")["hits"]
    assert call(tenant, "search", name, query=SECRET)["memory"] == [hit]
    assert call(tenant, "read_point", name, point_id=hit["point_id"])["text"] == hit["text"]
    assert "not found" in call(tenant, "read_point", story.other.name, point_id=hit["point_id"])


def test_the_commands_label_what_they_find(story, run, monkeypatch):
    monkeypatch.setenv("PERGAMUM_API_URL", story.tenant.system.url)
    monkeypatch.setenv("PERGAMUM_TOKEN", story.tenant.tokens[story.owner.name])
    line = f"1. [confirmed artifact] {SECRET} has omitted sites under {TITLE}"
    both = run("search", "omitted").out.splitlines()
    assert (both[0], line in both) == ("Admitted knowledge:", True)
    assert run("gator", "search", SECRET).out.splitlines()[0] == line
    assert SECRET not in run("search", "omitted", "--no-memory").out
    assert f"supersedes {TITLE}" in run("gator", "notices", "--read").out
    assert "no quote" in run("gator", "share", story.after).err
    words = file_block(story.other, "Ada: The pump hums."), "--text", "pump hums", "--title", "Pump"
    monkeypatch.setenv("PERGAMUM_TOKEN", story.tenant.tokens[story.other.name])
    assert json.loads(run("gator", "share", *words, "--format", "json").out)["opened"]


def test_a_shared_finding_is_a_case_of_the_chosen_words_alone(story):
    tenant, owner = story.tenant, Person(story.tenant, roles={Role.SOURCE_SUBMITTER})
    chosen = ["- Valve <b>7</b> & *8* leak [often](x).", "# Check them on Mondays"]
    session_id = file_block(owner, f"Ada: {SECRET}. {chosen[0]} {SECRET}", f"Ben: {chosen[1]}")
    finding = {"title": "Valves", "spans": [{"session_id": session_id, "quote": q} for q in chosen]}
    shared = ok(owner.post("shares", **finding))
    assert ok(owner.post("shares", **finding)) == shared | {"opened": False}
    case = tenant.walk(tenant.case(shared["case_id"]))
    assert (case.case_status, case.submitted_by) == ("admitted", owner.name)
    texts = [one["text"] for one in tenant.listed(case, "fragments")]
    # As in any source, a typed bullet is read as a list item's label.
    assert [one for one in texts if one != "Valves"] == [one.removeprefix("- ") for one in chosen]
    assert tenant.verify() == []


def test_only_a_person_who_may_submit_shares_and_only_their_own_words(story):
    def share(person, session_id, quote="pump"):
        return person.post("shares", title="A", spans=[{"session_id": session_id, "quote": quote}])

    theirs, own = (file_block(one, "Ada: the pump") for one in (story.barred, story.other))
    assert refusal(share(story.barred, theirs))[0] == 403
    for wrong in ((theirs,), (str(uuid4()),), (own, "the valve"), (own, "\0")):
        assert refusal(share(story.other, *wrong))[0] == 422
    headers = story.tenant.client(story.other.name).http.headers
    headers["Pergamum-Agent"] = "true"
    assert refusal(share(story.other, own))[0] == 403
    del headers["Pergamum-Agent"]
