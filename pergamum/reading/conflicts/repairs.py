"""Carries the glyphs that OCR has identified over to their places in the AST."""

import re
from collections.abc import Iterator

from pergamum.reading.conflicts.causes import Cause
from pergamum.reading.conflicts.comparison import Comparison
from pergamum.reading.conflicts.edits import Edit

WORDS_BACK = 8
_MEANINGLESS = re.compile("[\ufffd\ue000-\uf8ff]")


def repairs(pair: Comparison) -> Iterator[Edit]:
    ours, theirs = pair.ours, pair.theirs
    spans = [
        (
            theirs.offsets[unit] + start,
            theirs.offsets[unit] + end,
            block.page,
            start in block.spaces,
        )
        for unit, block in enumerate(pair.blocks)
        for start, end in block.repairs
    ]
    repaired = {offset for start, end, *_ in spans for offset in range(start, end)}
    for start, end, page, was_space in spans:
        if (at := _locate(start, repaired, pair)) is None:
            continue
        stop, text = at, theirs.text[start:end]
        if theirs.text[start - 1 : start].isspace() and ours.text[at : at + 1].isspace():
            at = stop = at + 1
            text += (
                ""
                if _MEANINGLESS.match(ours.text, at)
                else " " * theirs.text[end : end + 1].isspace()
            )
        if _MEANINGLESS.match(ours.text, at):
            stop += 1
        elif not was_space or ours.text.startswith(text, at):
            continue
        elif ours.text.startswith(" ", at) and theirs.text[end : end + 1].strip():
            stop += 1
        low, high = ours.bounds(ours.unit_at(min(at, len(ours.text))))
        if low <= at and stop <= high:
            yield Edit(at, stop, text, Cause.SUSPECT_FONT, page)


def _locate(target: int, repaired: set[int], pair: Comparison) -> int | None:
    """Walks both texts from the last word that they share, past marks and line-end hyphens."""
    ours, theirs = pair.ours, pair.theirs
    last = theirs.words_in(0, target).stop - 1
    for word in range(last, max(last - WORDS_BACK, -1), -1):
        if theirs.ends[word] <= target and (mine := pair.our_word(word)) is not None:
            break
    else:
        return None
    at = ours.ends[mine]
    for offset in range(theirs.ends[word], target):
        character, ahead = theirs.text[offset], at + ours.text[at : at + 1].isspace()
        if character.isspace():
            continue
        if offset in repaired:
            at = ahead + 1 if _MEANINGLESS.match(ours.text, ahead) else at
        elif ours.text.startswith(character, ahead):
            at = ahead + 1
        elif character.isalpha() and offset - 1 not in repaired:
            return None
    return at
