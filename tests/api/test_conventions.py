from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from sqlalchemy import text

from tests.tenants import ADMINISTRATOR, CURATOR, SUBMITTER, ok, refusal, water_standard

PROFILE = {"profile": "tenant-document"}


def test_a_token_is_needed_and_can_be_revoked(system, tenant):
    assert refusal(httpx.get(f"{system.url}/pp/ingest-cases")) == (401, "unauthenticated")
    tenant.tokens["guess"] = tenant.tokens[CURATOR][:-5] + "AAAAA"
    assert refusal(tenant.get("me", "guess")) == (401, "unauthenticated")
    added = ok(tenant.post("actors", ADMINISTRATOR, key="k", name="reader"))
    tenant.tokens["reader"] = added["token"]
    assert ok(tenant.get("me", "reader"))["name"] == "reader"
    assert ok(tenant.post("actors", ADMINISTRATOR, key="k", name="reader"))["token"] is None
    assert refusal(tenant.post("actors", CURATOR, name="friend")) == (403, "forbidden")
    ok(tenant.post("actors/reader/revoke", ADMINISTRATOR))
    assert refusal(tenant.get("me", "reader")) == (401, "unauthenticated")


def test_a_write_needs_a_key_and_counts_once_for_it(tenant):
    bare = tenant.client(SUBMITTER).http.post("/pp/ingest-cases", json=PROFILE)
    assert refusal(bare) == (400, "idempotency_key_required")
    first, again = (tenant.post("ingest-cases", SUBMITTER, key="k", **PROFILE) for _ in range(2))
    assert (again.status_code, again.json(), again.headers["etag"]) == (201, first.json(), '"1"')
    other = tenant.post("ingest-cases", SUBMITTER, key="k", profile="dataset")
    assert refusal(other) == (422, "idempotency_key_reused")
    ok(tenant.post("ingest-cases", tenant.add_actor("other"), key="k", **PROFILE))
    assert len(tenant.items("ingest-cases")) == 2


def test_a_key_in_flight_is_a_conflict(system, tenant):
    with system.owner.begin() as connection:
        lock = text("SELECT pg_advisory_xact_lock(hashtextextended(:name, 0))")
        connection.execute(lock, {"name": f"{tenant.scope_id}/key/{SUBMITTER}/k"})
        busy = tenant.post("ingest-cases", SUBMITTER, key="k", **PROFILE)
    assert refusal(busy) == (409, "idempotency_key_in_flight")


def test_the_key_is_checked_before_the_version(tenant):
    path = f"ingest-cases/{tenant.open().case_id}/artifacts"
    file, other = {"file": ("a.pdf", water_standard())}, {"file": ("a.pdf", b"other")}
    assert refusal(tenant.post(path, SUBMITTER, files=file)) == (428, "version_required")
    first = ok(tenant.post(path, SUBMITTER, 1, key="k", files=file))
    assert ok(tenant.post(path, SUBMITTER, 1, key="k", files=file)) == first
    assert tenant.post(path, SUBMITTER, 1, key="k", files=other).status_code == 422
    assert refusal(tenant.post(path, SUBMITTER, 1, files=file)) == (412, "stale_version")


def test_of_racing_edits_exactly_one_wins(tenant):
    title = tenant.proposal(tenant.submit(), "title")

    def edit(number):
        path = f"proposals/{title['proposal_id']}/modify"
        return tenant.post(path, CURATOR, title["version"], value=f"T{number}", rationale="Mine.")

    with ThreadPoolExecutor(6) as threads:
        replies = list(threads.map(edit, range(6)))
    assert sorted(reply.status_code for reply in replies) == [200] + [412] * 5
    assert tenant.verify() == []


def test_pages_follow_their_cursor(tenant):
    opened = [tenant.open().case_id for _ in range(3)]
    first = ok(tenant.get("ingest-cases", limit=2))
    rest = ok(tenant.get("ingest-cases", limit=2, cursor=first["next_cursor"]))
    assert [one["case_id"] for one in first["items"] + rest["items"]] == opened
    assert rest["next_cursor"] is None


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("ingest-cases/%00", 422),
        ("ingest-cases?stage=%00", 422),
        ("ingest-cases?cursor=x", 422),
        ("search?q=%00", 422),
        ("search", 422),
        ("nowhere", 404),
    ],
)
def test_a_bad_read_is_a_problem(admitted, path, status):
    assert refusal(admitted[0].client().http.get(f"/pp/{path}"))[0] == status


@pytest.mark.parametrize(
    ("body", "status"),
    [
        (b"{", 422),
        (b"\xff\xfe\xfd", 400),
        (b'{"profile": "\\ud800"}', 422),
        (b'{"profile": "nothing"}', 422),
        (b'{"profile": "dataset", "tenant": "another"}', 422),
        (b"[" * 100_000, 400),
        (b" " * (16 * 1024**2 + 1), 413),
    ],
    ids=["cut", "bytes", "surrogate", "unknown", "extra", "deep", "large"],
)
def test_a_bad_body_is_a_problem(admitted, body, status):
    headers = {"Idempotency-Key": "bad", "Content-Type": "application/json"}
    http = admitted[0].client(SUBMITTER).http
    assert refusal(http.post("/pp/ingest-cases", content=body, headers=headers))[0] == status
