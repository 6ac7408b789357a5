"""Whether altered provisions name exactly the datapoints that cite them."""

import random
import re
import time
from collections.abc import Iterator

from benchmarks.checks import Bench, Row
from benchmarks.converters import pergamum
from benchmarks.datapoints import Chain, Printed, citations_of, citing
from benchmarks.stacks import advance, submit, temporary_stack
from pergamum.agents.change import compare
from pergamum.agents.impact.naming import Names
from pergamum.agents.impact.objects import Search
from pergamum.agents.impact.resolving import Version
from pergamum.agents.impact.touches import Differences
from pergamum.client.cases import CASES
from pergamum.client.http import route
from pergamum.domain.actors import Role
from pergamum.domain.extraction import ReadingLimits
from pergamum.domain.wire.change import ImpactView
from pergamum.domain.wire.registries import RegistrySummary
from pergamum.local.demo import establish_demo
from pergamum.profiles.references import load_reference_words
from pergamum.reading.registries import read_registry

STANDARD, REGISTRY = "esrs/esrs-e1-2023-07.pdf", "esrs/efrag-ig3-datapoints.xlsx"
ROUNDS = 3


def impact(bench: Bench) -> Iterator[Row]:
    """Datapoints named when provisions of ESRS E1 are altered in its PDF"""
    source, workbook = bench.corpus / STANDARD, bench.corpus / REGISTRY
    cited, printed = citations_of(workbook, "E1"), Printed(source)
    yield each_provision(bench, printed, cited)
    with temporary_stack() as stack:
        stack.up()
        cast = establish_demo(stack.connection())
        architect, start = cast.client(Role.REGULATORY_ARCHITECT), time.monotonic()
        loaded = architect.upload(route("registries"), RegistrySummary, workbook, 0, name="efrag")
        yield Row(
            f"seconds to load {loaded.entries:,} datapoints", f"{time.monotonic() - start:.1f}"
        )
        advance(cast, submit(cast, source))
        for seed in range(ROUNDS):
            chosen = three_of(printed, cited, seed)
            (file := bench.folder / f"e1-{seed}.pdf").write_bytes(printed.altered(chosen))
            case = advance(cast, submit(cast, file), "change_intelligence")
            found = architect.get(route(CASES, case.case_id, "impact"), ImpactView)
            named, expected = {one.entry_id for one in found.objects}, citing(cited, chosen)
            shown = f"{len(named & expected)} + {len(named - expected)}"
            label = ", ".join(" ".join(chain) for chain in chosen)
            yield Row(f"right + wrong: {label}", shown, f"{len(expected)} + 0", named == expected)


def three_of(printed: Printed, cited: dict[str, set[Chain]], seed: int) -> list[Chain]:
    """A paragraph, a point and an AR or its point, at random among those that are cited."""
    dice = random.Random(seed)
    known = [one for one in printed.lines if citing(cited, [one])]
    kinds = (
        [one for one in known if one[0].isdigit() and len(one) == 1],
        [one for one in known if one[0].isdigit() and len(one) > 1],
        [one for one in known if not one[0].isdigit()],
    )
    return [dice.choice(kind) for kind in kinds]


def each_provision(bench: Bench, printed: Printed, cited: dict[str, set[Chain]]) -> Row:
    """All are altered in one file, and each of its changes is then assessed alone."""
    (file := bench.folder / "e1-all.pdf").write_bytes(printed.altered(printed.lines))
    old, new = (pergamum(path, bench.folder).ast() for path in (bench.corpus / STANDARD, file))
    workbook = bench.corpus / REGISTRY
    registry = read_registry(workbook, workbook.name, None, load_reference_words(), ReadingLimits())
    versions = [Version.of(ast.nodes, Names((), ["ESRS E1"], {})) for ast in (old, new)]
    named: dict[Chain, set[str]] = {}
    for change in compare(old.nodes, new.nodes):
        labels = [re.sub(r"[().]", "", x) for x in (change.old or change.new).labels]
        chain = tuple(label for label in labels if not label.startswith("App"))
        found = Search("efrag", registry, Differences(*versions, [change])).objects
        named.setdefault(chain, set()).update(one.entry_id for one in found)
    every = named.keys() | printed.lines.keys()
    wrong = [one for one in every if named.get(one, set()) != citing(cited, [one])]
    exact = len(every) - len(wrong)
    return Row("provisions that name exactly theirs", str(exact), str(len(every)), not wrong)
