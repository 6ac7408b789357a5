"""Formulas that are set as text on lines of their own."""

import re
from functools import reduce
from itertools import groupby, pairwise

from pergamum.domain.documents import NodeType
from pergamum.reading.builder.figures import Exhibit
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.labels import read_label
from pergamum.reading.layout import Area
from pergamum.reading.lines import Line

_RELATION = re.compile("(?:^| )=|= |[≈≠≤≥∝∑∏∫√]")
_MATH_LETTER = re.compile("[\U0001d400-\U0001d7ff]")
_NUMBERED = re.compile(r"\([A-Z]?\.?\d{1,3}(?:\.\d{1,3})?[a-z]?\)$")
_PROSE_WORD = re.compile(r"(?<!\S)[^\W\d_]{2,}[,.;:]?(?!\S)")


def take_formulas(column: list[Line], exhibits: list[Exhibit], grammar: Grammar) -> list[Line]:
    """Adds the column's formulas to `exhibits`, and returns its other lines."""
    inset = {x for x in column if x.left - x.margin > x.size and not x.bold}
    found = {line for line in inset if _is_equation(line, grammar)}
    for above, line in pairwise(column):
        if above in inset and line in inset and _is_fraction(above, line):
            found.update((above, line))
    if not found:
        return column
    for order in (column, column[::-1]):
        for one, other in pairwise(order):
            is_near = abs(one.baseline - other.baseline) < 1.9 * max(one.size, other.size)
            is_symbols = len(_PROSE_WORD.findall(other.text)) < 2 and other.text[-1] not in ":;"
            if one in found and other in inset and is_near and is_symbols:
                found.add(other)
    for is_formula, group in groupby(column, key=found.__contains__):
        if is_formula:
            lines = list(group)
            area = reduce(Area.union, (line.area for line in lines))
            exhibits.append(Exhibit(NodeType.FORMULA, lines[0].page, area, lines))
    return [line for line in column if line not in found]


def _is_equation(line: Line, grammar: Grammar) -> bool:
    text = line.text
    is_math = 2 * len(_MATH_LETTER.findall(text)) > len(text)
    if not (is_math or _RELATION.search(text)) or read_label(line, grammar.requirement):
        return False
    is_numbered = _NUMBERED.search(text) and len(line.phrases()) > 1
    is_set = any(word.italic for word in line.words) and line.limit - line.right > line.size
    is_terse = len(_PROSE_WORD.findall(text)) < 4
    return bool(is_math or is_numbered or (is_terse and (line.is_centred or is_set)))


def _is_fraction(above: Line, below: Line) -> bool:
    """A rule as long as the longer of two lines that are centred on it, and no underline."""
    left, right = min(above.left, below.left), max(above.right, below.right)
    if abs(above.left + above.right - below.left - below.right) > above.size:
        return False
    return below.baseline - above.baseline < 2.6 * above.size and any(
        above.baseline + 0.25 * above.size < rule.at < below.top + 1
        and abs(rule.start - left) + abs(rule.end - right) < 1.5 * above.size
        for rule in above.page.horizontals
    )
