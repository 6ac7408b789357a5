"""The rules that a table leaves out: white gutters part its columns, and records its rows."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import pairwise

from pergamum.reading.builder.floats import is_caption
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import MOST_RULES, TOUCH, Ruling
from pergamum.reading.builder.headers import is_number
from pergamum.reading.builder.labels import read_label
from pergamum.reading.layout import Page, Rule
from pergamum.reading.lines import Line, lines_of, spell

SHORTEST = 100
GUTTER = 0.55

# The lines between two rules of one length.
Band = tuple[Rule, list[Line], Rule]


def ruling_of(page: Page, lines: list[Line], boxed: list[Rule], grammar: Grammar) -> Ruling:
    horizontals, verticals, heads = list(page.horizontals), [*page.verticals, *boxed], []
    for bands in _stacks(page, lines, grammar) if len(horizontals) <= MOST_RULES else ():
        top, bottom = bands[0][0], bands[-1][2]
        drawn = [
            rule.at
            for rule in verticals
            if top.start + 10 < rule.at < top.end - 10
            and rule.start < bottom.at - TOUCH
            and rule.end > top.at + TOUCH
        ]
        body = [line for _, band, _ in bands[1:] for line in band]
        gutters = _gutters(body)
        if not gutters or not _is_tabular(body, gutters, bool(drawn), grammar):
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
                free = (x for x in xs if not any(_crosses(line, x) for line in row))
                verticals += (Rule(x, start, end) for x in free)
    return Ruling(horizontals, verticals, heads)


def _stacks(page: Page, lines: list[Line], grammar: Grammar) -> Iterator[list[Band]]:
    """Three or more rules of one length, with neither prose nor a caption between them."""
    alike: list[list[Rule]] = []
    for rule in (rule for rule in page.horizontals if rule.end - rule.start > SHORTEST):
        same = (g for g in alike if abs(g[0].start - rule.start) + abs(g[0].end - rule.end) < 6)
        if group := next(same, None):
            group.append(rule)
        else:
            alike.append([rule])
    for rules in (rules for rules in alike if len(rules) > 2):
        stack: list[Band] = []
        for upper, lower in pairwise(rules):
            inside = [line for line in lines if upper.at < line.baseline < lower.at]
            words = [w for line in inside for w in line.words if upper.start < w.x < upper.end]
            band = lines_of(page, words)
            is_wider = any(w.left < upper.start - 4 or w.right > upper.end + 4 for w in words)
            is_far = band and lower.at - band[-1].baseline > 5 * band[-1].size
            if is_wider or is_far or _is_prose(band, upper, grammar):
                yield from [stack] * (len(stack) > 1)
                stack = []
            elif band:
                stack.append((upper, band, lower))
        yield from [stack] * (len(stack) > 1)


def _is_prose(band: list[Line], rule: Rule, grammar: Grammar) -> bool:
    width = rule.end - rule.start
    wide = sum(
        any(phrase[-1].right - phrase[0].left > 0.85 * width for phrase in line.phrases(1.2))
        for line in band
    )
    is_boxed = band and grammar.requirement.match(band[0].text)
    return bool(is_boxed or 3 * wide > len(band) or any(is_caption(x, grammar) for x in band))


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
        return sum(count > 0 for count in numbers) > 0.7 * len(body)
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
        is_apart = line.top > above.bottom - 0.3 * line.size
        if is_apart and (is_grouped if is_header else is_counted or is_named):
            rows.append([])
        rows[-1].append(line)
    return rows


def _crosses(line: Line, x: float) -> bool:
    return any(phrase[0].left < x < phrase[-1].right for phrase in line.phrases(GUTTER))
