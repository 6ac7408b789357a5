"""The activities of an Ingest Case: each hands its input to a service, in a thread."""

import asyncio
from concurrent.futures import Executor

import structlog
from temporalio import activity

from pergamum.activities.running import Activity, beating, discreetly
from pergamum.domain import runs
from pergamum.domain.runs import CaseRef, Progress, StepCall, StepFailure
from pergamum.domain.steps import Step
from pergamum.services.runtime import Runtime
from pergamum.services.steps import runner
from pergamum.services.steps import runs as service

log = structlog.get_logger()


def ingest_activities(runtime: Runtime, threads: Executor) -> list[Activity]:
    @activity.defn(name=runs.READ_PROGRESS)
    async def read_progress(ref: CaseRef) -> Progress:
        with discreetly(ref):
            return await asyncio.to_thread(service.read_progress, runtime, ref)

    @activity.defn(name=runs.RECORD_DEAD_LETTER)
    async def record_dead_letter(failure: StepFailure) -> None:
        with discreetly(failure.call.case):
            await asyncio.to_thread(service.record_dead_letter, runtime, failure)

    return [read_progress, record_dead_letter, *(_step(runtime, threads, step) for step in Step)]


def _step(runtime: Runtime, threads: Executor, step: Step) -> Activity:
    @activity.defn(name=step.value)
    async def run_step(call: StepCall) -> None:
        with discreetly(call.case):
            await beating(threads.submit(runner.run_step, runtime, call, activity.info().attempt))
        log.info("step_done", case=call.case.case_id, step=step, part=call.part)

    return run_step
