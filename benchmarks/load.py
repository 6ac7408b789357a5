"""Twenty curators at work in a tenant of 10,000 cases."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import median, quantiles
from types import SimpleNamespace

import httpx
from sqlalchemy import text

from benchmarks.checks import Bench, Row
from benchmarks.copies import copy_case
from benchmarks.stacks import temporary_stack
from pergamum.db.connection import connect
from pergamum.services.runtime import Runtime
from tests.pdfs import numbered_pdf
from tests.tenants import CURATOR, Tenant, ok

CURATORS, CLOSED, OPEN, SECONDS, PAUSE_SECONDS, TARGET_MS = 20, 9000, 1000, 60, 3, 150
Times = dict[str, list[float]]


def load(_: Bench) -> Iterator[Row]:
    """20 curators on 10,000 cases, beside one curator on two"""
    with temporary_stack() as stack:
        stack.up()
        settings = stack.connection()
        tenant = Tenant(SimpleNamespace(runtime=Runtime.open(settings), url=settings.api_url))
        closed = tenant.walk(tenant.submit(numbered_pdf("Site Rules"), "tenant-document"))
        waiting, owner = tenant.submit(), connect(settings.database_owner_url)
        names = [tenant.add_actor(f"curator{number}") for number in range(CURATORS)]
        alone: Times = defaultdict(list)
        for _again in range(10):
            _timed(alone, "board", partial(tenant.get, "board"))
            _timed(
                alone, "workbench", partial(tenant.get, f"ingest-cases/{waiting.case_id}/workbench")
            )
        with owner.begin() as connection:
            copy_case(connection, closed.case_id, CLOSED - 1)
            copy_case(connection, waiting.case_id, OPEN - 1)
        with owner.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
            connection.execute(text("VACUUM ANALYZE"))
            connection.execute(text("CHECKPOINT"))
        cases = [one["case_id"] for one in tenant.items("ingest-cases", status="in_review")]
        total, times = ok(tenant.get("board", CURATOR))["tallies"]["cases"], defaultdict(list)
        with ThreadPoolExecutor(CURATORS) as pool:
            work = partial(_curate, tenant, times, time.monotonic() + SECONDS)
            list(pool.map(work, names, (cases[n::CURATORS] for n in range(CURATORS))))
    yield Row(f"ms, on {total:,} cases", "p95", "Target", None, "Median", "Alone")
    for name, taken in times.items():
        p95, few = quantiles(taken, n=20)[-1], f"{median(alone[name]):.0f}" if alone[name] else ""
        target = f"< {TARGET_MS}", p95 < TARGET_MS
        yield Row(f"{name}, {len(taken)} times", f"{p95:.0f}", *target, f"{median(taken):.0f}", few)


def _curate(tenant: Tenant, times: Times, until: float, name: str, cases: list[str]) -> None:
    """Looks at the board, opens a case, and decides three of its proposals, pausing before each."""
    dice = random.Random(name)

    def do(what: str, request: Callable[[], httpx.Response]) -> dict:
        time.sleep(dice.uniform(0, 2 * PAUSE_SECONDS))
        return _timed(times, what, request)

    for case_id in cases:
        if time.monotonic() > until:
            return
        do("board", partial(tenant.get, "board", name))
        do("workbench", partial(tenant.get, f"ingest-cases/{case_id}/workbench", name))
        undecided = tenant.items(
            f"ingest-cases/{case_id}/proposals", name, status="awaiting_review"
        )
        for one in [x for x in undecided if x["recommended_action"] == "accept"][:3]:
            path = f"proposals/{one['proposal_id']}/accept"
            do("decision", partial(tenant.post, path, name, one["version"]))


def _timed(times: Times, what: str, request: Callable[[], httpx.Response]) -> dict:
    start = time.perf_counter()
    reply = request()
    times[what].append(1000 * (time.perf_counter() - start))
    return ok(reply)
