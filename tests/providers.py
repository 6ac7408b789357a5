"""A provider of the test's own, on the loopback. It speaks the OpenAI and Anthropic protocols."""

import json
from collections import deque
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

from tests.tenants import APPROVER, FULL_GRANT, ok

MODEL, SERVED_AS = "small-model", "small-model-2026-01"
TOKENS = 150


def claim(passages, quote, label, value="", **others):
    """About the passage that holds the quote, or else the first."""
    number = next((one["id"] for one in passages if quote in one["text"]), 1)
    said = {"passage": number, "quote": quote, "label": label, "value": value}
    return said | {"reason": "It reads so.", "confidence": 0.99} | others


class Provider:
    """`claims(instructions, passages)` gives the answer, once every one of `faults` is used up.

    A fault is (status, headers, body), or a function to call before answering.
    """

    def __init__(self):
        self.requests, self.faults, self.claims = [], deque(), lambda instructions, passages: []
        self.ended = Event()
        provider = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                provider.requests.append({"path": self.path, "headers": self.headers, **body})
                status, headers, reply = provider._reply(self.path, body)
                data = reply if isinstance(reply, bytes) else json.dumps(reply).encode()
                with suppress(OSError):
                    self.send_response(status)
                    for name, value in ({"Content-Type": "application/json"} | headers).items():
                        self.send_header(name, value)
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    @contextmanager
    def running(self):
        Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield self
        finally:
            self.ended.set()
            self._server.shutdown()
            self._server.server_close()

    def hang(self):
        self.ended.wait(60)

    def _reply(self, path, body):
        if self.faults:
            if not callable(fault := self.faults.popleft()):
                return fault
            fault()
        asked = body["messages"][-1]["content"]
        passages = json.loads(asked if isinstance(asked, str) else asked[0]["text"])
        instructions = json.dumps([body.get("system"), body["messages"][:-1]])
        text = json.dumps({"claims": self.claims(instructions, passages)})
        tool = next(iter(body.get("tools", ())), None)
        return 200, {}, (anthropic_reply if "/messages" in path else openai_reply)(text, tool)


def openai_reply(text, tool=None):
    message = {"role": "assistant", "content": None if tool else text}
    if tool:
        function = {"name": tool["function"]["name"], "arguments": text}
        message["tool_calls"] = [{"id": "call_1", "type": "function", "function": function}]
    return {
        "id": "reply-1",
        "object": "chat.completion",
        "created": 1,
        "model": SERVED_AS,
        "choices": [{"index": 0, "message": message, "finish_reason": "stop"}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 50, "total_tokens": TOKENS},
    }


def anthropic_reply(text, tool=None):
    block = {"type": "text", "text": text}
    if tool:
        block = {"type": "tool_use", "id": "use_1", "name": tool["name"], "input": json.loads(text)}
    return {
        "id": "reply-1",
        "type": "message",
        "role": "assistant",
        "model": SERVED_AS,
        "content": [block],
        "stop_reason": "end_turn",
        "usage": {"input_tokens": 100, "output_tokens": 50},
    }


def configure(system, monkeypatch, **settings):
    """Changes the settings of the running API and worker, for one test."""
    for name, value in settings.items():
        monkeypatch.setitem(vars(system.runtime.settings), f"llm_{name}", value)


def grant_sending(tenant, case):
    case = tenant.walk(case, until="rights_review")
    tenant.grant(case, FULL_GRANT, external_processing="granted")
    return case


def decide_sending(tenant, case, deed="approve", actor="rights_curator", **body):
    return tenant.act(case, f"external-processing/{deed}", actor, rationale="Under a DPA.", **body)


def approve_sending(tenant, case):
    ok(decide_sending(tenant, case))
    ok(decide_sending(tenant, case, actor=APPROVER))
    return tenant.settled(case)


def external(tenant, case):
    return ok(tenant.get(f"ingest-cases/{tenant.settled(case).case_id}/external-processing"))
