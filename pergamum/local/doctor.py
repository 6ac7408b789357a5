"""Tries each thing that an installation depends on, and says how to mend what fails."""

import asyncio
import shutil
import time
from collections.abc import Callable, Iterator
from typing import Literal, TypeVar
from uuid import UUID, uuid4

import httpx
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from pergamum.adapters.clamd import Clamd
from pergamum.db.migrate import head
from pergamum.db.workload import read_revision, read_workload
from pergamum.domain.errors import PergamumError, Unavailable
from pergamum.domain.task_queues import Work
from pergamum.domain.wire.common import View
from pergamum.local.pollers import last_polls
from pergamum.local.stack import Stack
from pergamum.services.runtime import Runtime
from pergamum.settings import Settings

Subject = TypeVar("Subject")
_LEAST_FREE_BYTES = 2 * 1024**3
_STALE_SECONDS = 120  # a worker that has nothing to do asks again every minute
_BYPASSES = text(
    "SELECT rolsuper OR rolbypassrls OR pg_has_role((SELECT nspowner FROM pg_namespace"
    " WHERE nspname = 'pp'), 'MEMBER') FROM pg_roles WHERE rolname = session_user"
)


class Diagnosis(View):
    check: str
    verdict: Literal["ok", "warning", "failed"]
    detail: str


class _Warning(Exception):
    pass


def examine_installation(settings: Settings) -> Iterator[Diagnosis]:
    stack = Stack(settings)
    if not settings.database_url or any(stack.status().processes.values()):
        yield _tried("stack", _processes, stack)
    if (running := stack.as_it_runs()).database_url:
        yield from examine(runtime := Runtime.open(running))
        runtime.engine.dispose()
    else:
        yield _tried("disk", _disk, settings)


def examine(runtime: Runtime) -> Iterator[Diagnosis]:
    return (_tried(name, check, runtime) for name, check in _CHECKS.items())


def _tried(name: str, check: Callable[[Subject], str], subject: Subject) -> Diagnosis:
    try:
        return Diagnosis(check=name, verdict="ok", detail=check(subject))
    except _Warning as warning:
        return Diagnosis(check=name, verdict="warning", detail=str(warning))
    except (PergamumError, DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        return Diagnosis(check=name, verdict="failed", detail=cause)


def _processes(stack: Stack) -> str:
    if missing := stack.missing():
        raise Unavailable(f"Not running: {', '.join(missing)}. Run `pergamum up`.")
    return "Each process runs"


def _database(runtime: Runtime) -> str:
    if (found := read_revision(runtime.engine)) != head():
        raise Unavailable(f"It is at revision {found}, not {head()}: run `pergamum migrate`.")
    with runtime.engine.connect() as connection:
        version = connection.scalar(text("SHOW server_version"))
        if connection.scalar(_BYPASSES):
            raise _Warning("PERGAMUM_DATABASE_URL can bypass row level security: use two logins.")
    return f"PostgreSQL {version}, at revision {found}"


def _workers(runtime: Runtime) -> str:
    settings, unserved = runtime.settings, []
    if not settings.temporal_address:
        raise Unavailable("Temporal is not running: run `pergamum up`.")
    for queue in map(settings.queue_of, settings.region_names):
        polls = asyncio.run(last_polls(settings, queue, Work))
        unserved += [x.queue(queue) for x in Work if polls[x] < time.time() - _STALE_SECONDS]
    if unserved:
        raise Unavailable(f"No worker has asked for {', '.join(unserved)} in two minutes.")
    return "Each task queue was asked for work in the last two minutes"


def _api(runtime: Runtime) -> str:
    if not (url := runtime.settings.api_url):
        raise Unavailable("It is not running: run `pergamum up`, or set PERGAMUM_API_URL.")
    try:
        reply = httpx.get(f"{url}/readyz", timeout=15, trust_env=False)
    except (httpx.TransportError, httpx.InvalidURL) as error:
        raise Unavailable(f"{url} does not answer: {error}") from error
    if not reply.is_success:
        raise Unavailable(f"{url}/readyz answers {reply.status_code}.")
    return f"Ready at {url}"


def _blobs(runtime: Runtime) -> str:
    nobody = UUID(int=0)
    for region, store in runtime.blobs.stores.items():
        if store is None:
            raise Unavailable(f"The region {region} has no store: see PERGAMUM_REGIONS.")
        store.get(nobody, digest := store.put(nobody, uuid4().bytes))
        store.delete(nobody, digest)
    return f"Written, read and deleted in {', '.join(runtime.blobs.stores)}"


def _scanner(runtime: Runtime) -> str:
    if address := runtime.settings.clamd_address:
        return Clamd(address, 10).version()
    if runtime.settings.malware_rules:
        return f"YARA rules from {runtime.settings.malware_rules}"
    raise _Warning("The bundled rules are no antivirus: set PERGAMUM_CLAMD_ADDRESS.")


def _disk(settings: Settings) -> str:
    home = settings.home
    free = shutil.disk_usage(next(one for one in (home, *home.parents) if one.exists())).free
    told = f"{free / 1024**3:.1f} GiB free for {home}"
    if free < _LEAST_FREE_BYTES:
        raise _Warning(f"Only {told}")
    return told


def _backlog(runtime: Runtime) -> str:
    load = read_workload(runtime.engine)
    if (age := load.outbox_oldest_seconds) > _STALE_SECONDS:
        raise Unavailable(f"An event has waited {age:,.0f} s for a relay: see the worker's log.")
    if load.dead_letters:
        raise _Warning(f"Dead letters: {load.dead_letters}. See `pergamum dead-letters`.")
    return f"No dead letter, and {load.outbox_events} events in the outbox"


_CHECKS: dict[str, Callable[[Runtime], str]] = {
    "database": _database,
    "workers": _workers,
    "api": _api,
    "blobs": _blobs,
    "scanner": _scanner,
    "disk": lambda runtime: _disk(runtime.settings),
    "backlog": _backlog,
}
