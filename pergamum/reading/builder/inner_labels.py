"""A first point on its parent's line: "(b)(1) A body", "7. (1) A body", "(a) Scope. (1) A"."""

import re
from collections.abc import Sequence

from pergamum.reading.builder.blocks import Block
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.labels import read_label
from pergamum.reading.builder.series import Reading
from pergamum.reading.lines import Line

_INNER = re.compile(
    r"([^.:;]{1,100}(?:\.? ?—|\. ))? ?"
    r"(?=(?:\((?:[1aAiI]|aa)\))+(?: [A-Z“‘]| \((?:[aiI]|aa)\) |$|( [a-z])))"
)


def take_inner(
    block: Block, outer: Reading, ahead: Sequence[Block], grammar: Grammar
) -> tuple[Block, Reading] | None:
    """Cuts the point off the block.

    After a caption, or before a word in lower case, it counts only if its second comes.
    """
    if not block.label or not (found := _INNER.match(block.first.text, len(block.label.text))):
        return None
    caption, lower = found.groups()
    if caption and lower:
        return None
    head, rest = _cut(block.first, found.end())
    if not rest or not (label := read_label(rest, grammar.requirement)):
        return None
    first = next((one for one in label.readings if one.is_first), None)
    is_alike = first and first.series == outer.series and block.label.form == label.form
    if not first or is_alike or ((caption or lower) and not _goes_on(first, outer, ahead)):
        return None
    lines, block.lines[:] = [rest, *block.lines[1:]], [head]
    return Block(lines, label, stands_as=block), first


def _goes_on(first: Reading, outer: Reading, ahead: Sequence[Block]) -> bool:
    for readings in (one.label.readings for one in ahead if one.label):
        if any(one.follows(first) for one in readings):
            return True
        if any(one == first or one.follows(outer) for one in readings):
            break
    return False


def _cut(line: Line, at: int) -> tuple[Line, Line | None]:
    """Before this character of its text, even inside a word."""
    words, remaining = list(line.words), len(line.text[:at].replace(" ", ""))
    for index, word in enumerate(line.words):
        if 0 < remaining < len(word.text):
            edge = word.left + (word.right - word.left) * remaining / len(word.text)
            words[index : index + 1] = (
                word._replace(text=word.text[:remaining], right=edge),
                word._replace(text=word.text[remaining:], left=edge, glued=True),
            )
        remaining -= len(word.text)
    parted = Line(line.page, words)
    parted.margin, parted.limit, parted.marks = line.margin, line.limit, line.marks
    return parted.split(line.text[:at].rstrip())
