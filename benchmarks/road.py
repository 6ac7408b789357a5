"""How long documents take on their way through the whole stack, with one worker."""

import sqlite3
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path
from threading import Event

import psutil
import pypdfium2 as pdfium
from sqlalchemy import func, select

from benchmarks.checks import DRAFT, JOURNAL, Bench, Row
from benchmarks.converters import liteparse, opendataloader
from benchmarks.measuring import measure
from benchmarks.stacks import advance, temporary_stack
from pergamum.client.cases import await_worker
from pergamum.db.connection import connect
from pergamum.domain.actors import Role
from pergamum.domain.wire.cases import CaseView
from pergamum.local.demo import Cast, establish_cast, submit_or_resume
from pergamum.local.sample import SAMPLE_PDF
from pergamum.local.stack import Stack


def draft_road(bench: Bench) -> Iterator[Row]:
    """The EFRAG draft from upload to admission (the peers only convert it), and a warm start"""
    source = bench.corpus / DRAFT
    peers = [f"{x(source, bench.folder).cost.seconds:.1f}" for x in (opendataloader, liteparse)]
    with temporary_stack() as stack:
        stack.up()
        _walk(_tenant(stack, "warm"), SAMPLE_PDF)
        cast, before = _tenant(stack, "draft"), _used(stack)
        first, whole = _walk(cast, source)
        used = {name: amount - before[name] for name, amount in _used(stack).items()}
        stack.down()
        warm = _started(stack, bench.folder)
    yield Row("seconds to the first review task", f"{first:.1f}", "< 5", first < 5)
    yield Row("seconds to admission", f"{whole:.1f}", "< 45", whole < 45, *peers)
    yield Row("seconds for a warm `pergamum up`", f"{warm:.1f}", "< 10", warm < 10)
    yield Row(f"What its {len(pdfium.PdfDocument(source))} pages cost", "")
    yield from (Row(f"  {name}", f"{amount:.1f}") for name, amount in used.items())


def long_road(bench: Bench) -> Iterator[Row]:
    """1,420 pages to admission, a tenth of them, and the sample behind them"""
    long = bench.repeated(bench.corpus / JOURNAL)
    tenth = pdfium.PdfDocument.new()
    tenth.import_pages(pdfium.PdfDocument(long), list(range(142)))
    tenth.save(short := bench.folder / "tenth.pdf")
    with temporary_stack() as stack, ThreadPoolExecutor(2) as pool:
        pids, done, reading = stack.up().processes, Event(), Event()
        _walk(_tenant(stack, "warm"), SAMPLE_PDF)
        alone, small = (_walk(_tenant(stack, x.stem), x)[1] for x in (SAMPLE_PDF, short))
        peak = pool.submit(_largest_process, [pids["api"], pids["worker"]], done)
        try:
            walking = pool.submit(_walk, _tenant(stack, "long"), long, reading)
            while not (reading.wait(1) or walking.done()):
                pass
            behind, large = _walk(_tenant(stack, "behind"), SAMPLE_PDF)[1], walking.result()[1]
        finally:
            done.set()
    yield Row("seconds for 1,420 pages", f"{large:.0f}", "< 360", large < 360)
    yield Row("MB of the largest process", f"{peak.result():,.0f}", "< 1,500", peak.result() < 1500)
    yield Row(
        f"times as long as 142 ({small:.0f} s)", f"{large / small:.1f}", "≤ 12", large <= 12 * small
    )
    yield Row("seconds for the sample alone", f"{alone:.1f}")
    yield Row("and behind the long one", f"{behind:.1f}", f"< {large / 4:.0f}", behind < large / 4)


def _tenant(stack: Stack, name: str) -> Cast:
    """A new one for each document, which thus succeeds none."""
    settings = stack.connection()
    return Cast(settings.api_url or "", establish_cast(settings, name.lower()))


def _walk(cast: Cast, source: Path, reading: Event | None = None) -> tuple[float, float]:
    """Seconds to the first review task, and to admission."""

    def meanwhile(case: CaseView) -> None:
        if reading and "pages read" in case.waiting_for:
            reading.set()

    client, start = cast.client(Role.SOURCE_SUBMITTER, scripted=True), time.monotonic()
    case = await_worker(client, submit_or_resume(client, source, None).case_id)
    first = time.monotonic() - start
    advance(cast, case, meanwhile=meanwhile)
    return first, time.monotonic() - start


def _used(stack: Stack) -> dict[str, float]:
    settings, used = stack.connection(), {}
    for name, pid in stack.status().processes.items():
        family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
        used[f"CPU seconds: {name}"] = sum(sum(one.cpu_times()[:4]) for one in family)
    engine = connect(settings.database_owner_url)
    with engine.connect() as connection:
        size = connection.scalar(select(func.pg_database_size(func.current_database())))
    engine.dispose()
    with closing(sqlite3.connect(settings.home / "temporal" / "temporal.db")) as temporal:
        pages = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        (histories,) = temporal.execute(pages).fetchone()
    blobs = sum(one.stat().st_size for one in settings.home.glob("blobs/*/*/*/*"))
    stored = {"PostgreSQL": size, "blobs": blobs, "Temporal": histories}
    return used | {f"MB: {name}": amount / 1e6 for name, amount in stored.items()}


def _started(stack: Stack, folder: Path) -> float:
    home = f"PERGAMUM_HOME={stack.as_it_runs().home}"
    return measure(["env", home, sys.executable, "-m", "pergamum", "up"], folder / "up").seconds


def _largest_process(pids: list[int | None], done: Event) -> float:
    peak = 0
    while not done.wait(0.25):
        for parent in map(psutil.Process, pids):
            for process in (parent, *parent.children(recursive=True)):
                with suppress(psutil.Error):
                    peak = max(peak, process.memory_info().rss)
    return peak / 2**20
