"""Takes a file through the whole stack, with two workers, as far as its extraction's review."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from benchmarks.measuring import megabytes
from benchmarks.stacks import advance, submit, temporary_stack
from pergamum.domain.wire.cases import CaseView
from pergamum.local.application import environment
from pergamum.local.demo import Cast, establish_demo

UNTIL = "extraction_reconciliation"


class Walked(NamedTuple):
    """`megabytes` is the peak of one worker with its children. `reports` are distinct progress."""

    seconds: float
    megabytes: float
    reports: int


@contextmanager
def two_workers() -> Iterator[tuple[Cast, list[int]]]:
    """A stack in a temporary home, and its workers' process ids."""
    with temporary_stack() as stack, TemporaryFile() as log:
        first, settings = stack.up().processes["worker"], stack.connection()
        command = [sys.executable, "-m", "pergamum.worker"]
        second = subprocess.Popen(command, env=environment(settings), stdout=log, stderr=log)
        try:
            yield establish_demo(settings), [first or 0, second.pid]
        finally:
            second.terminate()
            second.wait()


def walk(cast: Cast, workers: list[int], source: Path) -> Walked:
    peak, reports, start = 0.0, set(), time.monotonic()

    def meanwhile(case: CaseView) -> None:
        nonlocal peak
        peak = max(peak, *(megabytes([pid]) for pid in workers))
        if "page" in case.waiting_for:
            reports.add(case.waiting_for)

    advance(cast, submit(cast, source), UNTIL, meanwhile)
    return Walked(time.monotonic() - start, peak, len(reports))
