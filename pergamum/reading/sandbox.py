"""Runs a task in a child process with caps on time and memory.

pdfium is not thread-safe and a bad file can crash a parser, so the caller's process loads none.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from pydantic_core import to_jsonable_python

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.requests import OUT_OF_MEMORY, REFUSED, Request

ALLOCATION_FAILURES = (b"MemoryError", b"bad_alloc", b"allocat", b"failed to map segment")


def run(task: str, paths: Sequence[Path], limits: ReadingLimits, **arguments: object) -> bytes:
    """Calls `module:function` of this package with the paths, the limits and JSON arguments."""
    request = Request(task=task, limits=limits, arguments=to_jsonable_python(arguments))
    for path in paths:
        # A file that cannot be opened is the caller's OSError, and no fault of its content.
        path.open("rb").close()
    lifeline, held = os.pipe()
    try:
        child = subprocess.run(
            [sys.executable, "-P", "-m", "pergamum.reading.child", str(lifeline), *paths],
            input=request.model_dump_json().encode(),
            capture_output=True,
            timeout=request.limits.seconds,
            pass_fds=(lifeline,),
            check=False,
        )
    except subprocess.TimeoutExpired:
        message = f"Reading took longer than the limit of {request.limits.seconds:g} seconds."
        raise Unreadable("reader_timeout", message) from None
    finally:
        os.close(lifeline)
        os.close(held)
    if child.returncode:
        raise _failure(child, request.limits)
    return child.stdout


def _failure(child: subprocess.CompletedProcess[bytes], limits: ReadingLimits) -> Exception:
    status = child.returncode
    if status == REFUSED:
        return Unreadable(*child.stdout.decode().split("\n", 1))
    if status == OUT_OF_MEMORY or any(sign in child.stderr for sign in ALLOCATION_FAILURES):
        message = f"Reading needs more memory than the limit of {limits.memory_bytes >> 20:,} MB."
        return Unreadable("reader_out_of_memory", message)
    if -status in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
        # Someone stopped the process, as a shutdown does. The file is not at fault: try again.
        return InterruptedError(f"The reader was stopped by {signal.Signals(-status).name}.")
    last_words = child.stderr.decode(errors="replace").strip().rpartition("\n")[2]
    cause = signal.strsignal(-status) if status < 0 else last_words.partition(":")[0][:80]
    return Unreadable("reader_crashed", f"The reader crashed on this file ({cause or status}).")
