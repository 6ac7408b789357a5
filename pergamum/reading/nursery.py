"""A process that has imported a task's module, and starts each child as a copy of itself.

Imports cost more than reading a short document. A nursery is told only paths, so no child finds
anything of another's file in its memory.
"""

import os
import signal
import socket
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import IO

from pergamum.reading.forks import forking, start

_KEPT = 2  # for each module; each holds 40 to 80 MB
_IDLE: dict[str, list["_Nursery"]] = defaultdict(list)
os.register_at_fork(after_in_child=_IDLE.clear)


class _Nursery:
    def __init__(self, module: str) -> None:
        self.socket, theirs = socket.socketpair()
        program = [sys.executable, "-P", "-m", __name__, module, str(theirs.fileno())]
        with theirs:
            self.process = subprocess.Popen(
                program,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                pass_fds=(theirs.fileno(),),
            )
        self.line = Connection(os.dup(self.socket.fileno()))

    def close(self) -> None:
        self.line.close()
        self.socket.close()
        self.process.wait()


class Nursling:
    """As much of `Popen` as the sandbox uses. `streams` are the child's 0, 1 and 2."""

    def __init__(
        self, module: str, lifeline: int, paths: Sequence[Path], streams: Sequence[IO[bytes]]
    ) -> None:
        self.returncode: int | None = None
        self._module, self._nursery = module, _idle(module) or _Nursery(module)
        with suppress(ConnectionError):  # `wait` tells of it
            socket.send_fds(
                self._nursery.socket, [b"."], [lifeline, *(x.fileno() for x in streams)]
            )
            self._nursery.line.send((list(paths), dict(os.environ)))

    def wait(self) -> int:
        return self._end(kill=False)

    def kill(self) -> None:
        self._end(kill=True)

    def _end(self, *, kill: bool) -> int:
        if self.returncode is None:
            self.returncode, is_sound = -signal.SIGKILL, False
            try:
                with suppress(ConnectionError, EOFError):
                    self._nursery.line.send(kill)
                    self.returncode, is_sound = self._nursery.line.recv(), True
            finally:
                if is_sound and len(_IDLE[self._module]) < _KEPT:
                    _IDLE[self._module].append(self._nursery)
                else:
                    self._nursery.close()
        return self.returncode


def _idle(module: str) -> _Nursery | None:
    with suppress(IndexError):
        while (nursery := _IDLE[module].pop()).process.poll() is not None:
            nursery.close()
        return nursery
    return None


def _serve(parent: socket.socket) -> None:
    """One child at a time, until the parent has gone. It takes the last child with it."""
    line = Connection(os.dup(parent.fileno()))
    while files := socket.recv_fds(parent, 1, 4)[1]:
        paths, environment = line.recv()
        os.environ.clear()
        os.environ.update(environment)
        with ExitStack() as held:
            lifeline, *streams = (held.enter_context(os.fdopen(one, "rb", 0)) for one in files)
            child = start(lifeline.fileno(), paths, streams)
        try:
            if line.recv():
                child.kill()
            line.send(child.wait())
        finally:
            child.kill()


if __name__ == "__main__":
    with suppress(Exception):  # the child meets the same error, and reports it
        import_module(f"pergamum.reading.{sys.argv[1]}")
    with forking(), suppress(ConnectionError, EOFError):
        _serve(socket.socket(fileno=int(sys.argv[2])))
    os._exit(0)
