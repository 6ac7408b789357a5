"""Fuses what the words and the vectors say of each candidate into one order."""

import math
from collections import Counter
from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, pairwise
from statistics import fmean
from typing import NamedTuple

from pergamum.domain.citations import provision_of
from pergamum.domain.documents import ContentClass
from pergamum.domain.search.words import telling


class Signals(NamedTuple):
    bm25: float  # as a share of the best candidate's
    similarity: float
    coverage: float  # how much of the query the chunk holds, rare terms counting more
    order: float  # how many of the query's neighbouring terms are neighbours in the chunk
    sentence: float  # how nearly one of its sentences says the query and nothing else
    heading: float  # how much of the query its headings hold
    citable: float
    binding: float
    size: float  # the logarithm of its terms, as a long chunk holds more of any query
    cited: float  # the query names its provision among other words
    defines: float


_WEIGHTS = Signals(
    bm25=0.15,
    similarity=0.8,
    coverage=0.3,
    order=0.4,
    sentence=0.35,
    heading=0.2,
    citable=0.25,
    binding=0.25,
    size=-0.035,
    cited=0.5,
    defines=0.8,
)
# What a chunk loses for each better one from the same provision, table or run of text.
_REPEAT = 0.15
_BINDING = {
    ContentClass.NORMATIVE: 1,
    ContentClass.DEFINITIONS: 1,
    ContentClass.TRANSITIONAL: 1,
    ContentClass.APPLICATION_REQUIREMENT: 0.4,
}


@dataclass(frozen=True)
class Sought:
    """The query in one language: its terms in order, and how rare each is."""

    terms: Sequence[str]
    rarity: Mapping[str, float]

    @cached_property
    def _pairs(self) -> dict[tuple[str, str], float]:
        return {(a, b): self.rarity[a] + self.rarity[b] for a, b in pairwise(self.terms)}

    def coverage(self, terms: Collection[str]) -> float:
        held = sum(map(self.rarity.__getitem__, self.rarity.keys() & terms))
        return held and held / sum(self.rarity.values())

    def order(self, terms: list[str]) -> float:
        """Neighbours either way round, or in order with one term between them."""
        own = [(at, term) for at, term in enumerate(terms) if term in self.rarity]
        near = {
            (a, b) for at, a in own for b in terms[max(at - 1, 0) : at] + terms[at + 1 : at + 3]
        }
        held = sum(map(self._pairs.__getitem__, self._pairs.keys() & near))
        return held and held / sum(self._pairs.values())

    def likeness(self, terms: Sequence[str]) -> float:
        shared = list(filter(self.rarity.__contains__, terms))
        return math.sqrt(self.coverage(shared) * len(shared) / len(terms)) if shared else 0


class Candidate(NamedTuple):
    number: int
    sought: Sought
    terms: str
    lead_terms: str
    heading_terms: str
    document: Hashable
    addresses: Sequence[str]
    content_class: ContentClass
    bm25: float
    similarity: float | None  # None without a vector
    cited: bool
    defines: bool


def signals_of(candidates: Sequence[Candidate]) -> list[Signals]:
    best = max((one.bm25 for one in candidates), default=0) or 1
    # A chunk without a vector neither gains nor loses by it.
    usual = fmean([one.similarity for one in candidates if one.similarity is not None] or [0])
    return [_signals(one, best, usual) for one in candidates]


def _signals(one: Candidate, best: float, usual: float) -> Signals:
    sentences = [telling(sentence) for sentence in one.terms.split("\n")]
    terms = [*telling(one.lead_terms), *chain.from_iterable(sentences)]
    provision = provision_of(one.addresses)
    return Signals(
        bm25=one.bm25 / best,
        similarity=usual if one.similarity is None else one.similarity,
        coverage=one.sought.coverage(terms),
        order=one.sought.order(terms),
        sentence=max(map(one.sought.likeness, sentences)),
        heading=one.sought.coverage(one.heading_terms.split()),
        # A recital explains the provisions, and so comes after them.
        citable=bool(provision and not provision.startswith("rec_"))
        or one.content_class is ContentClass.DEFINITIONS,
        binding=_BINDING.get(one.content_class, 0),
        size=math.log1p(len(terms)),
        cited=one.cited,
        defines=one.defines,
    )


def rank(candidates: Sequence[Candidate]) -> list[tuple[int, float]]:
    """The candidates' numbers and scores, the best first."""
    scores = [
        sum(weight * signal for weight, signal in zip(_WEIGHTS, signals, strict=True))
        for signals in signals_of(candidates)
    ]
    seen, ranked = Counter[tuple[Hashable, str]](), []
    for score, one in sorted(zip(scores, candidates, strict=True), key=lambda pair: -pair[0]):
        kin = one.document, provision_of(one.addresses) or one.heading_terms
        ranked.append((one.number, score - _REPEAT * min(seen[kin], 2)))
        seen[kin] += 1
    return sorted(ranked, key=lambda pair: (-pair[1], pair[0]))
