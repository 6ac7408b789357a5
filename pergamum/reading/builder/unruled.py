"""The rules that a table leaves out: white gutters part its columns, and records its rows."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import MOST_RULES, Ruling
from pergamum.reading.builder.headers import is_number
from pergamum.reading.builder.labels import read_label
from pergamum.reading.builder.stacks import find_stacks, implied_rules, joints
from pergamum.reading.layout import Page, Rule
from pergamum.reading.lines import Line, spell

GUTTER = 0.55


def ruling_of(page: Page, lines: list[Line], boxed: list[Rule], grammar: Grammar) -> Ruling:
    implied = implied_rules(page, lines)
    horizontals, verticals, heads = [*page.horizontals, *implied], [*page.verticals, *boxed], []
    for stack in (
        find_stacks(page, lines, implied, grammar) if len(horizontals) <= MOST_RULES else ()
    ):
        top, bands = stack[0][0], [band for band in stack if band[1]]
        inner = [rule for rule in page.verticals if top.start + 10 < rule.at < top.end - 10]
        verticals += joints(stack, inner)
        if len(bands) < 2:
            continue
        drawn = sorted({r.at for r in inner if r.start < bands[-1][2].at and r.end > top.at})
        body = [line for _, band, _ in bands[1:] for line in band]
        gutters = _gutters(body)
        is_boxed = any(top.at <= rule.start < bands[-1][2].at for rule in boxed)
        if is_boxed or not gutters or not _is_tabular(body, gutters, bool(drawn), grammar):
            continue
        if drawn and all(len(band) < 2 for _, band, _ in bands[1:]) and len(drawn) >= len(gutters):
            continue
        xs = [_clearest(*gutter, drawn, bands[0][1]) for gutter in gutters]
        heads.append(bands[0][2])
        for index, (upper, band, lower) in enumerate(bands):
            rows = _rows(band, xs, is_header=not index)
            ys = [upper.at, *((a[-1].bottom + b[0].top) / 2 for a, b in pairwise(rows)), lower.at]
            horizontals += (Rule(y, top.start, top.end) for y in ys[1:-1])
            for row, (start, end) in zip(rows, pairwise(ys), strict=True):
                groups = _groups(row, top, drawn) if not index and row is not rows[-1] else []
                verticals += (
                    Rule(x, start, end)
                    for x in xs
                    if not any(_crosses(line, x) for line in row)
                    and not any(left < x < right for left, right in groups)
                )
    return Ruling(horizontals, verticals, heads)


def _gutters(body: list[Line]) -> list[tuple[float, float]]:
    """Stripes that are white in every line of several cells."""
    parted = [phrases for line in body if len(phrases := line.phrases(GUTTER)) > 1]
    if len(parted) < 2 or 3 * len(parted) < len(body):
        return []
    extents = sorted((phrase[0].left, phrase[-1].right) for one in parted for phrase in one)
    gutters, reach = [], extents[0][1]
    for left, right in extents:
        if left - reach > GUTTER * body[0].size:
            gutters.append((reach, left))
        reach = max(reach, right)
    return gutters


def _clearest(left: float, right: float, drawn: list[float], header: list[Line]) -> float:
    """A drawn rule, or else where the header is white too: it is often wider than the cells."""
    steps = (left + (right - left) * n / 8 for n in (4, 5, 3, 6, 2, 7, 1, 7.8, 0.2))
    ruled = [x for x in drawn if left <= x <= right]
    return min(ruled or steps, key=lambda x: sum(_crosses(line, x) for line in header))


def _cells(line: Line, xs: Sequence[float]) -> dict[int, str]:
    columns = [bisect_left(xs, word.x) for word in line.words]
    return {
        column: spell(word for word, own in zip(line.words, columns, strict=True) if own == column)
        for column in set(columns)
    }


def _is_tabular(
    body: list[Line], gutters: list[tuple[float, float]], is_ruled: bool, grammar: Grammar
) -> bool:
    """Where some verticals are drawn, only rows of numbers show that others are left out."""
    cells = [_cells(line, [right for _, right in gutters]) for line in body]
    if is_ruled:
        numbers = [sum(is_number(text) for n, text in row.items() if n) for row in cells]
        return sum(map(bool, numbers)) > 0.7 * max(
            sum(len(row) > 1 for row in cells), len(body) * 0.6
        )
    if len(gutters) > 1:
        return True
    labels = (read_label(line, grammar.requirement) for line in body)
    is_list = any(one and one.text == row.get(0) for one, row in zip(labels, cells, strict=True))
    is_prose = sum(len(row.get(0, "").split()) > 5 for row in cells) > len(body) / 2
    return not is_list and (not is_prose or all(is_number(row[1]) for row in cells if 1 in row))


def _rows(band: list[Line], xs: list[float], is_header: bool) -> list[list[Line]]:
    """A line begins a row unless its cells go on with those above."""
    rows = [[band[0]]]
    for above, line in pairwise(band):
        cells = _cells(line, xs)
        held = {n: text for one in rows[-1] for n, text in _cells(one, xs).items()}
        is_counted = any(is_number(t) and is_number(held.get(n, "")) for n, t in cells.items())
        is_named = 0 in cells and 0 in held and not cells[0][0].islower() and len(cells) > 1
        is_grouped = any(_crosses(above, x) for x in xs) or len(cells) > len(held) > 0
        is_apart = line.top > rows[-1][0].bottom - 0.3 * line.size
        if is_apart and (is_grouped if is_header else is_counted or is_named):
            rows.append([])
        rows[-1].append(line)
    return rows


def _groups(row: list[Line], top: Rule, drawn: list[float]) -> list[tuple[float, float]]:
    """What a header over several columns spans: its own short rule, or two drawn verticals."""
    last = row[-1]
    under = (r for r in last.page.horizontals if 0 < r.at - last.baseline < 1.2 * last.size)
    extents = [
        (rule.start, rule.end) for rule in under if rule.end - rule.start < top.end - top.start - 10
    ]
    extents += pairwise([top.start, *drawn, top.end]) if drawn else ()
    middles = [(one[0].left + one[-1].right) / 2 for line in row for one in line.phrases(GUTTER)]
    return [(a, b) for a, b in extents if sum(a < x < b for x in middles) == 1]


def _crosses(line: Line, x: float) -> bool:
    return any(phrase[0].left < x < phrase[-1].right for phrase in line.phrases(GUTTER))
