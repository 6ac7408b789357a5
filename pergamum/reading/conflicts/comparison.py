"""One candidate aligned with the AST, and the stretches of words that the two do not share."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from pergamum.reading.candidates.blocks import Block
from pergamum.reading.conflicts.alignment import Run, align
from pergamum.reading.conflicts.furniture import sort_out
from pergamum.reading.conflicts.words import Ours, Words
from pergamum.reading.conflicts.zones import note_zones


class Hunk(NamedTuple):
    """Either range may be empty. It is `firm` if both sides have the same words around it."""

    ours: range
    theirs: range
    firm: bool


class Comparison:
    """Their likely furniture is put last, from the word `body` on."""

    def __init__(self, ours: Ours, blocks: Sequence[Block]) -> None:
        body, furniture = sort_out(blocks, ours)
        self.ours, self.blocks = ours, [*body, *furniture]
        self.theirs = Words([block.text for block in self.blocks])
        self.body = self.theirs.words_in(0, self.theirs.offsets[len(body)]).stop
        zones = note_zones(ours, self.theirs, body)
        self.runs = align(ours.keys, self.theirs.keys, self.body, zones)
        self._by_theirs = sorted(self.runs, key=lambda run: run.theirs)
        self.shared = sum(run.length for run in self.runs)

    def block_of(self, word: int) -> Block:
        return self.blocks[self.theirs.unit_of(word)]

    def our_word(self, word: int) -> int | None:
        index = bisect_right(self._by_theirs, word, key=lambda run: run.theirs) - 1
        if index < 0 or word >= (run := self._by_theirs[index]).their_end:
            return None
        return run.ours + word - run.theirs

    def hunks(self) -> Iterator[Hunk]:
        first, last = Run(0, 0, 0), Run(len(self.ours), self.body, 0)
        in_body = [run for run in self._by_theirs if run.theirs < self.body]
        after, before = {}, {}
        for one, following in pairwise([first, *in_body, last]):
            after[one] = before[following] = range(one.their_end, following.theirs)
        taken: set[range] = set()
        for one, following in pairwise([first, *self.runs, last]):
            ours = range(one.our_end, following.ours)
            beside = [gap for gap in (after.get(one), before.get(following)) if gap is not None]
            if len(beside) == 2 and beside[0] is beside[1]:
                theirs, firm = beside[0], True
            else:
                alike = (gap for gap in beside if gap not in taken and self._are_alike(ours, gap))
                theirs, firm = next(alike, range(0)), False
            taken.add(theirs)
            if ours or (theirs and firm):
                yield Hunk(ours, theirs, firm)
        for one, following in pairwise([first, *in_body, last]):
            if after[one] and after[one] not in taken:
                at = following.ours if self._leads(after[one]) else one.our_end
                yield Hunk(range(at, at), after[one], False)

    def _are_alike(self, ours: range, theirs: range) -> bool:
        if not ours or not theirs or max(len(ours), len(theirs)) > 100:
            return False
        mine, yours = self.ours.spell(ours), self.theirs.spell(theirs)
        return ratio(mine, yours) >= 60 or (mine[0].isdigit() and len(ours) == len(theirs) == 1)

    def _leads(self, words: range) -> bool:
        """Whether the words begin a block that goes on after them."""
        block = self.theirs.words_of(self.theirs.unit_of(words[0]))
        return block.start == words.start and block.stop > words.stop


def agrees(runs: Sequence[Run], words: range, total: int, reach: int = 2) -> bool:
    """Whether a candidate has our words, and those around them, unbroken."""
    start, stop = max(words.start - reach, 0), min(words.stop + reach, total)
    index = bisect_right(runs, start, key=lambda run: run.ours) - 1
    return index >= 0 and runs[index].our_end >= stop
