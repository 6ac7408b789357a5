"""The activities of a replay."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Executor
from typing import Any

from temporalio import activity

from pergamum.activities.running import Activity, beating, discreetly
from pergamum.domain import replays
from pergamum.domain.replays import ReplayCall, ReplayFailure, ReplayKind, ReplayOutcome, Verdict
from pergamum.domain.runs import CaseRef
from pergamum.services.replays import runs
from pergamum.services.runtime import Runtime

WorkflowReplayer = Callable[[CaseRef, runs.RecordedRun], Coroutine[Any, Any, Verdict]]


def replay_activities(
    runtime: Runtime, threads: Executor, replay_workflow: WorkflowReplayer
) -> list[Activity]:
    @activity.defn(name=replays.RUN_REPLAY)
    async def run_replay(call: ReplayCall) -> None:
        with discreetly(call.case):
            if call.kind is ReplayKind.EXTRACTION:
                work = threads.submit(runs.extract_again, runtime, call.case)
            else:
                # The record first: the history, fetched later, then holds every step that it names.
                recorded = await asyncio.to_thread(runs.recorded_run, runtime, call.case)
                replaying = replay_workflow(call.case, recorded)
                work = asyncio.run_coroutine_threadsafe(replaying, asyncio.get_running_loop())
            await asyncio.to_thread(runs.record, runtime, call, await beating(work))

    @activity.defn(name=replays.RECORD_REPLAY_FAILURE)
    async def record_replay_failure(failure: ReplayFailure) -> None:
        summary = f"It failed on every attempt: {failure.cause}"
        with discreetly(failure.call.case):
            verdict = Verdict(outcome=ReplayOutcome.FAILED, summary=summary)
            await asyncio.to_thread(runs.record, runtime, failure.call, verdict)

    return [run_replay, record_replay_failure]
