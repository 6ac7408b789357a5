"""Each case runs in a new interpreter, since this one has threads and so would not fork."""

import subprocess
import sys

import pytest

from tests.pdfs import numbered_pdf

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

SCRIPT = """
import os, sys, threading, time
from pathlib import Path
from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading import forks, sandbox
from pergamum.reading.pdf import tasks

tasks.probe = lambda paths, limits: {task}
secret = open(sys.argv[1])
{before}
try:
    with forks.forking():
        print(sandbox.run("pdf.tasks:probe", [], ReadingLimits({limits})).decode())
except Unreadable as error:
    print(error.reason)
"""


@pytest.fixture
def outcome(saved):
    """The task exists only in the parent's memory, so only a fork can run it."""

    def outcome(task, limits="", before=""):
        script = SCRIPT.format(task=task, limits=limits, before=before)
        command = [sys.executable, "-c", script, saved(numbered_pdf())]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip()

    return outcome


@pytest.mark.parametrize(
    ("task", "limits", "reason"),
    [
        ("bytes(2**30)", "memory_bytes=2**29", "reader_out_of_memory"),
        ("time.sleep(600)", "seconds=0.2", "reader_timeout"),
        ("os.abort()", "", "reader_crashed"),
        ("1 / 0", "", "reader_crashed"),
    ],
)
def test_a_fork_has_the_caps_of_any_child_and_dies_alone(outcome, task, limits, reason):
    assert outcome(task, limits) == reason


def test_a_fork_keeps_none_of_its_parents_files(outcome):
    assert outcome("b'%d' % os.path.exists(f'/proc/self/fd/{secret.fileno()}')") == "0"


def test_a_parent_with_another_thread_starts_a_new_interpreter(outcome):
    thread = "threading.Thread(target=time.sleep, args=(600,), daemon=True).start()"
    assert outcome("b'forked'") == "forked"
    assert outcome("b'forked'", before=thread) == "reader_crashed"
