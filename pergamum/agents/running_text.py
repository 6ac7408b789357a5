"""Finds the nodes that read on alike in two versions, however each is cut into nodes.

One layout wraps a heading that the other does not, or runs into a sentence the points that the
other sets apart. The trees differ there, and the document does not.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pergamum.agents.wording import wording_of, words_of
from pergamum.domain.documents import Node, NodeType
from pergamum.domain.sequences import longest_rise

_OPENING = 4  # the letters by which a line's possible partners are found
_PARTNERS = 50


class _Line(NamedTuple):
    position: int
    wording: str


def alike_runs(old: Sequence[Node], new: Sequence[Node]) -> Iterator[tuple[list[int], list[int]]]:
    """Positions in each version. Labels count as words, so nothing renumbered is among them."""
    before, after = _lines(old), _lines(new)
    anchors = _anchors(before, after)
    yield from (([before[i].position], [after[j].position]) for i, j in anchors)
    for (i, j), (k, m) in pairwise([(-1, -1), *anchors, (len(before), len(after))]):
        for ours, theirs in _between(before[i + 1 : k], after[j + 1 : m]):
            yield [line.position for line in ours], [line.position for line in theirs]


def _lines(nodes: Sequence[Node]) -> list[_Line]:
    """Footnotes are left out, since they stand wherever a page has room."""
    return [
        _Line(position, wording)
        for position, node in enumerate(nodes)
        if node.node_type is not NodeType.FOOTNOTE and (wording := wording_of(words_of(node.line)))
    ]


def _anchors(before: Sequence[_Line], after: Sequence[_Line]) -> list[tuple[int, int]]:
    """The most lines that stand once in each version, in one order."""
    ours, theirs = (Counter(line.wording for line in side) for side in (before, after))
    places = {line.wording: j for j, line in enumerate(after)}
    once = [
        (i, places[line.wording])
        for i, line in enumerate(before)
        if ours[line.wording] == theirs[line.wording] == 1
    ]
    return [once[n] for n in longest_rise([j for _, j in once])]


def _between(
    before: Sequence[_Line], after: Sequence[_Line]
) -> Iterator[tuple[Sequence[_Line], Sequence[_Line]]]:
    """Runs of whole lines with the same letters, in one order."""
    ours, theirs = ("".join(line.wording for line in side) for side in (before, after))
    starts = [0, *accumulate(len(line.wording) for line in before)]
    others = [0, *accumulate(len(line.wording) for line in after)]
    ends = {offset: j for j, offset in enumerate(others)}
    opening: dict[str, list[int]] = defaultdict(list)
    for j in range(len(after)):
        opening[theirs[others[j] : others[j] + _OPENING]].append(j)

    def run_from(i: int, j: int) -> tuple[int, int, int] | None:
        for k in range(i + 1, len(starts)):
            if not theirs.startswith(before[k - 1].wording, others[j] + starts[k - 1] - starts[i]):
                break
            if (m := ends.get(others[j] + starts[k] - starts[i])) is not None:
                return j, k, m
        return None

    i = done = 0
    while i < len(before):
        partners = opening[ours[starts[i] : starts[i] + _OPENING]]
        near = partners[(first := bisect_left(partners, done)) : first + _PARTNERS]
        if run := next(filter(None, (run_from(i, j) for j in (done, *near))), None):
            yield before[i : run[1]], after[run[0] : run[2]]
            _, i, done = run
        else:
            i += 1
