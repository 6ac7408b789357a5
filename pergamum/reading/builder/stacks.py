"""Horizontal rules of one length, one under the other, as a table has them."""

from collections.abc import Iterator
from functools import reduce
from itertools import groupby, pairwise

from pergamum.reading.builder.floats import is_caption
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.headers import is_number
from pergamum.reading.layout import Area, Page, Rule
from pergamum.reading.lines import Line, lines_of, spell

SHORTEST, SHORTFALL = 100, 6

# The lines between two rules of one length.
Band = tuple[Rule, list[Line], Rule]


def joints(stack: list[Band], inner: list[Rule]) -> Iterator[Rule]:
    """Verticals that hold a table together where its own stop short of a rule, or skip a row."""
    crossed = [
        [r.at for r in inner if r.start < upper.at + SHORTFALL and r.end > lower.at - SHORTFALL]
        for upper, _, lower in stack
    ]
    for index, (upper, band, lower) in enumerate(stack):
        is_between = (not index or crossed[index - 1]) and any(crossed[index + 1 : index + 2])
        is_title = len(band) == 1 and lower.at - upper.at < 3.2 * band[0].size
        xs = crossed[index] or ([upper.start] if is_between and is_title else [])
        if lower.at - upper.at > SHORTFALL:
            yield from (Rule(x, upper.at, lower.at) for x in xs)


def implied_rules(page: Page, lines: list[Line]) -> list[Rule]:
    """Over, under and beneath the header of rows of numbers that have no rule at all."""
    rules: list[Rule] = []
    for is_data, group in groupby(enumerate(lines), key=lambda pair: _is_record(pair[1])):
        first, *rest = (index for index, _ in group)
        if not is_data or len(rest) < 2 or not first or len(lines[first - 1].phrases()) < 2:
            continue
        header, *body = rows = lines[first - 1 : rest[-1] + 1]
        area = reduce(Area.union, (line.area for line in rows))
        is_close = all(b.top - a.bottom < 2 * b.size for a, b in pairwise(rows))
        reach = 2 * header.size
        if is_close and not any(
            area.top - reach < r.at < area.bottom + reach for r in page.horizontals
        ):
            ys = area.top - 1, (header.bottom + body[0].top) / 2, area.bottom + 1
            rules += (Rule(y, area.left - 2, area.right + 2) for y in ys)
    return rules


def _is_record(line: Line) -> bool:
    if not is_number(line.words[-1].text):
        return False
    name, *cells = line.phrases()
    return len(name) < 9 and len(cells) > 1 and all(is_number(spell(cell)) for cell in cells[-2:])


def find_stacks(
    page: Page, lines: list[Line], implied: list[Rule], grammar: Grammar
) -> Iterator[list[Band]]:
    """Three or more rules of one length, with neither prose nor a caption between them."""
    alike: list[list[Rule]] = []
    for rule in (
        rule for rule in (*page.horizontals, *implied) if rule.end - rule.start > SHORTEST
    ):
        same = (g for g in alike if abs(g[0].start - rule.start) + abs(g[0].end - rule.end) < 6)
        if group := next(same, None):
            group.append(rule)
        else:
            alike.append([rule])
    for rules in (rules for rules in alike if len(rules) > 2):
        stack: list[Band] = []
        for upper, lower in pairwise(rules):
            area = Area(upper.start, upper.at, upper.end, lower.at - 1e-6)
            near = [x for x in lines if upper.at - x.size < x.baseline < lower.at + x.size]
            words = [word for line in near for word in line.words if area.holds(word.x, word.y)]
            band = lines_of(page, words)
            is_wider = any(w.left < upper.start - 4 or w.right > upper.end + 4 for w in words)
            is_far = band and lower.at - band[-1].baseline > 5 * band[-1].size
            if is_wider or is_far or _is_prose(band, upper, grammar):
                yield from [stack] * (len(stack) > 1)
                stack = []
            else:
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
