"""A disagreement as a replacement in one node's own text."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pergamum.reading.conflicts.causes import Cause
from pergamum.reading.conflicts.comparison import Comparison, Hunk


class Edit(NamedTuple):
    """Offsets count in the text of `Ours`. `text` is what the candidate reads there.

    It is not `sure` if it takes words away where the order of the two readings differs.
    """

    start: int
    end: int
    text: str
    cause: Cause
    page: int | None = None
    sure: bool = True


def flat(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(r"(?<=\w)\xad\s*", "", re.sub(r"(?<=\w-)\n", "", text)))


def edits_of(hunk: Hunk, cause: Cause, pair: Comparison) -> Iterator[Edit]:
    ours, theirs, hunk = pair.ours, pair.theirs, _past_label(hunk, pair)
    page = pair.block_of(hunk.theirs[0]).page if hunk.theirs else None
    if _is_inside_a_node(hunk, pair):
        start, end = ours.ends[hunk.ours.start - 1], ours.starts[hunk.ours.stop]
        text = theirs.text[theirs.ends[hunk.theirs.start - 1] : theirs.starts[hunk.theirs.stop]]
        yield trimmed(Edit(start, end, flat(text), cause, page), ours.text)
        return
    text = flat(theirs.text[slice(*theirs.extent(hunk.theirs))]) if hunk.theirs else ""
    words = [word for word in hunk.ours if not ours.is_label(word)]
    sure = hunk.firm or len(hunk.theirs) >= len(words)
    if words:
        start, end = ours.extent(range(words[0], words[-1] + 1))
        for unit in range(ours.unit_at(start), ours.unit_at(end - 1) + 1):
            low, high = ours.bounds(unit)
            first, last = max(start, low), min(end, high)
            if not text and first > low and ours.text[first - 1] == " ":
                first -= 1
            elif not text and last < high and ours.text[last] == " ":
                last += 1
            if first < last:
                yield trimmed(Edit(first, last, text, cause, page, sure), ours.text)
                text = ""
    elif text and len(ours):
        yield _insertion(hunk, Edit(0, 0, text, cause, page), pair)


def trimmed(edit: Edit, ours: str) -> Edit:
    """Without the spaces and punctuation that both sides have at either end."""
    old, new = ours[edit.start : edit.end], edit.text
    head = _shared(old, new)
    tail = _shared(old[head:][::-1], new[head:][::-1])
    return edit._replace(
        start=edit.start + head, end=edit.end - tail, text=new[head : len(new) - tail]
    )


def _shared(one: str, other: str) -> int:
    pairs = zip(one, other, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1] and not pair[0].isalnum(), pairs)))


def _past_label(hunk: Hunk, pair: Comparison) -> Hunk:
    """A label that both sides have must not be written into the text."""
    ours, theirs = hunk.ours, hunk.theirs
    while ours and theirs and pair.ours.is_label(ours[0]):
        if pair.ours.keys[ours[0]] != pair.theirs.keys[theirs[0]]:
            break
        ours, theirs = ours[1:], theirs[1:]
    return Hunk(ours, theirs, hunk.firm)


def _is_inside_a_node(hunk: Hunk, pair: Comparison) -> bool:
    ours, before, after = pair.ours, hunk.ours.start - 1, hunk.ours.stop
    if not hunk.firm or before < 0 or after >= len(ours) or hunk.theirs.stop >= pair.body:
        return False
    return ours.unit_of(before) == ours.unit_of(after) and not ours.is_label(before)


def _insertion(hunk: Hunk, edit: Edit, pair: Comparison) -> Edit:
    """After the word before it, unless the candidate has it in one block with the next node."""
    ours, theirs, at = pair.ours, pair.theirs, hunk.ours.stop
    block = theirs.words_of(theirs.unit_of(hunk.theirs[0]))
    leads = block.start == hunk.theirs.start and block.stop > hunk.theirs.stop
    if at < len(ours) and not ours.is_label(at) and (leads or not at or ours.is_label(at - 1)):
        offset = max(ours.extent(range(at, at + 1))[0], ours.bounds(ours.unit_of(at))[0])
        return edit._replace(start=offset, end=offset, text=edit.text + " ")
    before = max(at - 1, 0)
    low, high = ours.bounds(ours.unit_of(before))
    offset = max(ours.extent(range(before, before + 1))[1], low)
    text = " " + edit.text if offset > low else edit.text + " " * (high > low)
    return edit._replace(start=offset, end=offset, text=text)
