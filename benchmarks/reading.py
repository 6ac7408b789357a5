"""How well and how fast documents are read, beside other converters."""

import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.checks import DRAFT, JOURNAL, RUNS, Bench, Row
from benchmarks.converters import Converted, liteparse, opendataloader, pergamum
from benchmarks.workers import two_workers, walk

CITED = {
    "acts/gdpr-en.pdf": 0.995,
    "acts/gdpr-en.html": 0.995,
    "acts/ai-act-en.pdf": 0.995,
    "acts/ai-act-en.html": 0.995,
    "acts/gdpr-de.pdf": 0.995,
    DRAFT: 0.995,
    "esrs/esrs-2-2023-07.pdf": 0.95,
    "esrs/esrs-e1-2023-07.pdf": 0.95,
    "esrs/esrs-g1-2023-07.pdf": 0.95,
}


def citations(bench: Bench) -> Iterator[Row]:
    """Provisions that can be cited (the peers are asked for no nesting)"""
    for name, least in CITED.items():
        source = bench.corpus / name
        peers = (opendataloader, liteparse) if source.suffix == ".pdf" else ()
        ours, *theirs = (_score(bench, source, x(source, bench.folder)) for x in (pergamum, *peers))
        shown = (f"{score:.4f}" for score in theirs)
        yield Row(source.name, f"{ours:.4f}", f"≥ {least}", ours >= least, *shown)


def formats(bench: Bench) -> Iterator[Row]:
    """French ESRS 1 from DOCX and from PDF"""
    docx, pdf = (
        {
            address
            for node in _read(bench, f"esrs/esrs-1-fr-2023.{suffix}")["nodes"]
            if (address := node["identifier"].get("address"))
        }
        for suffix in ("docx", "pdf")
    )
    share = len(docx & pdf) / len(docx | pdf)
    yield Row(f"addresses in both, of {len(docx | pdf)}", f"{share:.4f}", "≥ 0.99", share >= 0.99)


def findings(bench: Bench) -> Iterator[Row]:
    """Faults found, and false alarms"""
    read = _read(bench, "esrs/esrs-1-2023-07.pdf", "--compare")
    commas = sum(
        any("," in text for text in place["readings"].values())
        for conflict in read["conflicts"]
        for place in conflict.get("places", ())
        if "ocr" in place["readings"] and "," not in place["readings"]["layout"]
    )
    yield Row("missing commas in esrs-1-2023-07.pdf", str(commas), "some", commas > 0)
    found = sum(one["code"] == "placeholder" for one in _read(bench, DRAFT)["findings"])
    yield Row("placeholders in the draft", str(found), "some", found > 0)
    read = _read(bench, "acts/gdpr-en.pdf", "--compare")
    asked = sum(conflict.get("material", True) for conflict in read["conflicts"])
    asked += sum(finding["severity"] != "info" for finding in read["findings"])
    yield Row("items for a person in gdpr-en.pdf", str(asked), "≤ 10", asked <= 10)


def speed(bench: Bench) -> Iterator[Row]:
    """ai-act-en.pdf, the median of three runs"""
    source, tools = bench.corpus / "acts/ai-act-en.pdf", (pergamum, opendataloader, liteparse)
    rounds = [[tool(source, bench.folder).cost for tool in tools] for _ in range(RUNS)]
    ours, *theirs = (sorted(costs)[RUNS // 2] for costs in zip(*rounds, strict=True))
    most = theirs[0].cpu / 3
    cpu, seconds = ([f"{cost[n]:.1f}" for cost in (ours, *theirs)] for n in (0, 1))
    memory = [f"{cost.megabytes:,.0f}" for cost in (ours, *theirs)]
    yield Row("CPU seconds", cpu[0], f"≤ {most:.1f}", ours.cpu <= most, *cpu[1:])
    yield Row("seconds", seconds[0], "", None, *seconds[1:])
    yield Row("MB", memory[0], "< 300", ours.megabytes < 300, *memory[1:])


def scale(bench: Bench) -> Iterator[Row]:
    """The Official Journal ESRS once (284 pages) and five times"""
    sources = bench.corpus / JOURNAL, bench.repeated(bench.corpus / JOURNAL)
    short, long = (pergamum(source, bench.folder).cost for source in sources)
    reports = len(long.errors.splitlines())
    yield from _growth("extract", short.seconds, long.seconds, long.megabytes, reports)
    with two_workers() as (cast, workers):
        once, often = (walk(cast, workers, source) for source in sources)
    yield from _growth("two workers", once.seconds, *often)


def properties(bench: Bench) -> Iterator[Row]:
    """Seeded property tests"""
    tests = ["tests/reading/test_coverage.py", "tests/reading/test_properties.py"]
    ran = subprocess.run([sys.executable, "-m", "pytest", "-q", *tests], capture_output=True)
    summary = ran.stdout.decode().strip().rpartition("\n")[2].partition(" in ")[0]
    yield Row("characters, offsets, marks and boxes", summary, "all", not ran.returncode)


def _read(bench: Bench, name: str, *options: str) -> Any:
    return pergamum(bench.corpus / name, bench.folder, *options).json()


def _score(bench: Bench, source: Path, converted: Converted) -> float:
    scorer = bench.corpus.parent / "tools" / "score_citations.py"
    truth = bench.corpus / "truth" / f"{source.stem}.jsonl"
    said = subprocess.check_output([sys.executable, scorer, truth, converted.output], text=True)
    return float(said.split()[0])


def _growth(road: str, short: float, long: float, megabytes: float, reports: int) -> Iterator[Row]:
    yield Row(f"{road}: seconds", f"{short:.1f}, {long:.1f}")
    yield Row(f"{road}: times as long", f"{long / short:.1f}", "≤ 6", long <= 6 * short)
    yield Row(f"{road}: MB", f"{megabytes:,.0f}", "< 1,024", megabytes < 1024)
    yield Row(f"{road}: reports of progress", str(reports), "several", reports > 1)
