import json
import socket

import pytest
from pydantic import ValidationError

from pergamum.adapters.language_model import Provider as Adapter
from pergamum.domain.language_models import Question
from pergamum.settings import Settings
from tests.providers import MODEL, SERVED_AS, TOKENS, Provider, anthropic_reply, claim, openai_reply

QUESTION = Question(
    instructions="Find the duties.",
    labels=("requirement",),
    passages=json.dumps([{"id": 1, "text": "Wells are inspected yearly."}]),
    max_claims=1,
    max_output_tokens=300,
)
PROTOCOLS = pytest.mark.parametrize("protocol", ["openai", "anthropic"])


@pytest.fixture
def provider():
    with Provider().running() as provider:
        provider.claims = lambda _, passages: [claim(passages, "inspected", "requirement")]
        yield provider


def ask(url, protocol, seconds=60, **others):
    settings = Settings(llm_url=url, llm_model=MODEL, llm_protocol=protocol, **others)
    return Adapter(url, MODEL, settings).ask(QUESTION, seconds)


@PROTOCOLS
@pytest.mark.parametrize("output", ["native", "tool", "prompted"])
def test_an_answer_comes_with_its_cost_and_the_model_that_gave_it(provider, protocol, output):
    reply = ask(provider.url, protocol, llm_output=output)
    assert (reply.outcome, reply.tokens) == ("answered", TOKENS)
    assert reply.answer.model_version == SERVED_AS
    assert [one.quote for one in reply.answer.claims] == ["inspected"]
    (sent,) = provider.requests
    assert sent.get("max_tokens", sent.get("max_completion_tokens")) == 300
    assert len(sent.get("tools", ())) == (output == "tool")


@PROTOCOLS
def test_only_the_configured_key_goes_to_the_provider(provider, protocol, monkeypatch):
    for name in ("OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"):
        monkeypatch.setenv(name, "made-up-for-another-host")
    ask(provider.url, protocol)
    ask(provider.url, protocol, llm_api_key="made-up-for-this-host")
    without, with_key = (str(one["headers"]) for one in provider.requests)
    assert "another-host" not in without + with_key
    assert "this-host" in with_key


@PROTOCOLS
@pytest.mark.parametrize(
    ("status", "outcome"),
    [(429, "rate_limited"), (500, "unavailable"), (529, "unavailable"), (401, "refused")],
)
def test_an_error_status_is_named_and_not_retried_unseen(provider, protocol, status, outcome):
    provider.faults.append((status, {"Retry-After": "7"}, {"error": {"message": "No."}}))
    reply = ask(provider.url, protocol)
    assert (reply.outcome, reply.http_status, reply.retry_after) == (outcome, status, 7)
    assert len(provider.requests) == 1


@PROTOCOLS
def test_a_redirect_is_not_followed(provider, protocol):
    with Provider().running() as other:
        provider.faults.append((307, {"Location": f"{other.url}/chat/completions"}, {}))
        assert ask(provider.url, protocol).outcome == "refused"
        assert other.requests == []


@PROTOCOLS
def test_a_provider_that_never_answers_times_out(provider, protocol):
    provider.faults.append(provider.hang)
    assert ask(provider.url, protocol, seconds=0.5).outcome == "timed_out"


@PROTOCOLS
def test_a_provider_that_is_not_listening_costs_nothing(protocol):
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        reply = ask(f"http://127.0.0.1:{ours.getsockname()[1]}", protocol)
    assert (reply.outcome, reply.tokens) == ("unavailable", 0)


@PROTOCOLS
@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"<html>Sign in</html>",
        b"{}",
        b"[]",
        "Gladly!",
        '{"claims": [{"passage',
        '{"claims": 3}',
    ],
)
def test_a_malformed_reply_is_an_outcome_and_not_an_error(provider, protocol, body):
    wrap = anthropic_reply if protocol == "anthropic" else openai_reply
    provider.faults.append((200, {}, body if isinstance(body, bytes) else wrap(body)))
    reply = ask(provider.url, protocol)
    assert (reply.outcome, reply.answer, len(provider.requests)) == ("malformed", None, 1)


@pytest.mark.parametrize(
    "terms",
    [
        {"llm_url": "http://127.0.0.1:1"},
        {"llm_url": "127.0.0.1:1", "llm_model": MODEL},
        {"llm_url": "http://me:secret@127.0.0.1:1", "llm_model": MODEL},
    ],
)
def test_a_provider_needs_a_plain_url_and_a_model(terms):
    with pytest.raises(ValidationError):
        Settings(**terms)
