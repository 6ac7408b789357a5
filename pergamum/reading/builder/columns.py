"""Reading order on a page: columns of prose are read one after the other."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from pergamum.reading.layout import Page
from pergamum.reading.lines import Line, lines_of

FEWEST_LINES = 5
WIDEST_LABEL = 45


def split_columns(page: Page, lines: list[Line]) -> list[list[Line]]:
    """Stretches of lines in reading order, each line told the edges of its column."""
    if not lines:
        return []
    left, right = min(line.left for line in lines), max(line.right for line in lines)
    for line in lines:
        line.margin, line.limit = left, right
    for gutter in _gutters(lines, left, right):
        stretches: list[list[Line]] = []
        plain: list[Line] = []
        for crossed, group in groupby(lines, key=lambda line: _crosses(line, gutter)):
            band = list(group)
            if not crossed and (sides := _sides(page, band, gutter, right - left)):
                stretches += [plain, *(part for one in sides for part in split_columns(page, one))]
                plain = []
            else:
                plain += band
        if stretches:
            return [stretch for stretch in (*stretches, plain) if stretch]
    return [lines]


def _gutters(lines: list[Line], left: float, right: float) -> Iterator[float]:
    """Just left of where many lines, or stretches of a line, begin."""
    gaps = [b.left for x in lines for a, b in pairwise(x.words) if b.left - a.right > b.size]
    starts = Counter(map(round, [*gaps, *(line.left for line in lines)]))
    quarter = (right - left) / 4
    for x in sorted(starts):
        if left + quarter < x < right - quarter:
            hanging = sum(count for near, count in starts.items() if x <= near < x + WIDEST_LABEL)
            if hanging >= FEWEST_LINES:
                yield x - 4


def _crosses(line: Line, gutter: float) -> bool:
    return any(word.left < gutter + 2 and word.right > gutter - 3 for word in line.words)


def _sides(page: Page, band: list[Line], gutter: float, width: float) -> list[list[Line]]:
    words = [word for line in band for word in line.words]
    sides = [
        lines_of(page, [word for word in words if (word.x > gutter) is beyond])
        for beyond in (False, True)
    ]
    if not all(sides):
        return []
    prose = [_prose(side, width) for side in sides]
    is_full = prose[0] >= max(FEWEST_LINES, len(sides[0]) / 3)
    return sides if is_full and prose[1] >= max(2, len(sides[1]) / 3) else []


def _prose(side: list[Line], width: float) -> int:
    """How many lines fill the column, as those of a table without rules do not."""
    span = max(line.right for line in side) - min(line.left for line in side)
    least = max(0.7 * span, 0.25 * width)
    return sum(line.right - line.left > least and len(line.words) > 3 for line in side)
