"""Opens a long case in the Workbench, and its file in pdf.js's own viewer."""

import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

import psutil
from playwright.sync_api import Browser, sync_playwright

from benchmarks.browsing import Figures, Visit
from benchmarks.checks import JOURNAL, RUNS, Bench, Row
from benchmarks.stacks import advance, submit, temporary_stack
from pergamum.domain.actors import Role
from pergamum.local.demo import establish_demo
from pergamum.local.ports import LOOPBACK
from tests.web.browser import launch

HERE = Path(__file__).parent
PDFJS = HERE.parent / "web/node_modules/pdfjs-dist"
STAGES = {
    "extraction_reconciliation": Role.DOCUMENT_CURATOR,
    "chunk_review": Role.RETRIEVAL_CURATOR,
}
FIRST_PAGE = "ms to the first page"
PAGES, MIDDLE = "[data-pane=source] [data-entry]", "[data-pane=representation]"
TEXT, LIST = f"{MIDDLE} :is(.source-text, [dir=auto])", f"{MIDDLE} [data-entry]"
BROWSER_TARGETS = {
    "ms to the first page": 2000,
    "ms to the middle pane's text": 2000,
    "ms to the review pane": 2000,
    "pages: 95th percentile frame, ms": 34,
    "nodes: 95th percentile frame, ms": 34,
    "chunks: 95th percentile frame, ms": 34,
}


def workbench(bench: Bench) -> Iterator[Row]:
    """A 1,420-page case in Chromium, the median of three visits, beside pdf.js's own viewer"""
    yield Row("", "Pergamum", "Target", None, "pdf.js")
    for stage, ours, theirs in visits(bench.repeated(bench.corpus / JOURNAL), bench.folder, RUNS):
        yield Row(f"At {stage.replace('_', ' ')}", "")
        for measure, value in ours.items():
            most, peer = BROWSER_TARGETS.get(measure), theirs.get(measure)
            target = (f"≤ {most:,}", value <= most) if most else ("", None)
            yield Row(f"  {measure}", f"{value:,.0f}", *target, f"{peer:,.0f}" if peer else "")


def visits(source: Path, folder: Path, runs: int) -> Iterator[tuple[str, Figures, Figures]]:
    """For each stage, our figures and the peer's."""
    with temporary_stack() as stack, peer_site(source, folder) as peer_url:
        stack.up()
        cast = establish_demo(stack.connection())
        case = submit(cast, source)
        for stage, role in STAGES.items():
            case = advance(cast, case, stage)
            ours, theirs = [], []
            with sync_playwright() as playwright:
                browser = launch(playwright)
                for _ in range(runs):
                    # A new API has nothing of the case in memory.
                    api = psutil.Process(stack.status().processes["api"])
                    api.terminate()
                    api.wait()
                    link = f"{stack.up().api_url}/cases/{case.case_id}#token={cast.tokens[role]}"
                    # A page reads everything twice if the API is too young to say what it missed.
                    time.sleep(5)
                    ours.append(visit_case(browser, link, has_chunks=bool(case.chunk_plan_id)))
                    theirs.append(visit_peer(browser, peer_url))
            yield stage, _medians(ours), _medians(theirs)


def visit_case(browser: Browser, link: str, *, has_chunks: bool) -> Figures:
    signs = {
        FIRST_PAGE: f"{PAGES} canvas",
        "ms to the middle pane's text": TEXT,
        "ms to the review pane": "[data-pane=review] [aria-label='Next action'] button",
    }
    with Visit(browser, link, signs) as visit:
        visit.scroll("pages", PAGES)
        visit.leap("ms to page 700", PAGES, 699.5 / 1420, "[aria-label='Page 700'] canvas")
        if has_chunks:
            visit.scroll("chunks", LIST)
        visit.page.get_by_role("tab", name="Structure").click()
        visit.page.wait_for_selector(TEXT)
        visit.scroll("nodes", LIST)
        visit.leap("ms to the nodes halfway", LIST, 0.5, TEXT)
    with Visit(browser, link, signs) as second:
        return visit.figures | {
            "ms to all three, second visit": max(map(second.figures.__getitem__, signs))
        }


def visit_peer(browser: Browser, url: str) -> Figures:
    with Visit(browser, url, {FIRST_PAGE: "[data-drawn='1']"}) as visit:
        visit.scroll("pages", "#pages")
        visit.leap("ms to page 700", "#pages", 699.5 / 1420, "[data-drawn='700']")
        return visit.figures


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        """The table is the only output."""


@contextmanager
def peer_site(source: Path, folder: Path) -> Iterator[str]:
    (site := folder / "peer").mkdir()
    shutil.copy(HERE / "viewer.html", site / "index.html")
    (site / "pdfjs").symlink_to(PDFJS)
    (site / "source.pdf").symlink_to(source)
    with ThreadingHTTPServer((LOOPBACK, 0), partial(_Files, directory=site)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def _medians(runs: list[Figures]) -> Figures:
    return {measure: median(run[measure] for run in runs) for measure in runs[0]}
