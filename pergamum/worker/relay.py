"""Carries committed events to the feed and to workflows, at least once."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import NoReturn

import structlog
from temporalio.client import Client

from pergamum.db.connection import OUTBOX_CHANNEL, listening
from pergamum.services import access, outbox
from pergamum.services.runtime import Runtime
from pergamum.worker.temporal import register_attributes, wake, wake_upkeep

log = structlog.get_logger()
_SWEEP_SECONDS = 5


@dataclass
class Relay:
    runtime: Runtime
    client: Client
    # It outlasts an error, or a server that is slow to answer would get every case again.
    _sweep_due: float = 0

    async def run(self) -> None:
        await asyncio.gather(_persevere(self._follow_outbox), _persevere(self._keep_runs_alive))

    async def _follow_outbox(self) -> None:
        async with listening(self.runtime.engine, OUTBOX_CHANNEL) as connection:
            while True:
                while scopes := await asyncio.to_thread(outbox.scopes_with_events, self.runtime):
                    for scope_id in scopes:
                        await self._relay(
                            await asyncio.to_thread(outbox.take, self.runtime, scope_id)
                        )
                async for _ in connection.notifies(timeout=_SWEEP_SECONDS, stop_after=1):
                    pass

    async def _relay(self, batch: outbox.Batch) -> None:
        for case in batch.wakes:
            await wake(self.client, self.runtime.settings.task_queue, case)
        if batch.upkeep_due:
            await wake_upkeep(self.client, self.runtime.settings, batch.scope_id)
        await asyncio.to_thread(outbox.mark_relayed, self.runtime, batch)

    async def _keep_runs_alive(self) -> None:
        """Gives a new run to each open case whose run was terminated or lost with its server."""
        settings = self.runtime.settings
        while True:
            if await register_attributes(self.client):
                self._sweep_due = 0
            if time.monotonic() >= self._sweep_due:
                for scope in await asyncio.to_thread(access.scopes, self.runtime):
                    for case in await asyncio.to_thread(outbox.open_cases, self.runtime, scope.id):
                        await wake(self.client, settings.task_queue, case, signal=False)
                    await wake_upkeep(self.client, settings, scope.id)
                self._sweep_due = time.monotonic() + settings.reread_seconds
            await asyncio.sleep(_SWEEP_SECONDS)


async def _persevere(work: Callable[[], Awaitable[None]]) -> NoReturn:
    while True:
        try:
            await work()
        except Exception:
            log.exception("relay_interrupted")
        await asyncio.sleep(1)
