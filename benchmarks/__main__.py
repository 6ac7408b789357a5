"""Prints the checks, and exits with 1 if a target is missed."""

import argparse
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import agents, changes, chunks, reading, road, search, search_scale
from benchmarks.assertions import assertions
from benchmarks.capture import capture
from benchmarks.checks import Bench, Row
from benchmarks.identities import identities
from benchmarks.impact import impact
from benchmarks.load import load
from benchmarks.measuring import Failed
from benchmarks.memory_recall import memory_recall
from benchmarks.promotion import promotion
from benchmarks.workbench import workbench
from pergamum.domain.errors import PergamumError

CORPUS = Path(__file__).resolve().parents[2] / "shared" / "corpus"
CHECKS = (
    reading.citations,
    reading.formats,
    reading.findings,
    reading.speed,
    reading.scale,
    reading.properties,
    workbench,
    changes.layouts,
    changes.amendments,
    agents.classification,
    impact,
    search.retrieval,
    search_scale.search_scale,
    assertions,
    chunks.chunking,
    memory_recall,
    promotion,
    capture,
    identities,
    road.draft_road,
    road.long_road,
    load,
)
VERDICTS = {True: "met", False: "MISSED", None: ""}


def show(row: Row) -> None:
    figures = f"{row.ours:>12} {row.opendataloader:>15} {row.liteparse:>10} {row.target:>9}"
    print(f"  {row.measure:<40}{figures}  {VERDICTS[row.is_met]}".rstrip(), flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("checks", type=int, nargs="*", help=f"1 to {len(CHECKS)}; by default, all")
    parser.add_argument("--corpus", type=Path, default=CORPUS)
    arguments = parser.parse_args()
    if not arguments.corpus.is_dir():
        parser.error(f"the corpus is not at {arguments.corpus}")
    if not all(1 <= number <= len(CHECKS) for number in arguments.checks):
        parser.error(f"the checks are numbered 1 to {len(CHECKS)}")
    print(f"{os.cpu_count()} cores ({platform.machine()}), load {os.getloadavg()[0]:.1f}")
    show(Row("", "Pergamum", "Target", None, "OpenDataLoader", "liteparse"))
    is_met = True
    with TemporaryDirectory(prefix="pergamum-bench-") as folder:
        for number in arguments.checks or range(1, len(CHECKS) + 1):
            check = CHECKS[number - 1]
            print(f"{number}. {check.__doc__}", flush=True)
            try:
                for row in check(Bench(arguments.corpus, Path(folder))):
                    show(row)
                    is_met &= row.is_met is not False
            except (Failed, PergamumError) as error:
                print(f"  FAILED: {error}")
                is_met = False
    return 0 if is_met else 1


if __name__ == "__main__":
    sys.exit(main())
