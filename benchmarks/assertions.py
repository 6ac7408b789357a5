"""The polarity and the precision of assertions, against labels that no rule of ours made."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.checks import Bench, Row
from benchmarks.converters import pergamum
from pergamum.agents.assertions import propose_assertions
from pergamum.domain.documents import Ast
from pergamum.domain.knowledge import Assertion
from pergamum.domain.values import digest_of
from pergamum.profiles.lexicon import load_lexicon
from pergamum.services.graph.names import addresses_in

LABELS = Path(__file__).with_name("labels")
POLARITY = {
    "acts/gdpr-en.pdf": ("gdpr-polarity", 0.98),
    "acts/gdpr-en.html": ("gdpr-polarity", 0.98),
    "acts/ai-act-en.html": ("ai-act-polarity", None),
}
SEED = 6
SAMPLES = {
    "acts/gdpr-en.pdf": 60,
    "acts/ai-act-en.html": 20,
    "esrs/esrs-2-2023-07.pdf": 20,
    "esrs/efrag-draft-oil-gas-2024-09.pdf": 20,
}
_MEANS = {"positive": {"positive"}, "negative": {"negative"}, "mixed": {"positive", "negative"}}


def assertions(bench: Bench) -> Iterator[Row]:
    """Assertions: the polarity of each "shall", and precision (both model-labelled)"""
    read = {name: _read(bench, name) for name in {*POLARITY, *SAMPLES}}
    for name, (labels, least) in POLARITY.items():
        truth = {
            provision: _MEANS[polarity]
            for polarity, listed in _labels(labels).items()
            for provision in listed.split()
        }
        ours, plain = polarities(*read[name])
        share = sum(ours[one] == right for one, right in truth.items()) / len(truth)
        target, is_met = (f"≥ {least}", share >= least) if least else ("", None)
        yield Row(f"{Path(name).name}, of {len(truth)}", f"{share:.4f}", target, is_met)
        hard = [one for one, right in truth.items() if "negative" in right]
        yield Row(f"  the {len(hard)} with a negative", f"{sum(ours[x] == truth[x] for x in hard)}")
        share = sum(plain[one] == right for one, right in truth.items()) / len(truth)
        yield Row('  a search for "shall not"', f"{share:.4f}")
    verdicts = _labels("assertion-precision")
    for name, size in SAMPLES.items():
        drawn = [verdicts.get(key(one)) for one in sample(read[name][1], size)]
        judged = [one for one in drawn if one]
        for measure, right in (("kind", ("right", "parts")), ("all parts", ("right",))):
            count = sum(one in right for one in judged)
            yield Row(f"{Path(name).name[:24]}: {measure}", f"{count} of {len(judged)}")
        if unjudged := size - len(judged):
            yield Row("  changed since they were labelled", str(unjudged))


def polarities(ast: Ast, found: list[Assertion]) -> tuple[dict[str, set[str]], dict[str, set[str]]]:
    """For each provision, those of its assertions with "shall", and those that a search finds."""
    ours: dict[str, set[str]] = defaultdict(set)
    plain: dict[str, set[str]] = defaultdict(set)
    names = [
        "/".join(re.findall(r"(?:art|para|point|def)_([^_]+)", address))
        if address and address.startswith("art_")
        else ""
        for address in addresses_in(ast)
    ]
    for name, node in zip(names, ast.nodes, strict=True):
        for shall in re.finditer(r"\bshall\b( not\b)?", node.content.text):
            plain[name].add("negative" if shall[1] else "positive")
    for one in found:
        # The labels are of a provision's own words, so what a point inherits does not count.
        own = " ".join(ast.nodes[one.position].content.text.split())
        if re.search(r"\bshall\b", one.modal or "") and _is_own(one, own):
            ours[names[one.position]].add(one.polarity.value)
    return ours, plain


def _is_own(assertion: Assertion, own: str) -> bool:
    """Whether the end of the statement that is the provision's own has the assertion's "shall"."""
    text = assertion.statement
    start = next(at for at in range(len(text) + 1) if text[at:] in own)
    modal = "(?:,.*,)? ".join(map(re.escape, str(assertion.modal).split()))  # without its aside
    return not start or re.search(modal, text[start:]) is not None


def key(assertion: Assertion) -> str:
    return digest_of(assertion.model_dump(exclude={"position"}, exclude_defaults=True))[7:19]


def sample(found: list[Assertion], size: int) -> list[Assertion]:
    """By a seeded hash, so that a change to one assertion does not redraw the others."""
    return sorted(found, key=lambda one: digest_of([SEED, one.statement, one.kind]))[:size]


def _read(bench: Bench, name: str) -> tuple[Ast, list[Assertion]]:
    ast = pergamum(bench.corpus / name, bench.folder).ast()
    return ast, [one.value for one in propose_assertions(ast, load_lexicon(), "en")]


def _labels(name: str) -> Any:
    return yaml.safe_load((LABELS / f"{name}.yaml").read_text(encoding="utf-8"))
