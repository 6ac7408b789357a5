"""Refuses a body that is over its limit, before reading it where its length is declared."""

from dataclasses import dataclass

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pergamum.domain.cases import too_large
from pergamum.domain.errors import TooLarge

MAX_JSON_BYTES = 16 * 1024**2
_FORM_OVERHEAD = 64 * 1024


@dataclass(frozen=True)
class BodyLimit:
    app: ASGIApp
    max_upload_bytes: int

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        if scope["path"].endswith(("/artifacts", "/candidates", "/attachments")):
            limit, refusal = (
                self.max_upload_bytes + _FORM_OVERHEAD,
                too_large(self.max_upload_bytes),
            )
        else:
            limit = MAX_JSON_BYTES
            refusal = TooLarge(f"The request is over the limit of {limit:,} bytes.")
        declared, received = int(Headers(scope=scope).get("content-length", 0)), 0

        async def counted() -> Message:
            nonlocal received
            if declared > limit:
                raise refusal
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise refusal
            return message

        return await self.app(scope, counted, send)
