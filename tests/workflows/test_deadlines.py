"""The workflow that sleeps until a scope's next deadline."""

from datetime import timedelta

import pytest

from pergamum.services import deadlines, errands
from pergamum.services.errands import Errand
from pergamum.services.unit import system_caller, transaction
from pergamum.worker.relay import Relay
from tests.deadlines import advance, deadlines_run
from tests.system import eventually
from tests.tasks import events

pytestmark = pytest.mark.usefixtures("whole_road")


class Alarm:
    def __init__(self, tenant):
        self.scope_id, self.due, self.rang = tenant.scope_id, None, 0

    def meet(self, runtime, scope_id):
        if scope_id != self.scope_id:
            return None
        if self.due and self.due <= runtime.clock():
            self.due, self.rang = None, self.rang + 1
        return self.due


@pytest.fixture
def alarm(tenant, monkeypatch):
    def broken(runtime, scope_id):
        if scope_id == tenant.scope_id:
            raise RuntimeError

    alarm = Alarm(tenant)
    sources = [deadlines.Source(broken, set()), deadlines.Source(alarm.meet, set())]
    monkeypatch.setattr(deadlines, "SOURCES", [*sources, *deadlines.SOURCES])
    return alarm


def test_a_timer_meets_a_deadline_though_another_source_fails(system, tenant, alarm, keep_history):
    alarm.due = system.now() + timedelta(days=2)
    advance(tenant, days=1)
    assert alarm.rang == 0
    alarm.due = system.now() + timedelta(seconds=2)
    with transaction(system.runtime, system_caller(tenant.scope_id)) as unit:
        errands.request(unit, Errand.DEADLINES)
    assert eventually(lambda: alarm.rang) == 1
    keep_history("deadlines", deadlines_run(tenant))


def test_a_lost_run_is_made_again_from_the_record(system, tenant, alarm):
    alarm.due = system.now() + timedelta(days=2)
    advance(tenant)
    system.run(system.workflow(deadlines_run(tenant)).terminate())
    system.time_ahead = timedelta(days=3)
    system.run(Relay(system.runtime, system.temporal).restore(tenant.scope_id))
    assert eventually(lambda: alarm.rang) == 1


def test_a_stage_whose_alert_cannot_wait_for_the_sweep_sets_its_timer(system, tenant, monkeypatch):
    case = tenant.submit()
    advance(tenant)
    monkeypatch.setitem(vars(system.settings), "due_soon_hours", 24 * 400)
    tenant.walk(case, until="rights_review")

    def warned():
        return [one["data"]["stage"] for one in events(tenant, case, "due_soon")]

    eventually(lambda: "rights_review" in warned())
