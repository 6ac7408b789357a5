"""Finds the assertions that say nearly the same, by the rare words that they share."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from heapq import nlargest

from pergamum.domain.knowledge import Assertion
from pergamum.domain.lexicon import Language

Vector = dict[str, float]

_WORD = re.compile(r"[^\W_]+")
_STEM = 7
_PROBES = 8  # the rarest words of an assertion that are looked up
_LONGEST_POSTING = 400
_CANDIDATES = 12


def matter(assertion: Assertion, language: Language) -> list[str]:
    """What it is about: its words without the modal, and without its limits and dates."""
    text = assertion.statement
    for figure in assertion.figures:
        text = text.replace(figure, " ", 1)
    modal = set(_WORD.findall((assertion.modal or "").lower()))
    return _stems(text, language.common_words | modal)


def own_words(assertion: Assertion, language: Language) -> list[str]:
    """A point's words without those of its lead-in, which all its neighbours share."""
    return _stems(assertion.statement.rstrip(": ").rpartition(": ")[2], language.common_words)


def _stems(text: str, ignored: frozenset[str]) -> list[str]:
    words = (word for word in _WORD.findall(text.lower()) if word not in ignored)
    return [w.removesuffix("s")[:_STEM] or w for w in words if len(w) > 2 or not w.isalpha()]


class Likeness:
    """TF-IDF over a fixed set of texts, with an inverted index."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, words in enumerate(texts):
            for word in dict.fromkeys(words):
                self._holders[word].append(at)
        self._total = len(texts)
        self._vectors = [self.vector(words) for words in texts]

    def vector(self, words: Sequence[str]) -> Vector:
        weights = {
            word: (1 + math.log(times))
            * math.log(1 + self._total / max(1, len(self._holders.get(word, ()))))
            for word, times in Counter(words).items()
        }
        norm = math.hypot(*weights.values())
        return {word: weight / norm for word, weight in weights.items()}

    def nearest(self, at: int, among: range) -> Iterator[tuple[int, float]]:
        vector, shared = self._vectors[at], Counter[int]()
        rare = sorted((len(self._holders[word]), word) for word in vector)
        for count, word in [one for one in rare if one[0] > 1][:_PROBES]:
            shared.update(self._holders[word] if count <= _LONGEST_POSTING else ())
        others = (other for other in shared if other != at and other in among)
        for other in nlargest(_CANDIDATES, others, key=shared.__getitem__):
            yield other, cosine(vector, self._vectors[other])


def cosine(one: Vector, other: Vector) -> float:
    return min(1.0, sum(weight * other.get(word, 0) for word, weight in one.items()))
