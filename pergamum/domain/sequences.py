"""What stays in order between two versions of a sequence."""

from bisect import bisect_left
from collections.abc import Sequence


def longest_rise(values: Sequence[int]) -> list[int]:
    """The indexes of a longest increasing subsequence."""
    tails: list[int] = []
    previous: list[int | None] = []
    for index, value in enumerate(values):
        length = bisect_left(tails, value, key=values.__getitem__)
        previous.append(tails[length - 1] if length else None)
        tails[length : length + 1] = [index]
    found, at = [], tails[-1] if tails else None
    while at is not None:
        found.append(at)
        at = previous[at]
    return found[::-1]
