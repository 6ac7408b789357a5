"""Captions, and tables that float into the middle of a paragraph."""

import re
from collections.abc import Sequence

from pergamum.reading.builder.blocks import is_stopped
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Grid
from pergamum.reading.layout import Area
from pergamum.reading.lines import Line

NEAREST = 3.5
_CAPTION = re.compile(r"[^\W\d_]{3,12}\.? ?[A-Z]?\d{1,3}(?:[.-]\d{1,3})*(?: ?[:–—]| -|\.(?= ))")


def is_caption(line: Line, grammar: Grammar) -> bool:
    """A word and a number, as in "Figure 2:", in any language."""
    text = line.text
    if not (text[:1].isupper() and _CAPTION.match(text)) or grammar.keyword(text):
        return False
    return len(line.phrases()[0]) > 1


def find_caption(
    area: Area, page: int, items: Sequence[Line | Grid], grammar: Grammar
) -> list[Line]:
    """Under the area, or else over it."""
    found: list[Line] = []
    for index, line in enumerate(items):
        if not isinstance(line, Line) or line.page.number != page or not is_caption(line, grammar):
            continue
        lines = [line]
        for following in items[index + 1 : index + 12]:
            if not isinstance(following, Line) or not _goes_on(lines[-1], following):
                break
            lines.append(following)
        gap = max(line.top - area.bottom, area.top - lines[-1].bottom)
        if (
            -line.size < gap < NEAREST * line.size
            and line.left < area.right
            and area.left < line.right
        ):
            found = lines if not found or line.top > area.top else found
    return found


def _goes_on(above: Line, line: Line) -> bool:
    is_near = line.follows(above) and line.baseline - above.baseline < 1.45 * line.size
    return is_near and abs(line.size - above.size) < 0.3


def defer_tables(items: list[Line | Grid], grammar: Grammar) -> list[Line | Grid]:
    """A captioned table that interrupts a sentence waits for the end of the paragraph."""
    floating: set[Line | Grid] = set()
    for index, grid in enumerate(items):
        if isinstance(grid, Grid):
            near = items[max(index - 12, 0) : index + 13]
            if caption := find_caption(grid.area, grid.page.number, near, grammar):
                floating.update((grid, *caption))
    ordered: list[Line | Grid] = []
    waiting: list[Line | Grid] = []
    for item in items:
        if item in floating:
            waiting.append(item)
            continue
        if waiting and not (ordered and _runs_into(ordered[-1], item)):
            ordered += waiting
            waiting = []
        ordered.append(item)
    return ordered + waiting


def _runs_into(above: Line | Grid, line: Line | Grid) -> bool:
    if not isinstance(above, Line) or not isinstance(line, Line):
        return False
    if line.follows(above) and line.baseline - above.baseline < 1.45 * line.size:
        return not (is_stopped(above.text) and line.left - above.left > 0.8 * line.size)
    return not is_stopped(above.text) and above.limit - above.right < 2 * above.size
