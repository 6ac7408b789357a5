"""Boxes of Application Requirements that draw no line between their two columns."""

from itertools import pairwise

from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.layout import Page, Rule
from pergamum.reading.lines import Line


def unruled_gutters(page: Page, lines: list[Line], grammar: Grammar) -> list[Rule]:
    """The missing line, wherever a label and its caption stand clear of the text beside them."""
    wide = [rule for rule in page.horizontals if rule.end - rule.start > page.width / 2]
    gutters: list[Rule] = []
    for top, bottom in pairwise(wide):
        inside = [line for line in lines if top.at < line.baseline < bottom.at]
        is_ruled = any(
            top.start + 10 < rule.at < top.end - 10 and rule.start < top.at + 10 < rule.end
            for rule in page.verticals
        )
        if is_ruled or not any(grammar.requirement.match(line.text) for line in inside[:1]):
            continue
        x = _gutter(inside)
        side = [line for line in inside if x and line.left < x]
        is_captioned = any(not grammar.requirement.match(line.text) for line in side[1:])
        if x and x < page.width / 2 and is_captioned:
            gutters.append(Rule(x, top.at, bottom.at))
    return gutters


def _gutter(lines: list[Line]) -> float | None:
    words = sorted((word for line in lines for word in line.words), key=lambda word: word.left)
    reach = words[0].right
    for word in words:
        if word.left - reach > 0.8 * word.size:
            return word.left - 3
        reach = max(reach, word.right)
    return None
