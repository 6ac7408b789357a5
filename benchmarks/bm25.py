"""The peer of both searches: plain BM25 over lower-case words."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from statistics import fmean
from typing import Generic, TypeVar

K1, B = 1.2, 0.75
Key = TypeVar("Key")


class Bm25(Generic[Key]):
    def __init__(self, texts: Mapping[Key, str]) -> None:
        self._words = {key: Counter(_words(text)) for key, text in texts.items()}
        self._holders = Counter(word for words in self._words.values() for word in words)
        self._usual = fmean(words.total() for words in self._words.values())

    def ranked(self, query: str) -> list[Key]:
        """Every key, the best first. Ties keep the order of the texts."""
        sought = sorted(set(_words(query)))
        return sorted(self._words, key=lambda key: -self._score(self._words[key], sought))

    def _score(self, words: Counter[str], sought: list[str]) -> float:
        score, damping = 0.0, K1 * (1 - B + B * words.total() / self._usual)
        for word in filter(words.__contains__, sought):
            held = self._holders[word]
            rarity = math.log(1 + (len(self._words) - held + 0.5) / (held + 0.5))
            score += rarity * words[word] * (K1 + 1) / (words[word] + damping)
        return score


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())
