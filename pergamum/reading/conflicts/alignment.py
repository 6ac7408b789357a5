"""Matches two sequences of words in near-linear time: first in order, then what has moved."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rapidfuzz.distance import LCSseq

from pergamum.domain.sequences import longest_rise

# The most pairs of words that are compared directly; a pair takes one bit.
DIRECT = 4_000_000
ANCHOR_LENGTHS = (8, 3, 1)
MOVE_LENGTHS = (30, 12, 6, 3)
FIRM, NEAR, FAR_LENGTH, RIVALS = 4, 2000, 20, 16


class Run(NamedTuple):
    """Words that two sequences share, and where they begin in each."""

    ours: int
    theirs: int
    length: int

    @property
    def our_end(self) -> int:
        return self.ours + self.length

    @property
    def their_end(self) -> int:
        return self.theirs + self.length


def align(
    ours: Sequence[str], theirs: Sequence[str], body: int, zones: Iterable[tuple[range, range]] = ()
) -> list[Run]:
    """Sorted by our words. Their words from `body` on are matched only with what is left over.

    The two ranges of a zone are known to belong together, wherever they stand.
    """
    numbers: dict[str, int] = {}
    a, b = ([numbers.setdefault(key, len(numbers)) for key in keys] for keys in (ours, theirs))
    runs: list[Run] = []
    rest_a, rest_b = a.copy(), b.copy()
    for mine, yours in zones:
        runs += _in_order(a, b, mine, yours, ANCHOR_LENGTHS)
        rest_a[mine.start : mine.stop] = [-1] * len(mine)
        rest_b[yours.start : yours.stop] = [-3] * len(yours)
    found = _in_order(rest_a, rest_b, range(len(a)), range(body), ANCHOR_LENGTHS)
    runs = sorted([*runs, *_firm(_joined(list(found)))])
    for length in MOVE_LENGTHS:
        runs = _joined(sorted([*runs, *_moved(a, b, runs, length, body)]))
    return runs


def _in_order(
    a: list[int], b: list[int], ours: range, theirs: range, lengths: Sequence[int]
) -> Iterator[Run]:
    if not ours or not theirs:
        return
    one, other = a[ours.start : ours.stop], b[theirs.start : theirs.stop]
    if len(one) * len(other) <= DIRECT:
        for block in LCSseq.editops(one, other).as_matching_blocks():
            if block.size:
                yield Run(ours.start + block.a, theirs.start + block.b, block.size)
    elif lengths:
        i, j = ours.start, theirs.start
        anchors = _anchors(one, other, lengths[0])
        for x, y in (anchors[n] for n in longest_rise([y for _, y in anchors])):
            x, y = ours.start + x, theirs.start + y
            if x >= i and y >= j:
                yield from _in_order(a, b, range(i, x), range(j, y), lengths[1:])
                length = 1
                while (
                    x + length < ours.stop
                    and y + length < theirs.stop
                    and a[x + length] == b[y + length]
                ):
                    length += 1
                yield Run(x, y, length)
                i, j = x + length, y + length
        yield from _in_order(a, b, range(i, ours.stop), range(j, theirs.stop), lengths[1:])


def _anchors(one: list[int], other: list[int], length: int) -> list[tuple[int, int]]:
    """Pairs the nth with the nth of each phrase that both have equally often.

    One long phrase in eight, chosen by its words, is enough. Integers hash alike in every run.
    """
    step = 8 if length == ANCHOR_LENGTHS[0] else 1
    mine, yours = (
        [(phrase, at) for at, phrase in enumerate(_phrases(words, length)) if not phrase % step]
        for words in (one, other)
    )
    counts = Counter(phrase for phrase, _ in mine)
    places: dict[int, list[int]] = {}
    for phrase, at in reversed(yours):
        places.setdefault(phrase, []).append(at)
    even = {phrase for phrase, found in places.items() if len(found) == counts[phrase]}
    return [(at, places[phrase].pop()) for phrase, at in mine if phrase in even]


def _phrases(words: list[int], length: int) -> Iterator[int]:
    return map(hash, zip(*(words[shift:] for shift in range(length)), strict=False))


def _joined(runs: list[Run]) -> list[Run]:
    joined: list[Run] = []
    for run in runs:
        if joined and (joined[-1].our_end, joined[-1].their_end) == run[:2]:
            joined[-1] = joined[-1]._replace(length=joined[-1].length + run.length)
        else:
            joined.append(run)
    return joined


def _firm(runs: list[Run]) -> list[Run]:
    """Unrelated passages share small words too: a short run counts only close to a firm one."""
    runs = [Run(0, 0, 0), *runs]
    kept = [run.length >= FIRM or not run.length for run in runs]
    for index in (*range(1, len(runs)), *range(len(runs) - 1, 0, -1)):
        before, run = runs[index - 1], runs[index]
        if max(run.ours - before.our_end, run.theirs - before.their_end) < FIRM:
            kept[index - 1] = kept[index] = kept[index - 1] or kept[index]
    for index, (before, run, after) in enumerate(zip(runs, runs[1:], runs[2:], strict=False), 1):
        # One word out and one in, around a word that repeats, is one word in another's place.
        shift = run.ours - run.theirs - (before.ours - before.theirs)
        is_level = after.ours - after.theirs == before.ours - before.theirs
        if run.length == 1 and shift and is_level and after.ours - before.our_end == 2:
            kept[index] = False
    return [run for run, is_kept in zip(runs, kept, strict=True) if is_kept and run.length]


def _moved(a: list[int], b: list[int], runs: list[Run], length: int, body: int) -> Iterator[Run]:
    """Greedily, the longest match among the free words nearest to where it was expected."""
    ours, theirs = bytearray(b"\1" * len(a) + b"\0"), bytearray(b"\1" * len(b) + b"\0")
    expected = {run.their_end: run.our_end for run in runs}
    for run in runs:
        ours[run.ours : run.our_end] = theirs[run.theirs : run.their_end] = bytes(run.length)
    places: dict[int, list[int]] = {}
    for i in range(len(a)):
        if ours[i] and 0 not in ours[i : i + length]:
            places.setdefault(hash(tuple(a[i : i + length])), []).append(i)
    near = 0
    for j in range(len(b)):
        near = expected.get(j, near)
        if not theirs[j] or not (found := places.get(hash(tuple(b[j : j + length])))):
            continue
        best, middle = Run(0, j, 0), bisect_left(found, near)
        for i in sorted(
            found[max(middle - RIVALS, 0) : middle + RIVALS], key=lambda i: abs(i - near)
        ):
            size = 0
            while ours[i + size] and theirs[j + size] and a[i + size] == b[j + size]:
                size += 1
            is_plausible = size >= FAR_LENGTH or abs(i - near) < NEAR or j >= body
            if size > best.length and is_plausible:
                best = Run(i, j, size)
        if best.length >= length:
            ours[best.ours : best.our_end] = theirs[j : best.their_end] = bytes(best.length)
            yield best
