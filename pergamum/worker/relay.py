"""Carries committed events to the feed and to workflows, at least once."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NoReturn
from uuid import UUID

import structlog
from temporalio.client import Client

from pergamum.db.connection import OUTBOX_CHANNEL, listening
from pergamum.domain.deliveries import DeliveryRun
from pergamum.services import access, outbox
from pergamum.services.errands import Asked, Errand
from pergamum.services.gator.upkeep import owners_under, upkeep_is_due
from pergamum.services.notifications import sending
from pergamum.services.runtime import Runtime
from pergamum.services.watches.record import timetables
from pergamum.worker.gator import schedule_upkeep, wake_memory
from pergamum.worker.replays import start_replays
from pergamum.worker.schedules import keep_timetable
from pergamum.worker.temporal import (
    deliver,
    register_attributes,
    wake,
    wake_deadlines,
    wake_memory_upkeep,
    wake_upkeep,
)

log = structlog.get_logger()
_SWEEP_SECONDS = 5


@dataclass
class Relay:
    runtime: Runtime
    client: Client
    _events_came: asyncio.Event = field(default_factory=asyncio.Event)
    _errands: asyncio.Queue[Asked] = field(default_factory=asyncio.Queue)
    _has_listened: asyncio.Event = field(default_factory=asyncio.Event)
    # It outlasts an error, or a server that is slow to answer would get every case again.
    _sweep_due: float = 0
    _unswept: list[UUID] = field(default_factory=list)

    async def run(self) -> None:
        loops = (self._listen, self._follow_outbox, self._run_errands, self._keep_runs_alive)
        await asyncio.gather(*map(_persevere, loops))

    async def _queue(self, scope_id: UUID) -> str:
        return (await asyncio.to_thread(self.runtime.for_scope, scope_id)).settings.task_queue

    async def _listen(self) -> None:
        async with listening(self.runtime.engine, OUTBOX_CHANNEL) as connection:
            self._sweep_due = 0
            self._has_listened.set()
            self._events_came.set()
            async for notice in connection.notifies():
                if notice.payload:
                    self._errands.put_nowait(Asked.read(notice.payload))
                else:
                    self._events_came.set()

    async def _follow_outbox(self) -> None:
        while True:
            self._events_came.clear()
            for scope_id in await asyncio.to_thread(outbox.scopes_with_events, self.runtime):
                await _apart(self._relay, scope_id)
            with suppress(TimeoutError):
                async with asyncio.timeout(_SWEEP_SECONDS):
                    await self._events_came.wait()

    async def _relay(self, scope_id: UUID) -> None:
        batch = await asyncio.to_thread(outbox.take, self.runtime, scope_id)
        settings, queue = self.runtime.settings, await self._queue(batch.scope_id)
        for case in batch.wakes:
            await wake(self.client, queue, case)
        if batch.memory:
            await wake_memory(self.client, queue, batch.memory)
        if batch.upkeep_due:
            await wake_upkeep(self.client, settings, batch.scope_id, queue)
        if batch.deadlines_moved:
            await wake_deadlines(self.client, settings, batch.scope_id, queue)
        if batch.supersedes:
            for owner_id in await asyncio.to_thread(owners_under, self.runtime, batch.scope_id):
                await self._keep_memory(owner_id)
        await asyncio.to_thread(outbox.mark_relayed, self.runtime, batch)
        if batch.is_full:
            self._events_came.set()

    async def _run_errands(self) -> None:
        while True:
            asked = await self._errands.get()
            try:
                await self._run(asked)
            except Exception:
                self._errands.put_nowait(asked)
                raise

    async def _run(self, asked: Asked) -> None:
        errand, scope_id, subject_id = asked
        queue = await self._queue(scope_id)
        match errand:
            case Errand.DEADLINES:
                await wake_deadlines(self.client, self.runtime.settings, scope_id, queue)
            case Errand.DELIVERY:
                await self._deliver(scope_id, subject_id, queue)
            case Errand.WATCH:
                await self._keep_watches(scope_id, subject_id, queue)
            case Errand.MEMORY_UPKEEP:
                await self._keep_memory(scope_id)
            case Errand.MEMORY:
                await self._keep_turns(scope_id, queue)
            case Errand.REPLAY:
                await start_replays(self.client, self.runtime, scope_id, queue)

    async def _keep_memory(self, scope_id: UUID) -> None:
        queue = await self._queue(scope_id)
        await wake_memory_upkeep(self.client, self.runtime.settings, scope_id, queue)

    async def _deliver(self, scope_id: UUID, delivery_id: UUID, queue: str) -> None:
        pause = self.runtime.settings.delivery_retry_seconds
        run = DeliveryRun(scope_id=scope_id, delivery_id=delivery_id, retry_seconds=pause)
        await deliver(self.client, run, queue)

    async def _keep_watches(self, scope_id: UUID, watch_id: UUID | None, queue: str) -> None:
        for timetable in await asyncio.to_thread(timetables, self.runtime, scope_id, watch_id):
            await keep_timetable(self.client, queue, timetable)

    async def _keep_turns(self, scope_id: UUID, queue: str) -> None:
        if wakes := await asyncio.to_thread(outbox.open_memory, self.runtime, scope_id):
            seconds = self.runtime.settings.gator_upkeep_seconds
            await schedule_upkeep(self.client, queue, wakes.memory, seconds)
            await wake_memory(self.client, queue, wakes)

    async def _keep_runs_alive(self) -> None:
        """Gives a new run to all work whose run was terminated or lost with its server."""
        await self._has_listened.wait()
        while True:
            if await register_attributes(self.client):
                self._sweep_due = 0
            if time.monotonic() >= self._sweep_due:
                scopes = await asyncio.to_thread(access.scopes, self.runtime)
                self._unswept = [scope.id for scope in scopes]
                self._sweep_due = time.monotonic() + self.runtime.settings.reread_seconds
            self._unswept = [x for x in self._unswept if not await _apart(self.restore, x)]
            await asyncio.sleep(_SWEEP_SECONDS)

    async def restore(self, scope_id: UUID) -> None:
        settings, queue = self.runtime.settings, await self._queue(scope_id)
        for case in await asyncio.to_thread(outbox.open_cases, self.runtime, scope_id):
            # After a restore, a run may believe that it has done what the record lacks.
            await wake(self.client, queue, case, signal=case.due)
        await wake_upkeep(self.client, settings, scope_id, queue)
        await wake_deadlines(self.client, settings, scope_id, queue)
        if await asyncio.to_thread(upkeep_is_due, self.runtime, scope_id):
            await self._keep_memory(scope_id)
        await start_replays(self.client, self.runtime, scope_id, queue)
        await self._keep_watches(scope_id, None, queue)
        await self._keep_turns(scope_id, queue)
        for delivery_id in await asyncio.to_thread(sending.pending, self.runtime, scope_id):
            await self._deliver(scope_id, delivery_id, queue)


async def _apart(work: Callable[[UUID], Awaitable[None]], scope_id: UUID) -> bool:
    """Whether it was done. A scope that fails is tried again later, and holds up no other."""
    try:
        await work(scope_id)
    except Exception:
        log.exception("relay_interrupted", scope=str(scope_id))
        return False
    return True


async def _persevere(work: Callable[[], Awaitable[None]]) -> NoReturn:
    while True:
        try:
            await work()
        except Exception:
            log.exception("relay_interrupted")
        await asyncio.sleep(1)
