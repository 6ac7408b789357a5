"""Finds the AST's notes and footnotes in a candidate before the rest is aligned.

They stand elsewhere in the order, and their stock phrases would be matched with the body's.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, product

from pergamum.domain.documents import NodeType
from pergamum.reading.candidates.blocks import Block
from pergamum.reading.conflicts.words import Ours, Words

NOTES = (NodeType.FOOTNOTE, NodeType.NOTE)
PROBE, SHORTEST, REACH = 30, 12, 200_000


def note_zones(ours: Ours, theirs: Words, blocks: Sequence[Block]) -> Iterator[tuple[range, range]]:
    """Our words and theirs, which begin and end with the same letters."""
    notes = [unit for unit, node in enumerate(ours.nodes) if node.node_type in NOTES]
    if not notes:
        return
    letters = "".join(theirs.keys)
    offsets = array("i", accumulate(map(len, theirs.keys), initial=0))
    pages: dict[int | None, int] = {}
    for unit, block in enumerate(blocks):
        pages.setdefault(block.page, offsets[theirs.words_of(unit).start])
    taken = bytearray(len(theirs))
    for unit in notes:
        words, page = ours.words_of(unit), ours.nodes[unit].source_locator.pdf_page
        note = ours.spell(words)
        if page and page in pages:
            windows = [(pages[page], pages.get(page + 1, len(letters)))]
        else:
            middle = len(letters) * words.start // len(ours)
            windows = [(max(at - REACH, 0), at + REACH) for at in (middle, len(letters))]
        for start, end in _places(note, letters, windows) if len(note) >= SHORTEST else ():
            found = range(bisect_left(offsets, start), bisect_left(offsets, end))
            if found and not any(taken[found.start : found.stop]):
                taken[found.start : found.stop] = b"\1" * len(found)
                yield words, found
                break


def _places(note: str, letters: str, windows: list[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Where the note is whole, then where its ends are about as far apart as they should be."""
    for head, (low, high) in product((note, note[:PROBE]), windows):
        start = letters.find(head, low, high + len(note))
        while start >= 0:
            due, slack = start + len(note) - len(tail := note[-PROBE:]), len(note) // 5
            end = due if head is note else letters.find(tail, due - slack, due + slack + PROBE)
            if end >= 0:
                yield start, end + len(tail)
            start = letters.find(head, start + 1, high + len(note))
