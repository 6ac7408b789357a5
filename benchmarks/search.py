"""How well search finds the provision that is meant, beside plain BM25 over paragraphs."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

import yaml

from benchmarks.bm25 import Bm25
from benchmarks.checks import JOURNAL, Bench, Row
from benchmarks.converters import pergamum
from benchmarks.stacks import advance, submit, temporary_stack
from pergamum.client.http import Client, route
from pergamum.domain.actors import Role
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.matching import Mode
from pergamum.domain.wire.search import Hits
from pergamum.local.demo import Cast, establish_demo

ADOPTED = {name: f"esrs/esrs-{name}-2023-07.pdf" for name in ("1", "2", "e1", "g1")}
TARGET, TOP = 0.95, 5


class Question(NamedTuple):
    """A hit answers it if it is from `file` and one of its addresses has all the `steps`."""

    text: str
    file: str
    steps: frozenset[str]

    def is_answered_by(self, file: str, addresses: Sequence[str]) -> bool:
        return file == self.file and any(self.steps <= set(one.split("__")) for one in addresses)


def retrieval(bench: Bench) -> Iterator[Row]:
    """Search: the cited paragraph is among the first five hits"""
    yield Row("", "Pergamum", "Target", None, "BM25")
    asked, others = datapoints(bench.corpus)
    with temporary_stack() as stack:
        stack.up()
        cast = establish_demo(stack.connection())
        for label, files, questions, target in (
            ("ESRS 2, E1 and G1", list(ADOPTED.values()), asked, TARGET),
            ("ESRS E2 to S4", [JOURNAL], others, None),
        ):
            documents = {admit(cast, bench.corpus / f).document_id or "": f for f in files}
            yield from compare(bench, cast, label, documents, questions, target)


def admit(cast: Cast, source: Path) -> CaseView:
    return advance(cast, submit(cast, source))


def compare(
    bench: Bench,
    cast: Cast,
    label: str,
    documents: Mapping[str, str],
    questions: Sequence[Question],
    target: float | None = None,
) -> Iterator[Row]:
    client, peer = cast.client(Role.KNOWLEDGE_CURATOR), paragraphs(bench, documents.values())
    ours, by_words = (share(client, documents, questions, m) for m in (Mode.HYBRID, Mode.LEXICAL))
    theirs = fmean(
        any(one.is_answered_by(file, [address]) for file, address in peer.ranked(one.text)[:TOP])
        for one in questions
    )
    verdict = (f"≥ {target}", ours >= target) if target else ("", None)
    yield Row(f"{label}, {len(questions)} queries", f"{ours:.3f}", *verdict, f"{theirs:.3f}")
    yield Row("  without vectors", f"{by_words:.3f}")


def share(
    client: Client, documents: Mapping[str, str], questions: Sequence[Question], mode: Mode
) -> float:
    only, answered = next(iter(documents)) if len(documents) == 1 else None, 0
    for one in questions:
        found = client.get(
            route("search"), Hits, q=one.text, limit=TOP, mode=mode, document_id=only
        )
        answered += any(
            one.is_answered_by(documents[h.document_id], h.addresses) for h in found.hits
        )
    return answered / len(questions)


def datapoints(corpus: Path) -> tuple[list[Question], list[Question]]:
    """Every named row that cites a paragraph: those of ESRS 2, E1 and G1, and all the others."""
    import openpyxl

    path = corpus / "esrs/efrag-ig3-datapoints.xlsx"
    asked, others = list[Question](), list[Question]()
    for sheet in openpyxl.load_workbook(path, read_only=True, data_only=True).worksheets[1:]:
        for _, standard, _, cited, _, name in sheet.iter_rows(3, max_col=6, values_only=True):
            if not (name and standard and (found := re.match(r"\s*(AR)?\s*(\d+)", str(cited)))):
                continue
            step, within = f"{'ar' if found[1] else 'para'}_{found[2]}", str(standard).split()[-1]
            if sheet.title.split()[1].lower() in ADOPTED:
                asked.append(Question(str(name), ADOPTED[within.lower()], frozenset([step])))
            else:
                others.append(
                    Question(str(name), JOURNAL, frozenset([f"std_{within.lower()}", step]))
                )
    return asked, others


def own_questions() -> list[Question]:
    written = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())
    return [
        Question(text, file, frozenset([step]))
        for file, questions in written.items()
        for text, step in questions.items()
    ]


def paragraphs(bench: Bench, files: Iterable[str]) -> Bm25[tuple[str, str]]:
    """The peer: each numbered paragraph with its points, by its file and its address."""
    texts: dict[tuple[str, str], str] = defaultdict(str)
    for file in files:
        for node in pergamum(bench.corpus / file, bench.folder).json()["nodes"]:
            address = node["identifier"].get("address") or ""
            if found := re.match(r"(.*?(?:^|__)(?:para|ar|rec|def)_[^_]+|art_[^_]+)", address):
                texts[file, found[0]] += f" {node['content'].get('text', '')}"
    return Bm25(texts)
