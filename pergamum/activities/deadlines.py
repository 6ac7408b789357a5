"""The activity that does what has fallen due."""

from concurrent.futures import Executor

from temporalio import activity

from pergamum.activities.running import Activity, beating, discreetly
from pergamum.domain.deadlines import MEET_DEADLINES, DeadlinesRun, NextDeadline
from pergamum.services import deadlines
from pergamum.services.runtime import Runtime


def deadline_activities(runtime: Runtime, threads: Executor) -> list[Activity]:
    @activity.defn(name=MEET_DEADLINES)
    async def meet_deadlines(run: DeadlinesRun) -> NextDeadline:
        with discreetly():
            return await beating(threads.submit(deadlines.meet, runtime, run.scope_id))

    return [meet_deadlines]
