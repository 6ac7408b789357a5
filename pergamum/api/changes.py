"""Hears of every committed change on one connection, and tells each stream of its own scope's."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from uuid import UUID

import psycopg
import structlog
from sqlalchemy import Engine

from pergamum.db.connection import CHANGES_CHANNEL, listening
from pergamum.domain.wire.board import Changes
from pergamum.services.retention.forgetting import forgetting

log = structlog.get_logger()
# A stream's token is checked as it opens, so this is how long a revoked one can still listen.
STREAM_SECONDS = 30.0
_REMEMBERED_SECONDS = 120.0
_BURST_SECONDS = 0.1


@dataclass(eq=False)
class _Stream:
    changed: dict[str, float] = field(default_factory=dict)
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    ended: bool = False


class ChangeFeed:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._streams: dict[UUID, set[_Stream]] = defaultdict(set)
        self._recent: deque[tuple[float, UUID, str]] = deque()
        self._hearing_since: float | None = None

    @asynccontextmanager
    async def running(self, _app: object) -> AsyncIterator[None]:
        listener = asyncio.create_task(self._listen())
        async with forgetting(self._engine):
            yield
        listener.cancel()
        await asyncio.wait([listener])

    def end_streams(self) -> None:
        """Until the feed hears again, a stream ends as soon as it opens."""
        self._hearing_since = None
        for streams in self._streams.values():
            for stream in streams:
                stream.ended = True
                stream.woken.set()

    async def follow(self, scope_id: UUID) -> AsyncIterator[Changes]:
        if self._hearing_since is None:
            return
        stream, opened = _Stream(), time.monotonic()
        self._streams[scope_id].add(stream)
        try:
            recent = {case: opened - at for at, scope, case in self._recent if scope == scope_id}
            covers = min(opened - self._hearing_since, _REMEMBERED_SECONDS)
            yield Changes(cases=recent, covers=covers)
            while not stream.ended and await _woken(stream, opened + STREAM_SECONDS):
                changed, stream.changed, now = stream.changed, {}, time.monotonic()
                if changed:
                    yield Changes(cases={case: now - at for case, at in changed.items()})
                    await asyncio.sleep(_BURST_SECONDS)
        finally:
            self._streams[scope_id].discard(stream)

    async def _listen(self) -> None:
        while True:
            try:
                async with listening(self._engine, CHANGES_CHANNEL) as connection:
                    self._hearing_since = time.monotonic()
                    async for notice in connection.notifies():
                        scope, case = notice.payload.split()
                        self._hear(UUID(scope), case)
            except (psycopg.Error, ValueError) as error:
                log.warning("changes_interrupted", cause=str(error))
            self.end_streams()
            await asyncio.sleep(1)

    def _hear(self, scope_id: UUID, case_id: str) -> None:
        now = time.monotonic()
        self._recent.append((now, scope_id, case_id))
        while self._recent[0][0] < now - _REMEMBERED_SECONDS:
            self._recent.popleft()
        for stream in self._streams.get(scope_id, ()):
            stream.changed[case_id] = now
            stream.woken.set()


async def _woken(stream: _Stream, deadline: float) -> bool:
    try:
        await asyncio.wait_for(stream.woken.wait(), deadline - time.monotonic())
    except TimeoutError:
        return False
    stream.woken.clear()
    return time.monotonic() < deadline
