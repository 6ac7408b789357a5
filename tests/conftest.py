import gc
import os
import sys
from datetime import timedelta
from pathlib import Path

import pytest
import structlog

from pergamum.local.stack import Stack
from pergamum.settings import Settings
from tests.commands import Command
from tests.shortcut import taking_shortcuts
from tests.system import installed
from tests.tenants import Tenant

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
# Long tests come first and quick ones last, so that no worker is left to finish alone.
_FIRST = ("workflows", "cli", "local", "operations", "upgrades", "access", "web")
_LAST = ("adapters", "agents", "api", "db", "domain", "reading")


def pytest_addoption(parser):
    parser.addoption(
        "--record-histories",
        action="store_true",
        help="Save the workflow histories that tests/workflows/histories does not have yet.",
    )


def pytest_configure():
    structlog.configure(logger_factory=structlog.stdlib.LoggerFactory())
    # A developer's own services and token must never be the ones that the tests use.
    for name in [name for name in os.environ if name.upper().startswith("PERGAMUM_")]:
        if name != "PERGAMUM_CACHE":
            del os.environ[name]
    _keep_to_one_core()
    gc.set_threshold(200_000)  # collecting the tests makes objects that live to the end


def pytest_collection_modifyitems(config, items):
    def turn(item):
        folder = item.path.relative_to(config.rootpath).parts[1]
        return (folder in _LAST) - (folder in _FIRST)

    items.sort(key=turn)


def _keep_to_one_core():
    """Where pytest's workers outnumber the cores, each stays on one, with all that it starts.

    They and their servers wake each other thousands of times a second. Doing so on one core, and
    without pre-emption, gets a sixth more done.
    """
    if (name := os.environ.get("PYTEST_XDIST_WORKER")) and sys.platform == "linux":
        cores = sorted(os.sched_getaffinity(0))
        if int(os.environ["PYTEST_XDIST_WORKER_COUNT"]) >= 2 * len(cores):
            os.sched_setaffinity(0, {cores[int(name.removeprefix("gw")) % len(cores)]})
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        reason = "the corpus is not at ../shared/corpus"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return CORPUS


@pytest.fixture(scope="session")
def system(tmp_path_factory):
    limits = {"max_upload_bytes": 2 * 1024**2, "max_attachment_bytes": 1024**2}
    home = tmp_path_factory.mktemp("system")
    with installed(home, oidc_private=True, **limits) as system, taking_shortcuts(system):
        yield system


@pytest.fixture
def whole_road(monkeypatch):
    """For tests of the worker and of what it tells: it runs every step, and hears every event."""
    monkeypatch.setattr(Tenant, "takes_shortcuts", False)


@pytest.fixture
def tenant(system):
    yield Tenant(system)
    system.time_ahead = timedelta()


@pytest.fixture
def own_home(tmp_path):
    """The `pergamum` command on a whole stack of its own."""
    command = Command(tmp_path / "home")
    yield command
    Stack(Settings(home=command.home)).destroy()


@pytest.fixture(scope="session")
def admitted(system):
    """A tenant with one admitted regulatory draft. Tests leave both as they find them."""
    tenant = Tenant(system)
    return tenant, tenant.walk(tenant.submit())
