import sys

import psutil
import pytest

from pergamum.domain.errors import Unavailable
from pergamum.local.processes import Command, await_ready, wait_for

SLEEP = "import time; print('ready', flush=True); time.sleep(300)"


@pytest.fixture
def log(tmp_path):
    return tmp_path / "child.log"


@pytest.fixture
def start(tmp_path, log):
    started = []

    def run(code):
        started.append(Command([sys.executable, "-c", code], {}, tmp_path).start(log))
        return started[-1]

    yield run
    for process in started:
        process.stop(patience=1)


def test_a_stranger_with_a_remembered_pid_is_left_alone(start):
    stranger = start(SLEEP)
    remembered = stranger.model_copy(update={"started": stranger.started - 60})

    remembered.stop()

    assert not remembered.alive()
    assert stranger.alive()


def test_a_process_that_ignores_the_signal_is_killed(start, log):
    process = start(f"import signal; signal.signal(signal.SIGTERM, signal.SIG_IGN); {SLEEP}")
    await_ready("child", process, lambda: "ready" in log.read_text(), log)

    process.stop(patience=0.2)

    assert wait_for(lambda: not process.alive(), 60)


def test_a_process_that_stops_as_it_starts_is_reported_with_its_last_words(start, log):
    process = start("raise SystemExit('no such bucket')")

    with pytest.raises(Unavailable, match=r"stopped as it started \(no such bucket\).*child\.log"):
        await_ready("child", process, lambda: False, log)


def test_a_process_that_never_answers_is_stopped(start, log):
    process = start(SLEEP)

    with pytest.raises(Unavailable, match="did not answer"):
        await_ready("child", process, lambda: False, log, seconds=0.1)
    assert not psutil.pid_exists(process.pid)
