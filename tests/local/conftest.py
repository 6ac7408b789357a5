import os
import signal
from pathlib import Path

import pytest

from pergamum.local.home import Home
from pergamum.local.processes import wait_for
from pergamum.local.stack import Stack
from pergamum.settings import Settings


@pytest.fixture(scope="session")
def settings_for():
    """Settings that take nothing from the environment but the cache of programs."""

    def build(home: Path, **changes) -> Settings:
        defaults = Settings.model_construct(home=home, cache=Settings().cache)
        return Settings(**(dict(defaults) | changes))

    return build


@pytest.fixture
def new_stack(settings_for, tmp_path):
    stacks = []

    def build(home: Path = tmp_path / "home", **changes) -> Stack:
        stacks.append(Stack(settings_for(home, **changes)))
        return stacks[-1]

    yield build
    for stack in reversed(stacks):
        stack.down()


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    # A private parent, as root's home is, and a name that a shell or a URL would split.
    # The path is also far longer than that of a Unix socket may be.
    parent = tmp_path_factory.mktemp("private")
    parent.chmod(0o700)
    return Home(parent / ("long" * 50) / "Zoë's home?100%#")


@pytest.fixture(scope="module")
def module_stack(settings_for, home):
    stack = Stack(settings_for(home.path))
    yield stack
    stack.destroy()


@pytest.fixture
def kill(home):
    def kill_process(name: str) -> None:
        process = home.read().processes[name]
        os.kill(process.pid, signal.SIGKILL)
        assert wait_for(lambda: not process.alive(), 60)

    return kill_process
