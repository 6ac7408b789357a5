"""The stream that names each case as it changes."""

import json
import socket
from contextlib import contextmanager
from threading import Thread

import httpx
import pytest
import uvicorn

from pergamum.api import changes
from pergamum.api.app import create_app
from pergamum.api.server import Server
from tests.system import PATIENCE_SECONDS, eventually
from tests.tenants import ADMINISTRATOR, CURATOR, OPERATOR, Tenant, ok, refusal

pytestmark = pytest.mark.usefixtures("whole_road")


@contextmanager
def following(tenant, url=None):
    """Gives the stream's first message, and the rest."""
    headers = {"Authorization": f"Bearer {tenant.tokens[CURATOR]}"}
    with httpx.Client(base_url=url or tenant.system.url, headers=headers, timeout=None) as http:

        def opened():
            lines = http.send(http.build_request("GET", "/pp/changes"), stream=True).iter_lines()
            messages = (json.loads(line[5:]) for line in lines if line.startswith("data:"))
            return (first := next(messages, None)) and (first, messages)

        yield eventually(opened)


def test_a_single_decision_reaches_its_own_scope_only(system, tenant):
    case, stranger = tenant.submit(), Tenant(system)
    with following(tenant) as (first, messages):
        assert list(first["cases"]) == [case.case_id]
        assert first["cases"][case.case_id] < first["covers"]
        stranger.open()
        ok(tenant.decide(tenant.proposal(case, "title"), "accept"))
        assert list(next(messages)["cases"]) == [case.case_id]


def test_a_read_announces_nothing_even_if_it_is_refused(tenant):
    case = tenant.submit()
    with following(tenant) as (_, messages):
        ok(tenant.get(f"ingest-cases/{case.case_id}/workbench"))
        assert refusal(tenant.get(f"ingest-cases/{case.case_id}/source", OPERATOR))[0] == 403
        other = tenant.open()
        assert list(next(messages)["cases"]) == [other.case_id]


def test_a_stream_ends_so_that_a_revoked_token_cannot_go_on(tenant, monkeypatch):
    monkeypatch.setattr(changes, "STREAM_SECONDS", 0.2)
    with following(tenant) as (_, messages):
        ok(tenant.post(f"actors/{CURATOR}/revoke", ADMINISTRATOR))
        assert list(messages) == []
    assert refusal(tenant.get("changes")) == (401, "unauthenticated")


def test_a_lost_connection_ends_the_streams_and_is_made_again(system, tenant, monkeypatch):
    monkeypatch.setattr(changes, "STREAM_SECONDS", 3600)
    tenant.open()
    with following(tenant) as (_, messages):
        system.sql(
            "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
            "WHERE query = 'LISTEN pergamum_changes'"
        )
        list(messages)
    with following(tenant) as (first, messages):
        assert all(age > first["covers"] for age in first["cases"].values())
        case = tenant.open()
        assert list(next(messages)["cases"]) == [case.case_id]


def test_an_open_stream_does_not_hold_up_a_shutdown(system, tenant, monkeypatch):
    monkeypatch.setattr(changes, "STREAM_SECONDS", 3600)
    listener = socket.create_server(("127.0.0.1", 0))
    server = Server(uvicorn.Config(create_app(system.runtime), log_config=None))
    thread = Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    with following(tenant, f"http://127.0.0.1:{listener.getsockname()[1]}"):
        server.should_exit = True
        thread.join(PATIENCE_SECONDS)
        assert not thread.is_alive()
