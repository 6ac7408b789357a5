"""The client, against replies that are made up."""

from types import SimpleNamespace

import httpx

from pergamum.client.http import Client
from pergamum.domain.findings import Finding, warning
from pergamum.domain.wire.notifications import Unread


def answered(*replies):
    client, left = Client("http://127.0.0.1", "token"), iter(replies)
    client.http.request = lambda *_, **__: next(left)
    return client


def test_it_waits_as_long_as_it_is_told_and_says_so(monkeypatch, caplog):
    busy, waits = httpx.Response(429, headers={"Retry-After": "7"}), []
    monkeypatch.setattr("pergamum.client.http.time", SimpleNamespace(sleep=waits.append))
    client = answered(busy, httpx.Response(200, json={"unread": 2}))
    assert (client.get("/", Unread).unread, waits) == (2, [7])
    assert caplog.messages == ["The API's rate limit is reached: waiting 7 s"]


def test_it_reads_a_later_servers_reply_whatever_was_added_to_it():
    known = warning("late", "It is late.")
    later = known.model_dump() | {"added": 1, "locator": {"added": 2}}
    client = answered(*(httpx.Response(200, json=x) for x in (later, later, {"items": [later]})))
    read = [client.get("/", Finding), client.post("/", Finding), *client.each("/", Finding)]
    assert read == [known] * 3
