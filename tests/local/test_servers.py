"""The embedded PostgreSQL and Temporal. The tests share one home, and each starts what it needs."""

import socket
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from uuid import uuid4

import httpx
import psutil
import psycopg
import pytest
from temporalio.api.workflowservice.v1 import DescribeNamespaceRequest
from temporalio.client import Client, WorkflowExecutionStatus

from pergamum.local.ports import LOOPBACK, is_listening
from pergamum.local.processes import wait_for
from pergamum.local.stack import Stack


@pytest.fixture
def servers(module_stack):
    return module_stack.start_servers()


def query(url, statement):
    with psycopg.connect(url.get_secret_value()) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchone() if cursor.description else None


def test_commands_that_start_together_share_one_set_of_servers(settings_for, home, module_stack):
    module_stack.destroy()
    said = []
    with ThreadPoolExecutor(3) as pool:
        stacks = [Stack(settings_for(home.path)) for _ in range(3)]
        first, *others = pool.map(lambda stack: stack.start_servers(said.append), stacks)

    assert others == [first, first]
    assert said.count("Starting PostgreSQL") == said.count("Starting Temporal") == 1


def test_postgresql_has_pgvector(servers):
    query(servers.database_owner_url, "CREATE EXTENSION IF NOT EXISTS vector")

    assert query(servers.database_url, "SELECT '[0,3]'::vector <-> '[4,0]'") == (5,)


def test_the_login_cannot_bypass_row_level_security(servers):
    powers = "SELECT rolsuper, rolbypassrls FROM pg_roles WHERE rolname = current_user"

    assert query(servers.database_url, powers) == (False, False)


def test_postgresql_refuses_a_wrong_password(servers):
    with pytest.raises(psycopg.OperationalError, match="password authentication failed"):
        psycopg.connect(servers.database_owner_url.get_secret_value(), password="wrong")


def test_text_search_splits_words_at_curly_quotes_and_dashes(servers):
    words = "SELECT tsvector_to_array(to_tsvector('simple', '“Énergie”—scope'))"

    assert query(servers.database_url, words) == (["scope", "énergie"],)


def test_only_the_user_can_read_the_passwords(servers, home):
    assert stat.S_IMODE((home.path / "stack.json").stat().st_mode) == 0o600
    assert stat.S_IMODE(home.path.stat().st_mode) == 0o700


def test_temporal_serves_its_ui(servers):
    listed = httpx.get(f"{servers.temporal_ui_url}/api/v1/namespaces", trust_env=False)

    assert "default" in {one["namespaceInfo"]["name"] for one in listed.json()["namespaces"]}


async def test_temporal_keeps_closed_histories_for_decades(servers):
    client = await Client.connect(servers.temporal_address)
    request = DescribeNamespaceRequest(namespace=servers.temporal_namespace)
    namespace = await client.workflow_service.describe_namespace(request)

    assert namespace.config.workflow_execution_retention_ttl.ToTimedelta().days > 30 * 365


@pytest.mark.parametrize("ending", ["down", "kill"])
async def test_rows_and_histories_outlive_the_servers(servers, module_stack, kill, ending):
    name = f"kept_{uuid4().hex}"
    query(servers.database_owner_url, f"CREATE TABLE {name} AS SELECT 7")
    client = await Client.connect(servers.temporal_address)
    await (await client.start_workflow("Kept", id=name, task_queue=name)).terminate()

    if ending == "down":
        module_stack.down()
    else:
        kill("postgres")
        kill("temporal")
    assert not any(module_stack.status().processes.values())
    again = module_stack.start_servers()

    assert query(again.database_owner_url, f"TABLE {name}") == (7,)
    client = await Client.connect(again.temporal_address)
    run = await client.get_workflow_handle(name).describe()
    assert run.status == WorkflowExecutionStatus.TERMINATED


async def test_servers_whose_ports_were_taken_move_with_their_data(servers, module_stack, home):
    name = f"moved_{uuid4().hex}"
    client = await Client.connect(servers.temporal_address)
    await client.start_workflow("Moved", id=name, task_queue=name)
    module_stack.down()

    taken = set(home.read().ports.values())
    with ExitStack() as strangers:
        for port in taken:
            strangers.enter_context(socket.create_server((LOOPBACK, port)))
        moved = module_stack.start_servers()

    assert taken.isdisjoint(home.read().ports.values())
    assert query(moved.database_url, "SELECT 1") == (1,)
    client = await Client.connect(moved.temporal_address)
    await client.get_workflow_handle(name).signal("hello")
    await client.get_workflow_handle(name).terminate()


def test_a_server_killed_during_a_long_query_starts_again(servers, module_stack, kill):
    with closing(psycopg.connect(servers.database_url.get_secret_value())) as busy:
        busy.pgconn.send_query(b"DO $$ BEGIN LOOP END LOOP; END $$")
        active = f"SELECT state FROM pg_stat_activity WHERE pid = {busy.info.backend_pid}"
        assert wait_for(lambda: query(servers.database_url, active) == ("active",), 60)
        kill("postgres")

        assert query(module_stack.start_servers().database_url, "SELECT 1") == (1,)


def test_down_ends_every_process_though_a_client_is_connected(servers, module_stack, home):
    with psycopg.connect(servers.database_url.get_secret_value(), autocommit=True):
        parents = [psutil.Process(pid) for pid in module_stack.status().processes.values() if pid]
        children = [child for parent in parents for child in parent.children(recursive=True)]
        module_stack.down()

    assert not [process for process in parents + children if process.is_running()]
    assert not any(map(is_listening, home.read().ports.values()))


def test_destroy_deletes_the_stack_and_nothing_else(servers, module_stack, home):
    (home.path / "notes.txt").write_text("mine")

    module_stack.destroy()

    assert [path.name for path in home.path.iterdir()] == ["notes.txt"]
