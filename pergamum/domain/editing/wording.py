"""Changes to a node's own text, which its marks and its conflicts' places follow."""

from typing import TypeVar

from pergamum.domain.documents import Content, Mark
from pergamum.domain.editing.branches import Branch
from pergamum.domain.extraction import ConflictPlace

Range = TypeVar("Range", Mark, ConflictPlace)


def replace(branch: Branch, start: int, end: int, text: str) -> None:
    """A conflict gives up a place where a curator has written something that no candidate reads."""
    growth = len(text) - (end - start)

    def followed(one: Range) -> Range:
        is_after = one.start >= end and one.end > start
        first = one.start + growth if is_after else min(one.start, start)
        last = one.end + growth if is_after or one.end > end else min(one.end, start + len(text))
        if one.start == one.end and not is_after and one.start > start:
            first = last = start + len(text)
        elif one.end == end and one.start < end:
            last = start + len(text)
        return _spanning(one, first, last)

    places = []
    for number, place in branch.places:
        if (place.start, place.end) == (start, end):
            if text in place.readings.values():
                places.append((number, _spanning(place, start, start + len(text))))
        elif place.end <= start or place.start >= end:
            places.append((number, followed(place)))
    moved = ((mark, followed(mark)) for mark in branch.node.content.marks)
    marks = tuple(new for old, new in moved if new.start < new.end or old.start == old.end)
    branch.places = places
    branch.revise(content=Content(text=branch.text[:start] + text + branch.text[end:], marks=marks))


def strip(branch: Branch) -> None:
    if (end := len(branch.text.rstrip())) < len(branch.text):
        replace(branch, end, len(branch.text), "")
    if start := len(branch.text) - len(branch.text.lstrip()):
        replace(branch, 0, start, "")


def move_tail(source: Branch, at: int, target: Branch) -> None:
    """Appends the source's text from `at` on to the target's."""
    shift, marks = len(target.text) - at, source.node.content.marks

    def moved(one: Range) -> Range:
        return _spanning(one, max(one.start, at) + shift, one.end + shift)

    goes = [mark for mark in marks if mark.end > at or not at]
    stays = [_spanning(m, m.start, min(m.end, at)) for m in marks if m.start < at or m not in goes]
    target.places += [(number, moved(one)) for number, one in source.places if one.start >= at]
    source.places = [(n, one) for n, one in source.places if one.end <= at and one.start < at]
    joined = (*target.node.content.marks, *map(moved, goes))
    target.revise(content=Content(text=target.text + source.text[at:], marks=joined))
    source.revise(content=Content(text=source.text[:at], marks=tuple(stays)))


def _spanning(one: Range, start: int, end: int) -> Range:
    return one.model_copy(update={"start": start, "end": end})
