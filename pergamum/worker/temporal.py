"""The worker's side of the Temporal server."""

from datetime import timedelta
from uuid import UUID

from temporalio.api.enums.v1 import IndexedValueType
from temporalio.api.operatorservice.v1 import (
    AddSearchAttributesRequest,
    ListSearchAttributesRequest,
)
from temporalio.client import Client
from temporalio.common import WorkflowIDConflictPolicy
from temporalio.contrib.pydantic import pydantic_data_converter
from temporalio.service import RPCError, RPCStatusCode
from temporalio.worker.workflow_sandbox import SandboxedWorkflowRunner, SandboxRestrictions

from pergamum.domain.deadlines import DEADLINES_MOVED, DEADLINES_WORKFLOW, DeadlinesRun
from pergamum.domain.deliveries import DELIVERY_WORKFLOW, DeliveryRun
from pergamum.domain.errors import Unavailable
from pergamum.domain.runs import CASE_CHANGED, INGEST_WORKFLOW
from pergamum.domain.search.upkeep import (
    MEMORY_UPKEEP_WORKFLOW,
    UPKEEP_DUE,
    UPKEEP_WORKFLOW,
    UpkeepRun,
)
from pergamum.services.outbox import Wake
from pergamum.settings import Settings
from pergamum.workflows import attributes

# The domain is pure, and importing it anew for every run would be slow.
SANDBOX = SandboxedWorkflowRunner(
    restrictions=SandboxRestrictions.default.with_passthrough_modules("pergamum.domain")
)
PATIENCE = timedelta(seconds=10)


async def connect(settings: Settings) -> Client:
    if not settings.temporal_address:
        raise Unavailable(
            "No Temporal is set: run `pergamum up`, or set PERGAMUM_TEMPORAL_ADDRESS."
        )
    key = settings.temporal_api_key
    try:
        return await Client.connect(
            settings.temporal_address,
            namespace=settings.temporal_namespace,
            tls=settings.temporal_tls,
            api_key=key.get_secret_value() if key else None,
            data_converter=pydantic_data_converter,
        )
    except RuntimeError as error:
        raise Unavailable(f"Temporal does not answer at {settings.temporal_address}.") from error


async def register_attributes(client: Client) -> bool:
    """Whether any were missing, as they are from a server that has lost its database."""
    try:
        listed = await client.operator_service.list_search_attributes(
            ListSearchAttributesRequest(namespace=client.namespace), retry=True, timeout=PATIENCE
        )
    except RPCError as error:
        # A managed service leaves search attributes to its administrators.
        if error.status in (RPCStatusCode.PERMISSION_DENIED, RPCStatusCode.UNIMPLEMENTED):
            return False
        raise
    missing = {
        key.name: IndexedValueType.ValueType(key.indexed_value_type)
        for key in attributes.ALL
        if key.name not in listed.custom_attributes
    }
    if missing:
        request = AddSearchAttributesRequest(namespace=client.namespace, search_attributes=missing)
        await client.operator_service.add_search_attributes(request, timeout=PATIENCE)
    return bool(missing)


async def ensure_running(
    client: Client, name: str, run: object, workflow_id: str, queue: str, signal: str | None = None
) -> None:
    """Starts the workflow unless one of that id runs. Either way, it gets the signal."""
    await client.start_workflow(
        name,
        run,
        id=workflow_id,
        task_queue=queue,
        id_conflict_policy=WorkflowIDConflictPolicy.USE_EXISTING,
        start_signal=signal,
        rpc_timeout=PATIENCE,
    )


async def signal_if_running(client: Client, workflow_id: str, signal: str) -> None:
    try:
        await client.get_workflow_handle(workflow_id).signal(signal, rpc_timeout=PATIENCE)
    except RPCError as error:
        if error.status is not RPCStatusCode.NOT_FOUND:
            raise


async def wake_deadlines(client: Client, settings: Settings, scope_id: UUID, queue: str) -> None:
    run = DeadlinesRun(scope_id=scope_id, heartbeat_seconds=settings.heartbeat_seconds)
    await ensure_running(
        client, DEADLINES_WORKFLOW, run, run.workflow_id, queue, signal=DEADLINES_MOVED
    )


async def deliver(client: Client, run: DeliveryRun, queue: str) -> None:
    await ensure_running(client, DELIVERY_WORKFLOW, run, run.workflow_id, queue)


async def wake_upkeep(client: Client, settings: Settings, scope_id: UUID, queue: str) -> None:
    run = UpkeepRun(scope_id=scope_id, heartbeat_seconds=settings.heartbeat_seconds)
    await ensure_running(client, UPKEEP_WORKFLOW, run, run.workflow_id, queue, signal=UPKEEP_DUE)


async def wake_memory_upkeep(
    client: Client, settings: Settings, scope_id: UUID, queue: str
) -> None:
    run = UpkeepRun(scope_id=scope_id, heartbeat_seconds=settings.heartbeat_seconds)
    workflow_id = f"memory-upkeep-{scope_id.hex}"
    await ensure_running(client, MEMORY_UPKEEP_WORKFLOW, run, workflow_id, queue, signal=UPKEEP_DUE)


async def wake(client: Client, task_queue: str, case: Wake, *, signal: bool = True) -> None:
    """An open case that has no run gets one."""
    workflow_id = case.run.case.workflow_id
    if case.closed:
        await signal_if_running(client, workflow_id, CASE_CHANGED)
    else:
        changed = CASE_CHANGED if signal else None
        await ensure_running(client, INGEST_WORKFLOW, case.run, workflow_id, task_queue, changed)
