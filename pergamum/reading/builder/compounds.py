"""Whether a word that a document prints only once, broken at a line's end, has a hyphen."""

from bisect import bisect_left
from collections.abc import Collection
from functools import cached_property

SHORTEST_WORD = 4
# A language writes compounds solid if fewer of its words have a hyphen, or more are very long.
SOLID_SHARE, VERY_LONG = 0.02, 16


class Compounds:
    """Goes by the document's other words: "non-" begins many, and "able" ends many solid ones."""

    def __init__(self, words: Collection[str]) -> None:
        self._words = words

    def has_hyphen(self, head: str, tail: str, above: str) -> bool:
        """`above` is the line that ends with the head, which may be the "to" of "one-to-one"."""
        if 1 in (len(head), len(tail)):
            return True
        hyphened = _count(self._forwards, f"{head}-") + _count(self._backwards, f"{tail[::-1]}-")
        solid = _count(self._forwards, head) + _count(self._backwards, tail[::-1]) - hyphened
        halves = [half for half in (head, tail) if half in self._words]
        solid -= len(halves)
        is_chained = len(halves) == 2 and above.lower().endswith(f"-{head}-")
        if is_chained or (tail in halves and hyphened > solid):
            return True
        are_words = sum(len(half) >= SHORTEST_WORD for half in halves) == 2
        return are_words and not self._is_solid and (hyphened > 0 or solid < 4)

    @cached_property
    def _forwards(self) -> list[str]:
        return sorted(self._words)

    @cached_property
    def _backwards(self) -> list[str]:
        return sorted(word[::-1] for word in self._words)

    @cached_property
    def _is_solid(self) -> bool:
        hyphened = sum("-" in word for word in self._words)
        long = sum(len(word) >= VERY_LONG and "-" not in word for word in self._words)
        return not long <= SOLID_SHARE * len(self._words) <= hyphened


def _count(words: list[str], start: str) -> int:
    return bisect_left(words, f"{start}\U0010ffff") - bisect_left(words, start)
