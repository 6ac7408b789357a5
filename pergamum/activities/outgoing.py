"""The activities that call other people's servers."""

from concurrent.futures import Executor

from temporalio import activity
from temporalio.exceptions import ApplicationError, ApplicationErrorCategory

from pergamum.activities.running import Activity, beating, discreetly
from pergamum.domain.deliveries import ATTEMPT_DELIVERY, DeliveryRun, DeliveryStatus
from pergamum.domain.watches import CHECK_SOURCE, CheckOutcome, CheckRun
from pergamum.services.notifications import sending
from pergamum.services.runtime import Runtime
from pergamum.services.watches import checks


def outgoing_activities(runtime: Runtime, threads: Executor) -> list[Activity]:
    @activity.defn(name=ATTEMPT_DELIVERY)
    async def attempt_delivery(run: DeliveryRun) -> DeliveryStatus:
        with discreetly():
            status = await beating(threads.submit(sending.attempt, runtime, run))
        if status is DeliveryStatus.PENDING:
            raise ApplicationError("see the delivery log", category=ApplicationErrorCategory.BENIGN)
        return status

    @activity.defn(name=CHECK_SOURCE)
    async def check_source(run: CheckRun) -> CheckOutcome | None:
        info = activity.info()
        with discreetly():
            check = threads.submit(checks.check, runtime, run, str(info.workflow_id), info.attempt)
            return await beating(check)

    return [attempt_delivery, check_source]
