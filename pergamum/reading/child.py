"""The process that does the reading: one request on stdin, one answer on stdout."""

import gc
import os
import resource
import sys
import threading
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from pergamum.domain.extraction import Unreadable
from pergamum.reading.requests import LIFELINE, OUT_OF_MEMORY, REFUSED, Request


def answer(request: Request, paths: list[Path]) -> bytes:
    module, function = request.task.split(":")
    task = getattr(import_module(f"pergamum.reading.{module}"), function)
    output: bytes = task(paths, request.limits, **request.arguments)
    return output


def _die_with_parent(lifeline: int) -> None:
    """The parent holds the other end and never writes: the read returns when it is gone."""
    os.read(lifeline, 1)
    os._exit(1)


def serve(lifeline: int, paths: list[Path]) -> NoReturn:
    os.set_inheritable(lifeline, False)
    LIFELINE.set(lifeline)
    threading.Thread(target=_die_with_parent, args=(lifeline,), daemon=True).start()
    # Nearly all that a task makes lives until it ends, so frequent collections find nothing.
    gc.freeze()
    gc.enable()
    gc.set_threshold(200_000, 50, 1000)
    request = Request.model_validate_json(sys.stdin.buffer.read())
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # A lower limit may be in force already, and macOS refuses this one.
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_AS, (request.limits.memory_bytes,) * 2)
    status = 0
    try:
        output = answer(request, paths)
    except Unreadable as error:
        status, output = REFUSED, f"{error.reason}\n{error}".encode()
    except MemoryError:
        os._exit(OUT_OF_MEMORY)
    sys.stdout.buffer.write(output)
    sys.stdout.buffer.flush()
    os._exit(status)


if __name__ == "__main__":
    serve(int(sys.argv[1]), [Path(name) for name in sys.argv[2:]])
