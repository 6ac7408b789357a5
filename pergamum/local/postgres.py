"""The embedded PostgreSQL server."""

import os
import pwd
import shutil
import signal
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg
from psycopg import sql

from pergamum.domain.errors import Unavailable
from pergamum.local.home import Home, State
from pergamum.local.ports import LOOPBACK
from pergamum.local.processes import Command, await_ready, wait_for

DATABASE = "zayaz"
OWNER = "postgres"
LOGIN = "pergamum"

_ENVIRONMENT = {"PATH": os.defpath, "LC_ALL": "C", "TZ": "UTC"}
# Under plain C, text search takes curly quotes and dashes for letters.
_CHARACTER_CLASSES = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"


def owner_url(state: State, database: str = DATABASE) -> str:
    return _url(state, OWNER, state.owner_password, database)


def login_url(state: State) -> str:
    return _url(state, LOGIN, state.login_password, DATABASE)


def start(home: Home, state: State, programs: Path) -> None:
    data = home.path / "postgres"
    if not data.exists():
        _create_cluster(home, state, programs, data)
    options = {
        "port": state.claim_port("postgres"),
        "listen_addresses": LOOPBACK,
        "unix_socket_directories": "",
        "max_connections": 200,
        "jit": "off",
    }
    environment = dict(_ENVIRONMENT)
    if (data / "postmaster.pid").exists() and "postgres" in state.processes:
        end_orphans(home)
        # PostgreSQL takes a zombie or a stranger with the old pid for a live server. This excuses
        # that one pid, and keeps its check that no process still uses the old shared memory.
        environment["PG_GRANDPARENT_PID"] = _locking_pid(data)
    arguments = [f"--{name}={value}" for name, value in options.items()]
    command = _command(programs / "postgres", data, arguments, environment)
    home.launch(state, "postgres", command)


def prepare(home: Home, state: State) -> None:
    """Waits for the server, and creates the database and the login unless they are there."""
    url = owner_url(state, "postgres")

    def answers() -> bool:
        ping = psycopg.pq.PGconn.ping(f"{url}?connect_timeout=2".encode())
        return ping == psycopg.pq.Ping.OK

    await_ready("postgres", state.processes["postgres"], answers, home.log("postgres"))
    try:
        with psycopg.connect(url, autocommit=True, connect_timeout=10) as connection:
            if not connection.execute("SELECT FROM pg_roles WHERE rolname = %s", [LOGIN]).rowcount:
                role = sql.SQL("CREATE ROLE {} LOGIN NOINHERIT PASSWORD {}")
                connection.execute(role.format(sql.Identifier(LOGIN), state.login_password))
            known = connection.execute("SELECT FROM pg_database WHERE datname = %s", [DATABASE])
            if not known.rowcount:
                connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(DATABASE)))
    except psycopg.Error as error:
        cause = str(error).splitlines()[0]
        raise Unavailable(f"The embedded database cannot be used: {cause}") from error


def end_orphans(home: Home) -> None:
    """Ends this home's backends that were too busy to notice that their server was killed."""
    data = str((home.path / "postgres").resolve())
    orphans = [p for p in psutil.process_iter() if _is_backend(p, data)]
    for orphan in orphans:
        with suppress(psutil.Error):
            orphan.send_signal(signal.SIGQUIT)
    wait_for(lambda: not any(_is_backend(orphan, data) for orphan in orphans), 10)


def _is_backend(process: psutil.Process, data: str) -> bool:
    try:
        return process.name() == "postgres" and process.cwd() == data
    except psutil.Error:
        return False


def _locking_pid(data: Path) -> str:
    return (data / "postmaster.pid").read_text().partition("\n")[0].lstrip("-")


def _url(state: State, user: str, password: str, database: str) -> str:
    return f"postgresql://{user}:{password}@{LOOPBACK}:{state.ports['postgres']}/{database}"


def _create_cluster(home: Home, state: State, programs: Path, data: Path) -> None:
    """Builds it aside, so that an interrupted first start leaves no half of a cluster."""
    shutil.rmtree(home.path / "postgres.new", ignore_errors=True)
    draft = home.folder("postgres.new")
    options = [f"--username={OWNER}", "--pwfile=/dev/stdin", "--auth=scram-sha-256"]
    options += ["--encoding=UTF8", "--locale=C", "--locale-provider=builtin"]
    options += ["--builtin-locale=C.UTF-8", f"--lc-ctype={_CHARACTER_CLASSES}"]
    initdb = _command(programs / "initdb", draft, options, _ENVIRONMENT)
    log = home.log("postgres")
    with tempfile.TemporaryFile("w+") as password:
        print(state.owner_password, file=password, flush=True)
        password.seek(0)
        if account := initdb.account:
            os.chown(draft, account.pw_uid, account.pw_gid)
            os.fchown(password.fileno(), account.pw_uid, account.pw_gid)
        try:
            failed = initdb.spawn(log, stdin=password.fileno()).wait()
        except PermissionError as error:
            raise Unavailable(
                f"PostgreSQL's user may not run the programs in {programs}: "
                "set PERGAMUM_CACHE to a folder that every user can read."
            ) from error
    if failed:
        raise Unavailable(f"The embedded database could not be created: see {log}")
    draft.rename(data)


def _command(program: Path, data: Path, options: list[str], environment: dict[str, str]) -> Command:
    # PostgreSQL refuses root, and `nobody` cannot walk a path through root's private folders.
    # So it starts inside its data folder, and knows that folder by a name that needs no walk.
    account = pwd.getpwnam("nobody") if os.geteuid() == 0 else None
    name = "/proc/self/cwd" if account and sys.platform == "linux" else data
    return Command([program, "-D", name, *options], environment, data, account)
