"""PersonGraph's lookup as a memory grows, as the application's role under row level security."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from uuid import UUID

from sqlalchemy import Engine, select, text

from benchmarks.checks import Bench, Row
from benchmarks.stacks import temporary_stack
from pergamum.client.http import route
from pergamum.db import tables as t
from pergamum.db.connection import connect
from pergamum.domain.actors import Role
from pergamum.domain.gator.people import slug_of
from pergamum.domain.wire.gator.control import GatorProfileView
from pergamum.local.demo import establish_demo
from pergamum.services.canonical.writer import writing
from pergamum.services.gator.enrichment import PERSONS
from pergamum.services.gator.owner import Owner, working
from pergamum.services.gator.person_files import look_up
from pergamum.services.runtime import Runtime

SMALL, LARGE, BATCH, RUNS, SCANS = 10_000, 100_000, 200, 41, 3
Lookup = Callable[[Owner, Sequence[str]], dict[str, list[UUID]]]
_GROW = text("""
WITH made AS (
    INSERT INTO pp.gator_point (id, version, kind, tag, subject_key, subject, attribute, value,
        text, provenance, standing, valid_from)
    SELECT uuidv7(), 1, 'person', 'entity', 'person ' || n, 'Person ' || n, '', '',
        'Person ' || n, 'inferred', 'active', now()
    FROM generate_series(CAST(:first AS int), CAST(:last AS int)) n ORDER BY md5(n::text)
    RETURNING subject_key, subject
)
INSERT INTO pp.gator_person_name (id, key, name, slug)
SELECT uuidv7(), subject_key, subject, replace(subject_key, ' ', '-') FROM made
""")


def identities(_: Bench) -> Iterator[Row]:
    """Gator: looking up a batch of 200 names among 10,000 and 100,000 Points"""
    with temporary_stack() as stack:
        stack.up()
        settings = stack.connection()
        client = establish_demo(settings).client(Role.KNOWLEDGE_CURATOR)
        client.get(route("gator", "profile"), GatorProfileView)  # founds the scope
        runtime, database = Runtime.open(settings), connect(settings.database_owner_url)
        with database.connect() as connection:
            scope_id = connection.scalars(select(t.Memory.scope_id)).all()[0]
        yield Row("", "Pergamum", "Target", None, "A scan")
        costs = []
        for had, size in ((0, SMALL), (SMALL, LARGE)):
            _grow(runtime, database, scope_id, had, size)
            with working(runtime, scope_id) as owner:
                ours, found = _timed(owner, _indexed, size, RUNS)
                theirs, scanned = _timed(owner, _scan, size, SCANS)
            costs.append((ours, theirs))
            yield Row(f"{size:,} Points, median ms", f"{ours:.1f}", "", None, f"{theirs:.0f}")
            agree = found[:SCANS] == scanned and all(scanned)
            yield Row("  the same results as the scan", "yes" if agree else "no", "yes", agree)
        ours, theirs = (large / small for small, large in zip(*costs, strict=True))
        yield Row("the larger over the smaller", f"{ours:.2f}", "< 2", ours < 2, f"{theirs:.1f}")
        runtime.engine.dispose()
        database.dispose()


def _grow(runtime: Runtime, database: Engine, scope_id: UUID, had: int, size: int) -> None:
    with working(runtime, scope_id) as owner, writing(owner):
        owner.session.execute(_GROW, {"first": had + 1, "last": size})
    with database.connect().execution_options(isolation_level="AUTOCOMMIT") as connection:
        connection.exec_driver_sql("VACUUM ANALYZE")


def _timed(
    owner: Owner, lookup: Lookup, size: int, runs: int
) -> tuple[float, list[dict[str, list[UUID]]]]:
    """Each run asks for other names, of which about one in ten is unknown."""
    chance, times, results = random.Random(size), [], []
    for _ in range(runs):
        names = [f"PERSON {n}" for n in chance.sample(range(1, size + size // 10), BATCH)]
        start = time.perf_counter()
        results.append(lookup(owner, names))
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times), results


def _indexed(owner: Owner, names: Sequence[str]) -> dict[str, list[UUID]]:
    return {name: [point.id for point in file] for name, file in look_up(owner, names).items()}


def _scan(owner: Owner, names: Sequence[str]) -> dict[str, list[UUID]]:
    """Once for the whole batch, and of two columns only."""
    files = defaultdict(list)
    for key, point_id in owner.session.execute(
        PERSONS.with_only_columns(t.Point.subject_key, t.Point.id)
    ):
        files[slug_of(key)].append(point_id)
    return {name: file for name in names if (file := files.get(slug_of(name)))}
