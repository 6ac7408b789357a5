"""The workflow that keeps a scope's indexes."""

from datetime import UTC, datetime, timedelta

import pytest

from pergamum.domain.search.upkeep import UpkeepRun
from tests.searching import admit, handbook
from tests.system import eventually
from tests.tenants import ok

pytestmark = pytest.mark.usefixtures("whole_road")


def test_one_run_rebuilds_and_then_sleeps_until_the_rights_end(system, tenant, keep_history):
    last_day = datetime.now(UTC).date() + timedelta(days=400)
    case = admit(tenant, handbook(), terms={"valid_until": str(last_day)})
    ok(tenant.post("retrieval-indexes/rebuild", "retrieval_curator", case_id=case.case_id))
    run = UpkeepRun(scope_id=tenant.scope_id, heartbeat_seconds=1)

    def asleep_after_a_rebuild():
        events = system.run(system.workflow(run).fetch_history()).events
        begun = [one.activity_task_scheduled_event_attributes.activity_type.name for one in events]
        asleep = events[-1].HasField("timer_started_event_attributes")
        return "rebuild_index" in begun and asleep

    eventually(lambda: not tenant.items("retrieval-indexes")[0]["rebuilding"])
    eventually(asleep_after_a_rebuild)
    keep_history("upkeep", run)
