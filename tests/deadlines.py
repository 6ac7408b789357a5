"""Moves the services' clock, which no Temporal timer follows."""

from datetime import timedelta

from pergamum.domain.deadlines import IS_ASLEEP, DeadlinesRun
from pergamum.worker.temporal import wake_deadlines
from tests.system import eventually

UNRELAYED = "SELECT FROM pp.outbox_event WHERE scope_id = :scope AND relayed_at IS NULL"


def deadlines_run(tenant):
    return DeadlinesRun(scope_id=tenant.scope_id, heartbeat_seconds=1)


def relayed(tenant):
    eventually(lambda: not tenant.system.sql(UNRELAYED, scope=tenant.scope_id))


def advance(tenant, **delta):
    """Returns when the tenant's workflow has done what is then due, and its events are out."""
    system = tenant.system
    system.time_ahead += timedelta(**delta)
    queue = system.runtime.for_scope(tenant.scope_id).settings.task_queue
    system.run(wake_deadlines(system.temporal, system.settings, tenant.scope_id, queue))
    eventually(lambda: system.run(system.workflow(deadlines_run(tenant)).query(IS_ASLEEP)))
    relayed(tenant)
