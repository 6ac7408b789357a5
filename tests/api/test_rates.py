"""Too many requests are refused, for that caller alone."""

import httpx
import pytest

from tests.system import System
from tests.tenants import CURATOR, OPERATOR, Tenant, refusal


@pytest.fixture(scope="module")
def limited(system):
    limits = {"requests_per_minute": 3, "anonymous_requests_per_minute": 2}
    with System(system.settings.model_copy(update=limits)).running(with_worker=False) as limited:
        yield limited


def test_an_actor_past_the_limit_is_told_when_to_return_whichever_token_it_sends(limited):
    tenant = Tenant(limited)
    assert [tenant.get("me").status_code for _ in range(3)] == [200] * 3
    tenant.add_actor(CURATOR)
    reply = httpx.get(
        f"{limited.url}/pp/me",
        headers={"Authorization": f"Bearer {tenant.tokens[CURATOR]}"},
        trust_env=False,
    )
    assert refusal(reply) == (429, "too_many_requests")
    assert 1 <= int(reply.headers["Retry-After"]) <= 60
    assert tenant.get("me", OPERATOR).status_code == 200


def test_strangers_are_limited_by_address_and_lock_nobody_out(limited):
    tenant = Tenant(limited)
    with httpx.Client(base_url=limited.url, trust_env=False) as stranger:
        paths = ("/pp/me", f"/pp/sign-in/{tenant.scope.name}") * 2
        assert [stranger.get(path).status_code for path in paths] == [401, 200, 429, 429]
        assert stranger.get("/readyz").status_code == 200
    assert tenant.get("me").status_code == 200
