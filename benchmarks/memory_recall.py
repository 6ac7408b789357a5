"""How much of a LoCoMo question's evidence a search of the memory cites, beside BM25."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from benchmarks.bm25 import Bm25
from benchmarks.checks import Bench, Row
from benchmarks.measuring import Failed
from benchmarks.stacks import temporary_stack
from pergamum.client.http import Client, Parameter, Refused, route
from pergamum.domain.wire.gator.corrections import MemoryDecided
from pergamum.domain.wire.gator.search import MemoryHits
from pergamum.domain.wire.gator.views import InboxItem
from pergamum.local.demo import Cast, establish_demo

TUNED, HELD_OUT = "conv-26", ("conv-30", "conv-41")
TARGET, TOP, HITS = 0.65, 10, 20


class Question(NamedTuple):
    text: str
    evidence: frozenset[str]


def memory_recall(bench: Bench) -> Iterator[Row]:
    """Gator: evidence recall@10 on the LoCoMo questions"""
    yield Row("", "Pergamum", "Target", None, "BM25")
    with temporary_stack() as stack:
        stack.up()
        cast = establish_demo(stack.connection())
        for name, actor in zip((TUNED, *HELD_OUT), cast.tokens, strict=False):
            file = bench.corpus / "activity" / f"locomo-{name}.jsonl"
            take_in(cast, actor, file)
            label = f"{name}, {'tuned on' if name == TUNED else 'held out'}"
            yield from compare(cast.client(actor), label, file)


def take_in(cast: Cast, actor: str, file: Path) -> None:
    settings = {"PERGAMUM_API_URL": cast.url, "PERGAMUM_TOKEN": cast.tokens[actor]}
    command = [sys.executable, "-m", "pergamum", "gator", "import", str(file)]
    done = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    if done.returncode:
        raise Failed(done.stderr.strip().rpartition("\n")[2])


def compare(client: Client, label: str, file: Path) -> Iterator[Row]:
    asked = questions(file.with_suffix(".questions.jsonl"))

    def ours(**terms: Parameter) -> float:
        return recall(asked, lambda text: cited(client, text, **terms))

    found, peer = ours(), f"{recall(asked, turns(file).ranked):.3f}"
    yield Row(
        f"{label}, {len(asked)} questions", f"{found:.3f}", f"≥ {TARGET}", found >= TARGET, peer
    )
    yield Row("  gates on, without vectors", f"{ours(mode='lexical'):.3f}")
    yield Row("  gates on, confirmed alone", f"{ours(confirmed=True):.3f}")
    admit_on_first_sight(client)
    yield Row("  gates off", f"{ours():.3f}")
    yield Row("  gates off, confirmed alone", f"{ours(confirmed=True):.3f}")


def admit_on_first_sight(client: Client) -> None:
    """No profile can switch the quorum off, so the owner confirms whatever was seen once."""
    pending = list(client.each(route("gator", "candidates"), InboxItem))
    for one in sorted(pending, key=lambda one: (one.last_at, one.text)):
        path = route("gator", "candidates", str(one.candidate_id), "confirm")
        try:
            client.post(path, MemoryDecided, version=one.version)
        except Refused as refused:
            if refused.problem.status != 412:  # it was confirmed with a fact about it
                raise


def questions(file: Path) -> list[Question]:
    """One list of evidence has two turns in one string."""
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    named = ((row["question"], re.findall(r"[^\s;,]+", " ".join(row["evidence"]))) for row in rows)
    return [Question(text, frozenset(turns)) for text, turns in named if turns]


def recall(asked: Sequence[Question], answer: Callable[[str], Iterable[str]]) -> float:
    """The mean share of a question's evidence among the first ten distinct turns."""
    return fmean(
        len(one.evidence.intersection(list(dict.fromkeys(answer(one.text)))[:TOP]))
        / len(one.evidence)
        for one in asked
    )


def cited(client: Client, text: str, **terms: Parameter) -> list[str]:
    found = client.get(route("gator", "search"), MemoryHits, q=text, limit=HITS, **terms)
    if found.notes:
        raise Failed(found.notes[0])
    return [quote.reference or "" for hit in found.hits for quote in hit.quotes]


def turns(file: Path) -> Bm25[str]:
    """The peer: each turn with its speaker."""
    rows = map(json.loads, file.read_text(encoding="utf-8").splitlines())
    return Bm25({row["id"]: f"{row['speaker']} {row['text']}" for row in rows})
