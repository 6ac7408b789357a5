"""Background processes that outlive the command that started them."""

import os
import pwd
import signal
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from pergamum.domain.errors import Unavailable
from pergamum.domain.values import Value


class Process(Value):
    """A pid alone may pass to a stranger. With its start time it names one process."""

    pid: int
    started: float

    def alive(self) -> bool:
        try:
            found = psutil.Process(self.pid)
            # A killed process shows as a zombie while its last threads still hold its ports.
            ended = found.status() == psutil.STATUS_ZOMBIE and found.num_threads() <= 1
            return not ended and abs(_started(found) - self.started) < 0.005
        except psutil.Error:
            return False

    def stop(self, polite: signal.Signals = signal.SIGTERM, patience: float = 15) -> None:
        if not self.alive():
            return
        with suppress(ProcessLookupError):
            os.kill(self.pid, polite)
        wait_for(lambda: not self.alive(), patience)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.pid, signal.SIGKILL)  # itself if it is stuck, and children that it left
        wait_for(lambda: not self.alive(), patience)
        with suppress(ChildProcessError):
            os.waitpid(self.pid, os.WNOHANG)


@dataclass(frozen=True)
class Command:
    arguments: Sequence[str | Path]
    environment: Mapping[str, str]
    folder: Path
    account: pwd.struct_passwd | None = None

    def spawn(self, log: Path, stdin: int = subprocess.DEVNULL) -> subprocess.Popen[bytes]:
        with log.open("ab") as output:
            return subprocess.Popen(
                self.arguments,
                env=self.environment,
                cwd=self.folder,
                stdin=stdin,
                stdout=output,
                stderr=output,
                start_new_session=True,
                user=self.account.pw_uid if self.account else None,
                group=self.account.pw_gid if self.account else None,
                extra_groups=[] if self.account else None,
            )

    def start(self, log: Path) -> Process:
        child = self.spawn(log)
        process = Process(pid=child.pid, started=_started(psutil.Process(child.pid)))
        child.returncode = 0  # it is meant to outlive this handle, which would warn of that
        return process


def await_ready(
    name: str, process: Process, ready: Callable[[], bool], log: Path, seconds: float = 120
) -> None:
    if not wait_for(lambda: not process.alive() or ready(), seconds):
        process.stop()
        raise Unavailable(f"The {name} process did not answer within {seconds:g} s: see {log}")
    if not process.alive():
        raise Unavailable(f"The {name} process stopped as it started{_last_words(log)}: see {log}")


def wait_for(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def _last_words(log: Path) -> str:
    with log.open("rb") as file:
        file.seek(max(0, log.stat().st_size - 4096))
        lines = file.read().decode(errors="replace").strip().splitlines()
    return f" ({lines[-1].strip()[:300]})" if lines else ""


def _started(process: psutil.Process) -> float:
    # Linux reports start times relative to the boot time, which moves when the clock is set.
    return process.create_time() - (psutil.boot_time() if psutil.LINUX else 0)
