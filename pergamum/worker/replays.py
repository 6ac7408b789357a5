"""Replays a case's workflow: today's code, against the histories that Temporal has kept."""

import asyncio
from collections.abc import AsyncIterator
from uuid import UUID

from temporalio.client import Client, WorkflowHistory
from temporalio.service import RPCError, RPCStatusCode
from temporalio.worker import Replayer

from pergamum.domain.replays import REPLAY_WORKFLOW, Comparison, ReplayOutcome, Verdict, judge
from pergamum.domain.runs import CaseRef, CaseRun, StepCall
from pergamum.services.replays import runs
from pergamum.services.runtime import Runtime
from pergamum.worker.temporal import SANDBOX, ensure_running
from pergamum.workflows.ingest import IngestCase

_GONE = "its namespace's retention has passed, or its database was lost"


async def start_replays(client: Client, runtime: Runtime, scope_id: UUID, queue: str) -> None:
    for call in await asyncio.to_thread(runs.due, runtime, scope_id):
        await ensure_running(client, REPLAY_WORKFLOW, call, call.workflow_id, queue)


async def replay_workflow(client: Client, case: CaseRef, recorded: runs.RecordedRun) -> Verdict:
    compared, unseen = [], set(recorded.steps)
    async for history in _histories(client, case.workflow_id):
        compared.append(await compare(client, history, recorded.plan_digest))
        for event in history.events:
            if given := event.activity_task_scheduled_event_attributes.input.payloads:
                (call,) = await client.data_converter.decode(given, [StepCall])
                unseen.discard((call.epoch, call.step, call.pages and call.pages.first))
    if not compared:
        summary = f"Temporal no longer has the history of {case.workflow_id}: {_GONE}."
        return Verdict(outcome=ReplayOutcome.UNAVAILABLE, summary=summary)
    if unseen:
        lost = Comparison(
            subject=case.workflow_id,
            what=f"the run that did {len(unseen)} of the {len(recorded.steps)} recorded steps",
            outcome=ReplayOutcome.UNAVAILABLE,
            note=f"Temporal no longer has it: {_GONE}.",
        )
        compared.append(lost)
    return judge(compared[::-1], "runs of the workflow")


async def compare(client: Client, history: WorkflowHistory, plan_digest: str) -> Comparison:
    """The same if the code gives the commands that the history holds, under the recorded plan."""
    replayer = Replayer(
        workflows=[IngestCase], data_converter=client.data_converter, workflow_runner=SANDBOX
    )
    result = await replayer.replay_workflow(history, raise_on_replay_failure=False)
    started = history.events[0].workflow_execution_started_event_attributes
    (run,) = await client.data_converter.decode(started.input.payloads, [CaseRun])
    failure = result.replay_failure
    is_same = failure is None and run.plan.digest == plan_digest
    return Comparison(
        subject=history.run_id,
        what=f"a run of {len(history.events):,} events, and its plan",
        outcome=ReplayOutcome.IDENTICAL if is_same else ReplayOutcome.DIFFERS,
        recorded_digest=plan_digest,
        replayed_digest=run.plan.digest,
        note=str(failure)[:1000] if failure else None,
    )


async def _histories(client: Client, workflow_id: str) -> AsyncIterator[WorkflowHistory]:
    """Newest first. The list of runs lags, so the latest run is also asked for by itself."""
    listed = [one async for one in client.list_workflows(f'WorkflowId = "{workflow_id}"')]
    listed.sort(key=lambda one: one.start_time, reverse=True)
    seen = set()
    for run_id in (None, *(one.run_id for one in listed)):
        handle = client.get_workflow_handle(workflow_id, run_id=run_id)
        try:
            history = None if run_id in seen else await handle.fetch_history()
        except RPCError as error:
            if error.status is not RPCStatusCode.NOT_FOUND:
                raise
            continue
        if history:
            seen.add(history.run_id)
            yield history
