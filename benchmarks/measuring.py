"""Runs a command and says what it cost."""

import os
import subprocess
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import psutil

SAMPLE_SECONDS = 0.1


class Cost(NamedTuple):
    """CPU time counts start-up and every child. Memory is the peak of all of them together."""

    cpu: float
    seconds: float
    megabytes: float
    errors: str = ""


class Failed(Exception):
    pass


def measure(command: Sequence[str | Path], output: Path, path: Path | None = None) -> Cost:
    """Its standard output goes to `output`. Programs are looked for in `path` first."""
    environment = os.environ | {"DO_NOT_TRACK": "1"}
    if path:
        environment["PATH"] = f"{path}{os.pathsep}{os.environ['PATH']}"
    log, peak, start = output.with_suffix(".log"), 0.0, time.monotonic()
    with output.open("wb") as out, log.open("wb") as errors:
        process = subprocess.Popen(command, stdout=out, stderr=errors, env=environment)
    while not (ended := os.wait4(process.pid, os.WNOHANG))[0]:
        peak = max(peak, megabytes([process.pid]))
        time.sleep(SAMPLE_SECONDS)
    _, status, usage = ended
    process.returncode = os.waitstatus_to_exitcode(status)
    said = log.read_text(errors="replace")
    if process.returncode:
        last = said.strip().rpartition("\n")[2]
        raise Failed(f"{Path(command[0]).name} ended with status {process.returncode}: {last}")
    return Cost(usage.ru_utime + usage.ru_stime, time.monotonic() - start, peak, said)


def megabytes(pids: Iterable[int]) -> float:
    """The resident memory of those processes and their descendants."""
    total = 0
    for pid in pids:
        with suppress(psutil.Error):
            parent = psutil.Process(pid)
            for process in (parent, *parent.children(recursive=True)):
                with suppress(psutil.Error):
                    total += process.memory_info().rss
    return total / 2**20
