"""A client of the HTTP API, acting as one caller."""

import logging
import time
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from ssl import SSLContext
from typing import Any, TypeVar
from urllib.parse import quote
from uuid import uuid4

import httpx
from pydantic import BaseModel, ValidationError

from pergamum.domain.errors import PergamumError, Unavailable
from pergamum.domain.wire.common import Page, Problem

log = logging.getLogger(__name__)
Reply = TypeVar("Reply", bound=BaseModel)
Parameter = str | int | list[str] | None
_PAUSES = (0.2, 1, 2)


class Refused(PergamumError):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.detail)
        self.problem = problem


def route(*segments: str) -> str:
    """Each segment stays one segment, whatever it holds."""
    return "/pp/" + "/".join(quote(one, safe="").replace(".", "%2E") for one in segments)


class Client:
    """It ignores keys that it does not know, at any depth, so that a later server may add some."""

    def __init__(self, url: str, token: str, *, scripted: bool = False) -> None:
        headers = {"Authorization": f"Bearer {token}", "Pergamum-Scripted": str(scripted)}
        self.http = httpx.Client(
            # The server closes a connection that idles for 5 s, maybe just as it is used again.
            limits=httpx.Limits(keepalive_expiry=2),
            base_url=url,
            headers=headers,
            timeout=httpx.Timeout(600, connect=10),
            verify=_certificates(),
            trust_env=httpx.URL(url).host not in ("127.0.0.1", "::1", "localhost"),
        )

    def get(self, path: str, reply: type[Reply], **query: Parameter) -> Reply:
        return reply.model_validate_json(self.download(path, **query), extra="ignore")

    def download(self, path: str, **query: Parameter) -> bytes:
        return self._send("GET", path, params=_given(query)).content

    def each(self, path: str, item: type[Reply], **query: Parameter) -> Iterator[Reply]:
        """The items of every page."""
        while True:
            page = self.get(path, Page[dict[str, Any]], limit=1000, **query)
            yield from (item.model_validate(one, extra="ignore") for one in page.items)
            if page.next_cursor is None:
                return
            query["cursor"] = page.next_cursor

    def post(
        self,
        path: str,
        reply: type[Reply],
        body: BaseModel | None = None,
        version: int | None = None,
    ) -> Reply:
        content = body.model_dump(mode="json") if body else {}
        response = self._send("POST", path, json=content, headers=_write_headers(version))
        return reply.model_validate_json(response.content, extra="ignore")

    def upload(
        self, path: str, reply: type[Reply], file: Path, version: int, **query: Parameter
    ) -> Reply:
        with file.open("rb") as content:
            files = {"file": (file.name.encode(errors="replace").decode(), content)}
            headers = _write_headers(version)
            response = self._send("POST", path, files=files, headers=headers, params=_given(query))
        return reply.model_validate_json(response.content, extra="ignore")

    def _send(self, method: str, path: str, **parts: Any) -> httpx.Response:
        """A write is sent again under the same Idempotency-Key, so it cannot count twice."""
        for pause in _PAUSES:
            try:
                return self._send_once(method, path, parts)
            except Unavailable:
                time.sleep(pause)
        return self._send_once(method, path, parts)

    def _send_once(self, method: str, path: str, parts: Mapping[str, Any]) -> httpx.Response:
        try:
            while (response := self.http.request(method, path, **parts)).status_code == 429:
                if not (seconds := response.headers.get("Retry-After", "")).isdecimal():
                    break
                pause = min(int(seconds), 60)
                log.warning("The API's rate limit is reached: waiting %d s", pause)
                time.sleep(pause)
        except httpx.TransportError as error:
            raise Unavailable(
                f"The API at {self.http.base_url} does not answer: {error}"
            ) from error
        if response.is_success:
            return response
        with suppress(ValidationError):
            problem = Problem.model_validate_json(response.content, extra="ignore")
            if problem.code in ("database_unavailable", "idempotency_key_in_flight"):
                raise Unavailable(problem.detail)
            raise Refused(problem)
        raise Unavailable(f"{self.http.base_url} answered {response.status_code}.")


def _given(query: Mapping[str, Parameter]) -> dict[str, Parameter]:
    return {name: value for name, value in query.items() if value is not None}


def _write_headers(version: int | None) -> dict[str, str]:
    return {"Idempotency-Key": str(uuid4())} | ({"If-Match": f'"{version}"'} if version else {})


@cache
def _certificates() -> SSLContext:
    return httpx.create_ssl_context()
