"""The activities of an owner's memory."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar

from temporalio import activity

from pergamum.activities.running import Activity, beating, privately
from pergamum.domain.gator import runs
from pergamum.domain.gator.runs import (
    BuildFailure,
    MemoryRun,
    Migration,
    SessionRun,
    WindowFailure,
    WindowRun,
)
from pergamum.services.gator import rounds, turns
from pergamum.services.gator.legacy import migration
from pergamum.services.gator.owner import Owner, working
from pergamum.services.gator.windows import extraction, failures, ledger, watermarks
from pergamum.services.runtime import Runtime

Result = TypeVar("Result")


def gator_activities(runtime: Runtime, threads: Executor) -> list[Activity]:
    async def slowly(work: Callable[[], None]) -> None:
        with privately():
            await beating(threads.submit(work))

    async def briefly(
        run: MemoryRun, work: Callable[[Owner], Result], action: str | None = None
    ) -> Result:
        def in_a_unit() -> Result:
            with working(runtime, run.scope_id, action) as owner:
                return work(owner)

        with privately():
            return await asyncio.to_thread(in_a_unit)

    @activity.defn(name=runs.NEXT_WINDOW)
    async def next_window(run: SessionRun) -> list[WindowRun]:
        window = await briefly(run, lambda owner: turns.next_window(owner, run.session_id))
        return [window] if window else []

    @activity.defn(name=runs.IS_FAILED)
    async def is_failed(run: WindowRun) -> bool:
        return await briefly(run, lambda owner: failures.is_failed(owner, run.window_id))

    @activity.defn(name=runs.EXTRACT)
    async def extract(run: WindowRun) -> None:
        again = activity.info().attempt > 1
        await slowly(lambda: extraction.extract(runtime, run.scope_id, run.window_id, lapsed=again))

    @activity.defn(name=runs.APPLY)
    async def apply(run: WindowRun) -> None:
        again = activity.info().attempt > 1
        await slowly(lambda: ledger.apply(runtime, run.scope_id, run.window_id, lapsed=again))

    @activity.defn(name=runs.PUBLISH)
    async def publish(run: WindowRun) -> None:
        await slowly(lambda: watermarks.publish(runtime, run.scope_id, run.window_id))

    @activity.defn(name=runs.FAIL_WINDOW)
    async def fail_window(failure: WindowFailure) -> None:
        run, cause = failure.run, failure.cause
        await briefly(run, lambda owner: failures.fail(owner, run.window_id, cause), "fail_window")

    @activity.defn(name=runs.BUILD)
    async def build(run: MemoryRun) -> None:
        await slowly(lambda: rounds.build_if_due(runtime, run.scope_id))

    @activity.defn(name=runs.FAIL_BUILD)
    async def fail_build(failure: BuildFailure) -> None:
        await briefly(failure.run, lambda one: rounds.give_up(one, failure.cause), "fail_build")

    @activity.defn(name=runs.KEEP_UP)
    async def keep_up(run: MemoryRun) -> None:
        await slowly(lambda: rounds.keep_up(runtime, run.scope_id))

    @activity.defn(name=runs.MIGRATE)
    async def migrate(run: MemoryRun) -> Migration:
        return await briefly(run, migration.step, "migrate_lines")

    return [
        next_window,
        is_failed,
        extract,
        apply,
        publish,
        fail_window,
        build,
        fail_build,
        keep_up,
        migrate,
    ]
