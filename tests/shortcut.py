"""Takes a case to where a test begins, with its steps run in the test's own thread.

The requests, the steps and the database are the real ones. The worker is kept waiting, and then
hears of it all at once, which spares two dozen rounds through Temporal for each case.
"""

from collections import defaultdict
from contextlib import contextmanager
from threading import Lock

import pytest

from pergamum.db.connection import OUTBOX_CHANNEL
from pergamum.domain.runs import StepCall
from pergamum.services import outbox
from pergamum.services.steps import runner, runs
from pergamum.services.steps.runs import read_progress
from tests.deadlines import UNRELAYED
from tests.system import eventually


@contextmanager
def taking_shortcuts(system):
    """Meanwhile, its tenants take them to upload and to walk."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(system, "shortcut", Shortcut(system, patch), raising=False)
        yield


class Shortcut:
    def __init__(self, system, patch):
        self._system, self._runtime = system, system.runtime.for_worker()
        self._turns, self._held = defaultdict(Lock), set()
        with_events = outbox.scopes_with_events

        def read_in_turn(runtime, ref):
            with self._turns[ref.scope_id]:
                return read_progress(runtime, ref)

        patch.setattr(runs, "read_progress", read_in_turn)
        patch.setattr(outbox, "scopes_with_events", lambda x: [*(set(with_events(x)) - self._held)])

    @contextmanager
    def worker_waits(self, scope_id):
        if scope_id in self._held:
            yield
            return
        with self._turns[scope_id]:
            self._held.add(scope_id)
            try:
                yield
            finally:
                self._held.remove(scope_id)
                self._system.sql(f"NOTIFY {OUTBOX_CHANNEL}")
        eventually(lambda: not self._system.sql(UNRELAYED, scope=scope_id))

    def run_steps(self, ref):
        """Only while the worker waits. Gives the progress of the case, once it is at rest."""
        if ref.scope_id not in self._held:
            return None
        while (progress := read_progress(self._runtime, ref)).due:
            step, parts = next(iter(progress.due.items()))
            call = StepCall(case=ref, epoch=progress.epoch, step=step, pages=parts[0])
            runner.run_step(self._runtime, call, attempt=1)
        return progress
