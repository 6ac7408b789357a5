import os
from datetime import timedelta
from pathlib import Path

import pytest
import structlog

from pergamum.local.stack import Stack
from pergamum.settings import Settings
from tests.commands import Command
from tests.system import installed
from tests.tenants import Tenant

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"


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


@pytest.fixture(scope="session")
def corpus():
    if not CORPUS.is_dir():
        reason = "the corpus is not at ../shared/corpus"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return CORPUS


@pytest.fixture(scope="session")
def system(tmp_path_factory):
    limits = {"max_upload_bytes": 2 * 1024**2, "max_attachment_bytes": 1024**2}
    with installed(tmp_path_factory.mktemp("system"), oidc_private=True, **limits) as system:
        yield system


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
