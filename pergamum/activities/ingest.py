"""The activities of an Ingest Case: each hands its input to a service, in a thread."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar

import structlog
from temporalio import activity
from temporalio.exceptions import ApplicationError

from pergamum.domain import runs
from pergamum.domain.errors import PergamumError
from pergamum.domain.runs import CaseRef, Progress, StepCall, StepFailure
from pergamum.domain.steps import Step
from pergamum.services.runtime import Runtime
from pergamum.services.steps import runner
from pergamum.services.steps import runs as service

log = structlog.get_logger()
Result = TypeVar("Result")
Activity = Callable[[Any], Awaitable[object]]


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


async def beating(future: Future[Result]) -> Result:
    """Waits for work in a thread, and meanwhile tells the server that the worker lives."""
    timeout, work = activity.info().heartbeat_timeout, asyncio.wrap_future(future)
    while not work.done():
        activity.heartbeat()
        await asyncio.wait([work], timeout=timeout.total_seconds() / 4 if timeout else None)
    return work.result()


@contextmanager
def discreetly(case: CaseRef | None = None) -> Iterator[None]:
    """An unforeseen error may quote the source, so only its kind enters the workflow's history."""
    try:
        yield
    except Exception as error:
        name = case and case.case_id
        log.exception("activity_failed", case=name, activity=activity.info().activity_type)
        message = str(error) if isinstance(error, PergamumError) else "see the worker's log"
        raise ApplicationError(message, type=type(error).__name__) from None
