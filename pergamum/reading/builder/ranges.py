"""A node's text with its marks.

Marks are first measured in characters that are not white space, which joining lines cannot change.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from pergamum.domain.documents import Content, Mark, MarkKind
from pergamum.reading.builder.spelling import BREAK, SOFT, unbroken
from pergamum.reading.layout import Omission, Word, ink
from pergamum.reading.lines import Line

_HYPHENS = {SOFT: SOFT, BREAK: "-"}
_STYLES = {
    MarkKind.STRONG: attrgetter("bold"),
    MarkKind.EMPHASIS: attrgetter("italic"),
    MarkKind.HIGHLIGHTED: attrgetter("highlighted"),
    MarkKind.INSERTED: attrgetter("inserted"),
}

# A word, and the indexes of its first and last characters.
Measured = tuple[Word, int, int]


class Target(NamedTuple):
    """A footnote."""

    label: str
    address: str | None


def content_of(
    lines: Sequence[Line], joined: str, label: str, targets: Mapping[int, Target]
) -> Content:
    """`joined` is the speller's, and begins with the label."""
    whole = unbroken(joined)
    text = whole[len(label) :].lstrip()
    is_marked = any(
        word.bold or word.italic or word.highlighted or word.inserted or word.omitted
        for line in lines
        for word in line.words
    )
    if not (is_marked or SOFT in joined or BREAK in joined or any(x.marks for x in lines)):
        return Content(text=text)
    ruler, words = _Ruler(joined, len(whole) - len(text), len(text)), list(_measured(lines))
    marks = [*ruler.hyphens(), *_styles(words, ruler, text), *_omissions(words, ruler, targets)]
    called = {gone.calls for word, _, _ in words for gone in word.omitted}
    reached = 0
    for line in lines:
        reached += ink(line.text)
        for number in line.marks:
            if number not in called and number in targets:
                gone = Omission(MarkKind.FOOTNOTE_MARK, targets[number].label, number)
                marks.append(_point(gone, ruler.after(reached - 1), targets))
    return Content(text=text, marks=tuple(sorted(marks, key=lambda mark: (mark.start, mark.end))))


class _Ruler:
    """From the index of a character among those that are not white space, to its offset."""

    def __init__(self, joined: str, label: int, length: int) -> None:
        self._ink, self._length = "".join(joined.split()), length
        self._offsets: list[int] = []
        at = -label
        for token in joined.split():
            start = at
            if SOFT in token or BREAK in token:
                for character in token:
                    self._offsets.append(at)
                    at += character not in _HYPHENS
            else:
                at += len(token)
                self._offsets += range(start, at)
            at += at > start

    def before(self, index: int) -> int:
        return min(max(self._offsets[index], 0), self._length)

    def after(self, index: int) -> int:
        end = self._offsets[index] + (self._ink[index] not in _HYPHENS)
        return min(max(end, 0), self._length)

    def hyphens(self) -> Iterator[Mark]:
        for found in re.finditer(f"[{SOFT}{BREAK}]", self._ink):
            at = self.before(found.start())
            yield Mark(kind=MarkKind.LINE_BREAK_HYPHEN, start=at, end=at, text=_HYPHENS[found[0]])


def _measured(lines: Sequence[Line]) -> Iterator[Measured]:
    count = 0
    for line in lines:
        for word in line.words:
            if length := ink(word.text):
                yield word, count, count + length - 1
                count += length


def _styles(words: list[Measured], ruler: _Ruler, text: str) -> Iterator[Mark]:
    for kind, flag in _STYLES.items():
        flags = [flag(word) for word, _, _ in words]
        index = 0
        for is_set, group in groupby(flags):
            first, index = index, index + len(list(group))
            if is_set:
                start, end = ruler.before(words[first][1]), ruler.after(words[index - 1][2])
                start, end = start + text.startswith(" ", start), end - text.endswith(" ", 0, end)
                if start < end:
                    yield Mark(kind=kind, start=start, end=end)


def _omissions(
    words: list[Measured], ruler: _Ruler, targets: Mapping[int, Target]
) -> Iterator[Mark]:
    for word, first, last in words:
        merged: list[Omission] = []
        for gone in word.omitted:
            if merged and merged[-1]._replace(text=gone.text) == gone:
                gone = gone._replace(text=merged.pop().text + gone.text)
            merged.append(gone)
        for gone in merged:
            yield _point(gone, ruler.before(first) if gone.leads else ruler.after(last), targets)


def _point(gone: Omission, at: int, targets: Mapping[int, Target]) -> Mark:
    """Struck and hidden words keep their space, so that putting them back gives what is printed."""
    text = unbroken(gone.text)
    if gone.kind in (MarkKind.STRUCK, MarkKind.HIDDEN):
        text = f"{text} " if gone.leads or not at else " " * gone.text.startswith(" ") + text
    target = None if gone.calls is None else targets.get(gone.calls)
    addresses = (target.address,) if target and target.address else ()
    return Mark(kind=gone.kind, start=at, end=at, text=text, targets=addresses)
