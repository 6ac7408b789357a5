"""Runs a task in a child process with caps on time and memory.

pdfium is not thread-safe and a bad file can crash a parser, so the caller's process loads none.
"""

import signal
import socket
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryFile

from pydantic_core import to_jsonable_python

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.forks import Fork, may_fork
from pergamum.reading.nursery import Nursling
from pergamum.reading.requests import OUT_OF_MEMORY, REFUSED, Request

ALLOCATION_FAILURES = (b"MemoryError", b"bad_alloc", b"allocat", b"failed to map segment")

Progress = Callable[[int, int], None]


def run(
    task: str,
    paths: Sequence[Path],
    limits: ReadingLimits,
    progress: Progress | None = None,
    **arguments: object,
) -> bytes:
    """Calls `module:function` of this package with the paths, the limits and JSON arguments.

    `progress` hears the task's calls of `report_progress`, each of which restarts the time limit.
    """
    request = Request(task=task, limits=limits, arguments=to_jsonable_python(arguments))
    for path in paths:
        # A file that cannot be opened is the caller's OSError, and no fault of its content.
        path.open("rb").close()
    paths = [path.resolve() for path in paths]  # The child's /dev/stdin is not the caller's.
    ours, theirs = socket.socketpair()
    with ours, theirs, TemporaryFile() as asked, TemporaryFile() as out, TemporaryFile() as errors:
        asked.write(request.model_dump_json().encode())
        asked.seek(0)
        start = Fork if may_fork() else partial(Nursling, task.partition(":")[0])
        child = start(theirs.fileno(), paths, (asked, out, errors))
        try:
            theirs.close()
            _follow(ours, limits, progress)
            child.wait()
        finally:
            child.kill()
            child.wait()
        out.seek(0)
        errors.seek(0)
        if child.returncode:
            raise _failure(child.returncode, out.read(), errors.read(), limits)
        return out.read()


def _follow(lifeline: socket.socket, limits: ReadingLimits, progress: Progress | None) -> None:
    """Returns when the child has gone, which closes its end."""
    lifeline.settimeout(limits.seconds)
    with lifeline.makefile("rb") as reports:
        while True:
            try:
                report = reports.readline()
            except TimeoutError:
                message = f"Reading stalled for more than the limit of {limits.seconds:g} seconds."
                raise Unreadable("reader_timeout", message) from None
            if not report:
                return
            if progress:
                progress(*map(int, report.split()))


def _failure(status: int, output: bytes, errors: bytes, limits: ReadingLimits) -> Exception:
    if status == REFUSED:
        return Unreadable(*output.decode().split("\n", 1))
    if status == OUT_OF_MEMORY or any(sign in errors for sign in ALLOCATION_FAILURES):
        message = f"Reading needs more memory than the limit of {limits.memory_bytes >> 20:,} MB."
        return Unreadable("reader_out_of_memory", message)
    if -status in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
        # Someone stopped the process, as a shutdown does. The file is not at fault: try again.
        return InterruptedError(f"The reader was stopped by {signal.Signals(-status).name}.")
    last_words = errors.decode(errors="replace").strip().rpartition("\n")[2]
    cause = signal.strsignal(-status) if status < 0 else last_words.partition(":")[0][:80]
    return Unreadable("reader_crashed", f"The reader crashed on this file ({cause or status}).")
