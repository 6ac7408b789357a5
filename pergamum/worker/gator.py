"""Starts and signals the workflows of an owner's memory, as the record says."""

from datetime import timedelta

from temporalio.client import (
    Client,
    Schedule,
    ScheduleActionStartWorkflow,
    ScheduleIntervalSpec,
    ScheduleOverlapPolicy,
    SchedulePolicy,
    ScheduleSpec,
)

from pergamum.domain.gator import runs
from pergamum.domain.gator.runs import MemoryRun, Migration
from pergamum.services.gator.turns import Wakes
from pergamum.worker.schedules import put_schedule
from pergamum.worker.temporal import ensure_running, signal_if_running


async def wake_memory(client: Client, queue: str, wakes: Wakes) -> None:
    for window in wakes.repaired:
        await signal_if_running(client, window.workflow_id, runs.REPAIRED)
    due: list[tuple[str, MemoryRun]] = [(runs.SESSION_WORKFLOW, one) for one in wakes.sessions]
    for name, run in due + [(runs.BUILD_WORKFLOW, wakes.memory)] * wakes.build:
        await ensure_running(client, name, run, run.workflow_id, queue, signal=runs.YOUR_TURN)
    if wakes.migration is not Migration.DONE:
        memory, workflow_id = wakes.memory, f"{wakes.memory.workflow_id}/migration"
        signal = runs.REPAIRED if wakes.migration is Migration.DUE else None
        await ensure_running(client, runs.MIGRATION_WORKFLOW, memory, workflow_id, queue, signal)


async def schedule_upkeep(client: Client, queue: str, run: MemoryRun, seconds: int) -> None:
    name, every = f"{run.workflow_id}/upkeep", timedelta(seconds=seconds)
    schedule = Schedule(
        ScheduleActionStartWorkflow(runs.UPKEEP_WORKFLOW, run, id=name, task_queue=queue),
        ScheduleSpec(intervals=[ScheduleIntervalSpec(every, runs.NIGHTLY % every)]),
        SchedulePolicy(overlap=ScheduleOverlapPolicy.SKIP, catchup_window=timedelta(minutes=30)),
    )
    await put_schedule(client, name, schedule)
