"""Tables of contents, which repeat the headings and must not be read as them."""

import re
from collections.abc import Sequence

from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.lines import Line

LONGEST_ENTRY = 4
MOST_PAGES = 6
_LEADER = re.compile(r"[.·…_] ?[.·…_] ?[.·…_] ?\d{1,4}$")


def find_contents(lines: Sequence[Line], grammar: Grammar) -> set[Line]:
    found: set[Line] = set()
    for index, line in enumerate(lines):
        if line.text.casefold().rstrip(" :") in grammar.contents:
            end = _paged_until(lines, index, True) or _repeated_at(lines, index)
            found.update(lines[index:end])
        elif line not in found and _LEADER.search(line.text):
            found.update(lines[index : _paged_until(lines, index - 1, False) or index])
    return found


def is_entry(line: Line, titled: bool = True) -> bool:
    """Whether the line ends in a page number: after dots, or, under the title, after a gap."""
    if _LEADER.search(line.text):
        return True
    if not titled or len(line.words) < 2 or not line.words[-1].text.isdigit():
        return False
    return line.words[-1].left - line.words[-2].right > 1.5 * line.size


def _paged_until(lines: Sequence[Line], before: int, titled: bool) -> int:
    last, entries = before, 0
    for index in range(before + 1, len(lines)):
        if index - last > LONGEST_ENTRY:
            break
        if is_entry(lines[index], titled):
            last, entries = index, entries + 1
    return last + 1 if entries >= 3 else 0


def _repeated_at(lines: Sequence[Line], title: int) -> int:
    """Contents without page numbers end where their first entry comes again, as a heading."""
    sentences = 0
    for index in range(title + 3, len(lines)):
        line = lines[index]
        sentences += line.text.endswith(".")
        if line.page.number - lines[title].page.number > MOST_PAGES or sentences > 5:
            break
        if _letters(line) == _letters(lines[title + 1]):
            return index
    return 0


def _letters(line: Line) -> str:
    return "".join(filter(str.isalpha, line.text.casefold()))
