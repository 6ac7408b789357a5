"""Starts the child as a copy of this process, which saves it a second round of imports.

The copy sees its parent's memory, so this is for a nursery, or for a command that holds only its
user's own file.
"""

import fcntl
import os
import signal
import subprocess
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import IO, NoReturn

from pergamum.reading.child import serve

_ALLOWED = ContextVar("forking", default=False)
_THREADS, _FILES = Path("/proc/self/task"), Path("/proc/self/fd")


@contextmanager
def forking() -> Iterator[None]:
    token = _ALLOWED.set(True)
    try:
        yield
    finally:
        _ALLOWED.reset(token)


def may_fork() -> bool:
    """Another thread's lock would stay shut in the copy, and only Linux tells of every thread."""
    return _ALLOWED.get() and _THREADS.is_dir() and len(list(_THREADS.iterdir())) == 1


def start(
    lifeline: int, paths: Sequence[Path], streams: Sequence[IO[bytes]]
) -> "Fork | subprocess.Popen[bytes]":
    if may_fork():
        return Fork(lifeline, paths, streams)
    asked, out, errors = streams
    program = [sys.executable, "-P", "-m", "pergamum.reading.child", str(lifeline)]
    return subprocess.Popen(
        [*program, *paths], stdin=asked, stdout=out, stderr=errors, pass_fds=(lifeline,)
    )


class Fork:
    """As much of `Popen` as the sandbox uses. `streams` are the child's 0, 1 and 2."""

    def __init__(self, lifeline: int, paths: Sequence[Path], streams: Sequence[IO[bytes]]) -> None:
        self.returncode: int | None = None
        self._pid = os.fork()
        if not self._pid:
            _become_child(lifeline, list(paths), streams)

    def wait(self) -> int:
        if self.returncode is None:
            self.returncode = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        return self.returncode

    def kill(self) -> None:
        if self.returncode is None:
            os.kill(self._pid, signal.SIGKILL)


def _become_child(lifeline: int, paths: list[Path], streams: Sequence[IO[bytes]]) -> NoReturn:
    """Never returns into the parent's code, and keeps none of its files."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        # Copied first, since a parent with a closed stream has given its number to another file.
        lifeline, *copies = (
            fcntl.fcntl(one, fcntl.F_DUPFD, 3) for one in (lifeline, *(x.fileno() for x in streams))
        )
        for number, copy in enumerate(copies):
            os.dup2(copy, number)
        os.closerange(3, lifeline)
        os.closerange(lifeline + 1, max(int(one.name) for one in _FILES.iterdir()) + 1)
        sys.stdin, sys.stdout, sys.stderr = open(0), open(1, "w"), open(2, "w", buffering=1)  # noqa: SIM115
        serve(lifeline, paths)
    except BaseException:
        traceback.print_exc()
    finally:
        os._exit(1)
