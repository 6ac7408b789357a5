"""Every route of the OpenAPI document, tried by everyone who must be refused."""

import logging

import httpx
import pytest

from pergamum.domain.actors import Role
from tests.access.estate import MARKER, OUTSIDERS, Estate
from tests.access.operations import OPERATIONS
from tests.access.policy import MEMBERS, OWNERS, PUBLIC, RESERVED
from tests.receivers import mail_server, web_site
from tests.shortcut import taking_shortcuts
from tests.system import eventually, installed
from tests.tenants import ADMINISTRATOR, ok, refusal


def each(operations):
    return pytest.mark.parametrize("operation", list(operations), ids=lambda one: one.name)


@pytest.fixture(scope="module")
def log():
    """Everything that the API and the worker log."""
    lines, handler, root = [], logging.Handler(), logging.getLogger()
    handler.emit = lambda record: lines.append(handler.format(record))
    level = root.level
    root.addHandler(handler)
    root.setLevel(logging.INFO)
    yield lines
    root.setLevel(level)
    root.removeHandler(handler)


@pytest.fixture(scope="module")
def mailbox():
    with mail_server() as mailbox:
        yield mailbox


@pytest.fixture(scope="module")
def system(tmp_path_factory, mailbox):
    """One of its own, since a promotion needs a global scope."""
    loopback = {"webhook_private": True, "fetch_private": True, **mailbox.settings}
    home = tmp_path_factory.mktemp("access")
    with installed(home, **loopback) as system, taking_shortcuts(system):
        yield system


@pytest.fixture(scope="module")
def estate(system, log):
    with web_site() as site:
        yield Estate(system, site)


@pytest.fixture(params=OUTSIDERS)
def outsider(request, estate):
    return estate.outsiders[request.param]


@pytest.fixture(scope="module")
def anonymous(system):
    with httpx.Client(base_url=system.url) as http:
        yield http


def test_the_policy_names_every_operation_once():
    assert sorted([*PUBLIC, *MEMBERS, *RESERVED]) == sorted(one.name for one in OPERATIONS)


@each(one for one in OPERATIONS if one.name not in PUBLIC)
def test_a_route_refuses_anonymous_callers(anonymous, estate, operation):
    assert refusal(operation.send(anonymous, estate.objects[0])) == (401, "unauthenticated")


@each(one for one in OPERATIONS if one.name in RESERVED)
def test_a_route_refuses_an_actor_with_every_role_but_the_right_one(estate, operation):
    http = estate.tenant.client(estate.holder_of(frozenset(Role) - RESERVED[operation.name])).http
    for objects in estate.objects:
        reply = operation.send(http, objects, estate.version_for(operation, objects))
        if reply.status_code not in (404, 409):  # the case is not at the point for it
            break
    assert refusal(reply) == (403, "forbidden"), reply.text


@each(one for one in OPERATIONS if one.name in MEMBERS)
def test_a_route_that_is_spared_the_wrong_role_does_take_no_role(estate, operation):
    http = estate.tenant.client(estate.holder_of(frozenset())).http
    reply = operation.send(http, estate.objects[0])
    assert reply.is_success or refusal(reply) != (403, "forbidden"), reply.text


@each(one for one in OPERATIONS if one.name not in PUBLIC)
def test_a_route_shows_an_outsider_nothing(estate, outsider, operation):
    is_sign_out = operation.name == "end_session"
    http = outsider.client(outsider.add_actor("leaver") if is_sign_out else "everyone").http
    for objects in estate.objects[:2] if operation.objects else estate.objects[:1]:
        reply = operation.send(http, objects)
        assert reply.status_code < 500
        if operation.objects:
            assert refusal(reply) == (404, "not_found"), reply.text
        elif reply.is_stream_consumed:
            assert MARKER not in reply.text.lower()
            assert reply.is_error or objects["case_id"] not in reply.text


@each(one for one in OPERATIONS if one.name in OWNERS)
def test_a_colleague_with_every_role_reaches_nothing_of_a_memory(estate, operation):
    http = estate.tenant.client(estate.holder_of(frozenset(Role))).http
    reply = operation.send(http, estate.objects[0])
    assert reply.status_code < 500
    assert MARKER not in reply.text.lower()
    assert not operation.objects or refusal(reply) == (404, "not_found"), reply.text


def test_the_marker_shows_to_the_memorys_owner(estate):
    for path in ("constellation", "search", f"points/{estate.objects[0]['point_id']}"):
        query = {"q": MARKER} if path == "search" else {}
        assert MARKER in estate.owner.get(path, **query).text.lower(), path


def test_the_marker_shows_to_its_own_tenant(estate):
    http = estate.tenant.client(estate.holder_of(frozenset(Role))).http
    reads = [one for one in OPERATIONS if one.method == "GET" and one.name != "follow_changes"]
    reads = [one for one in reads if one.name not in OWNERS]
    replies = {one.name: one.send(http, estate.objects[1]) for one in reads}
    assert [name for name, reply in replies.items() if reply.status_code >= 500] == []
    unknown = [name for name, reply in replies.items() if reply.status_code == 404]
    assert [name for name in unknown if "was not found" in replies[name].text] == ["walk_graph"]
    showing = {name for name, reply in replies.items() if MARKER in reply.text.lower()}
    assert showing >= {"read_board", "search_knowledge", "export_document", "list_comments"}
    assert not showing & {"list_events", "list_audit", "list_notifications"}


@each(one for one in OPERATIONS if one.name in MEMBERS and one.reads_a_case)
def test_a_member_without_a_role_reads_no_word_of_a_source_under_review(estate, operation):
    reply = operation.send(estate.tenant.client("counsel").http, estate.objects[0])
    assert reply.status_code < 500
    assert MARKER not in reply.text.lower().replace(f"{MARKER}.pdf", "")  # the file's name shows


def test_an_outsiders_search_does_not_find_the_marker(estate, outsider):
    assert estate.tenant.search(MARKER)
    assert outsider.search(MARKER) == outsider.items("assertions", q=MARKER) == []
    assert ok(outsider.get("graph/nodes", q=MARKER))["items"] == []


def test_no_webhook_carries_the_marker(estate):
    eventually(lambda: not estate.tenant.items("deliveries", ADMINISTRATOR, status="pending"))
    kinds = {posted.event["type"] for posted in estate.site.posted}
    assert kinds >= {"pp.comment.added", "pp.notification.mention", "pp.notification.approval"}
    assert [one for one in estate.site.posted if MARKER.encode() in one.body.lower()] == []


def test_no_mail_carries_the_marker(estate, mailbox):
    eventually(lambda: not estate.tenant.items("deliveries", ADMINISTRATOR, status="pending"))
    assert any("mentions you" in letter["Subject"] for letter in mailbox.letters)
    texts = [f"{letter.items()} {letter.get_content()}" for letter in mailbox.letters]
    assert [text for text in texts if MARKER in text.lower()] == []


def test_the_stream_of_changes_names_a_case_only_to_its_own_tenant(estate, outsider):
    def first_message(tenant):
        with tenant.client().http.stream("GET", "/pp/changes") as reply:
            return next(line for line in reply.iter_lines() if line.startswith("data:"))

    changed = estate.tenant.open().case_id
    eventually(lambda: changed in first_message(estate.tenant))
    assert changed not in first_message(outsider)


def test_no_event_or_notification_reaches_an_outsider(estate, outsider):
    cases = [one["case_id"] for one in estate.tenant.items("ingest-cases")]
    for path in ("events", "notifications", "deliveries", "audit"):
        # A refusal may name what the outsider asked for.
        told = [one for one in outsider.items(path, "everyone") if not one.get("refusal")]
        assert [case for case in cases if case in str(told)] == [], path


def test_no_workflow_history_holds_the_marker(system, estate):
    async def histories():
        listed = system.temporal.list_workflows()
        return [one async for one in listed.map_histories()]

    own = system.run(histories())
    assert {estate.admitted.workflow_id, estate.open.workflow_id} < {one.workflow_id for one in own}
    for history in own:
        recorded = b"".join(event.SerializeToString() for event in history.events)
        assert MARKER.encode() not in recorded.lower(), history.workflow_id


def test_no_log_line_holds_the_marker(estate, log):
    assert estate.tenant.search(MARKER)
    # The tests' own client logs what it asks for.
    served = [line for line in log if not line.startswith("HTTP Request")]
    assert any(estate.admitted.case_id in line for line in served)
    assert [line for line in served if MARKER in line.lower()] == []
