"""The whole stack. The tests share one home, and each starts what it needs."""

import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import psycopg
import pytest

from pergamum.domain.errors import Unavailable
from pergamum.local.doctor import examine_installation
from pergamum.local.ports import LOOPBACK
from pergamum.local.stack import PROCESSES, Stack


@pytest.fixture
def before(module_stack):
    return module_stack.up()


def healthy(status) -> bool:
    return status.running and httpx.get(f"{status.api_url}/healthz", trust_env=False).is_success


def test_two_ups_at_once_start_each_process_once(settings_for, home, module_stack):
    module_stack.down()
    said = []
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(lambda _: Stack(settings_for(home.path)).up(said.append), range(2))

    assert first == second
    assert healthy(first)
    assert len([line for line in said if line.startswith("Starting")]) == len(PROCESSES)


def test_a_later_command_finds_the_running_stack(before, settings_for, home):
    later = Stack(settings_for(home.path))

    assert later.status() == before
    assert all(psutil.pid_exists(before.processes[name]) for name in PROCESSES)
    assert later.connection().api_url == before.api_url


def test_everything_listens_on_loopback_only(before):
    sockets = [one for one in psutil.net_connections() if one.status == psutil.CONN_LISTEN]
    ours = {one.laddr.ip for one in sockets if one.pid in before.processes.values()}

    assert ours == {LOOPBACK}


@pytest.mark.parametrize("name", PROCESSES)
def test_up_replaces_a_killed_process_and_no_other(before, module_stack, kill, name):
    kill(name)
    crashed = module_stack.status()
    after = module_stack.up()

    assert (crashed.running, crashed.processes[name]) == (False, None)
    assert healthy(after)
    assert [one for one in PROCESSES if after.processes[one] != before.processes[one]] == [name]
    assert after.api_url == before.api_url


@pytest.mark.parametrize("server", ["postgres", "temporal"])
def test_the_application_follows_a_server_that_moves(before, module_stack, home, kill, server):
    kill(server)
    with socket.create_server((LOOPBACK, port := home.read().ports[server])):
        after = module_stack.up()

    assert healthy(after)
    assert home.read().ports[server] != port
    assert after.processes["worker"] != before.processes["worker"]


def test_external_servers_need_no_superuser_and_replace_the_embedded_ones(new_stack, tmp_path):
    servers = new_stack(home=tmp_path / "elsewhere").start_servers()
    superuser = servers.database_owner_url.get_secret_value()
    with psycopg.connect(superuser, autocommit=True) as connection:
        connection.execute("CREATE ROLE keeper LOGIN CREATEROLE PASSWORD 'kept'")
        connection.execute("ALTER DATABASE zayaz OWNER TO keeper")
        connection.execute("CREATE EXTENSION vector")

    status = new_stack(
        database_url=servers.database_url,
        database_owner_url=f"postgresql://keeper:kept@{superuser.partition('@')[2]}",
        temporal_address=servers.temporal_address,
    ).up()

    assert healthy(status)
    assert [name for name, pid in status.processes.items() if pid] == ["worker", "api"]


@pytest.mark.parametrize("name", ["worker", "postgres"])
def test_the_doctor_names_a_process_that_has_died(before, settings_for, home, kill, name):
    kill(name)
    found = {one.check: one for one in examine_installation(settings_for(home.path))}
    assert found["stack"].detail == f"Not running: {name}. Run `pergamum up`."
    assert "disk" in found


def test_a_taken_api_port_is_named(before, module_stack, settings_for, home, kill):
    kill("api")
    with socket.create_server((LOOPBACK, 0)) as taken:
        stack = Stack(settings_for(home.path, api_port=taken.getsockname()[1]))
        with pytest.raises(Unavailable, match="change PERGAMUM_API_PORT"):
            stack.up()


def test_down_stops_everything(before, module_stack):
    module_stack.down()

    status = module_stack.status()
    assert (status.running, status.api_url, status.temporal_ui_url) == (False, None, None)
    assert not [pid for pid in before.processes.values() if psutil.pid_exists(pid)]
