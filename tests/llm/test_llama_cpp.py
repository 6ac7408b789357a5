"""The protocol against a real server: `pytest -m llm`. The model is too small to judge quality."""

import json
import os
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from pergamum.adapters.programs import cache_folder, provision
from pergamum.domain.language_models import Question
from pergamum.settings import Settings
from tests.pdfs import numbered_pdf
from tests.providers import approve_sending, configure, external, grant_sending
from tests.system import eventually

pytestmark = [pytest.mark.llm, pytest.mark.usefixtures("whole_road")]
LLAMA_CPP = ("llama.cpp==9222",)
REPOSITORY, ALIAS = "HuggingFaceTB/SmolLM2-135M-Instruct", "smollm2-135m"
FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
DUTY = "The operator keeps a log of every well."


def weights():
    target = cache_folder(Settings()) / f"{ALIAS}.gguf"
    if not target.exists():
        os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
        from huggingface_hub import snapshot_download

        from tests.llm.conversion import convert

        draft = target.with_suffix(".partial")
        convert(Path(snapshot_download(REPOSITORY, allow_patterns=list(FILES))), draft)
        draft.replace(target)
    return target


@pytest.fixture(scope="module")
def llama(tmp_path_factory):
    program, model = provision(Settings(), LLAMA_CPP) / "llama-server", weights()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, log = f"http://127.0.0.1:{port}", tmp_path_factory.mktemp("llama") / "server.log"
    options = f"--host 127.0.0.1 --port {port} --alias {ALIAS} --offline --no-ui --parallel 1"
    options += " --ctx-size 4096 --threads 1 --seed 1 --temp 0"
    with log.open("wb") as output:
        server = subprocess.Popen(
            [program, "--model", model, *options.split()], stdout=output, stderr=output
        )

    def is_ready():
        assert server.poll() is None, log.read_text()
        with suppress(httpx.TransportError):
            return httpx.get(f"{url}/health", trust_env=False).is_success

    try:
        eventually(is_ready)
        yield url
    finally:
        server.kill()
        server.wait()


def test_llama_cpp_answers_in_the_schema(llama):
    from pergamum.adapters.language_model import Provider

    settings = Settings(llm_url=f"{llama}/v1", llm_model=ALIAS, llm_request_seconds=300)
    question = Question(
        instructions="Give one claim. Copy the passage's text as the quote.",
        labels=("requirement", "permission"),
        passages=json.dumps([{"id": 1, "text": DUTY}]),
        max_claims=1,
        max_output_tokens=400,
    )
    reply = Provider(settings.llm_url, ALIAS, settings).ask(question, 300)
    print(reply)
    assert (reply.outcome, reply.answer.model_version) == ("answered", ALIAS)
    assert 0 < reply.tokens <= question.tokens_at_most
    assert reply.answer.claims
    assert {one.label for one in reply.answer.claims} <= set(question.labels)


def test_a_case_is_consulted_on_and_admitted(llama, system, tenant, monkeypatch):
    terms = {"url": f"{llama}/v1", "model": ALIAS, "output_tokens": 400, "request_seconds": 400}
    configure(system, monkeypatch, **terms, attempts=1)
    case = grant_sending(tenant, tenant.submit(numbered_pdf(paragraphs=(DUTY,))))
    case = tenant.walk(approve_sending(tenant, case), until="semantic_review")
    asked = external(tenant, case)["consultations"][-1]
    print(asked)
    assert "answered" in {call["outcome"] for call in asked["calls"]}
    made = [one for one in tenant.listed(case, "proposals") if one["model"] == ALIAS]
    assert len(made) == asked["proposals"]
    assert all(one["evidence"][0]["quote"] in DUTY for one in made)
    assert tenant.walk(case).case_status == "admitted"
    assert tenant.verify() == []
