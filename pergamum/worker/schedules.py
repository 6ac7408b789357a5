"""Makes Temporal's Schedules agree with the watches on record."""

from contextlib import suppress
from datetime import timedelta

from temporalio.client import (
    Client,
    Schedule,
    ScheduleActionStartWorkflow,
    ScheduleAlreadyRunningError,
    ScheduleIntervalSpec,
    ScheduleOverlapPolicy,
    SchedulePolicy,
    ScheduleSpec,
    ScheduleUpdate,
)
from temporalio.service import RPCError, RPCStatusCode

from pergamum.domain.watches import CHECK_WORKFLOW, CheckRun, Timetable
from pergamum.worker.temporal import PATIENCE, ensure_running


async def keep_timetable(client: Client, queue: str, timetable: Timetable) -> None:
    run = timetable.run
    if timetable.every_seconds:
        await put_schedule(client, run.schedule_id, _schedule(run, queue, timetable.every_seconds))
    else:
        await _delete(client, run.schedule_id)
    if timetable.asked:
        await ensure_running(client, CHECK_WORKFLOW, run, timetable.asked, queue)


def _schedule(run: CheckRun, queue: str, seconds: int) -> Schedule:
    # Without an offset, every daily watch would call its publisher at midnight.
    offset = timedelta(seconds=run.watch_id.int % seconds)
    return Schedule(
        ScheduleActionStartWorkflow(CHECK_WORKFLOW, run, id=run.schedule_id, task_queue=queue),
        ScheduleSpec(intervals=[ScheduleIntervalSpec(timedelta(seconds=seconds), offset)]),
        SchedulePolicy(
            overlap=ScheduleOverlapPolicy.SKIP, catchup_window=timedelta(seconds=max(seconds, 10))
        ),
    )


async def put_schedule(client: Client, schedule_id: str, schedule: Schedule) -> None:
    with suppress(ScheduleAlreadyRunningError):
        await client.create_schedule(schedule_id, schedule, rpc_timeout=PATIENCE)
        return
    handle = client.get_schedule_handle(schedule_id)
    await handle.update(lambda _: ScheduleUpdate(schedule), rpc_timeout=PATIENCE)


async def _delete(client: Client, schedule_id: str) -> None:
    try:
        await client.get_schedule_handle(schedule_id).delete(rpc_timeout=PATIENCE)
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise
