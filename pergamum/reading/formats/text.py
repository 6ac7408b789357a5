"""Plain text: paragraphs between empty lines, or one to a line where lines are not wrapped."""

import re

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.formats.elements import Element, Kind, Run, Source, leading_label
from pergamum.reading.formats.refusals import check_count

WIDEST_WRAP = 132
POINTS_PER_SPACE = 6
_UNDERLINE = re.compile(r"([=~-])\1{2,}")
_DIVISION = re.compile(r"\S+ (?:\d{1,4} ?[a-z]{0,9}|[IVXL]+)")  # as "Article 7" on its own line


def read_text(text: str, source: Source, limits: ReadingLimits) -> None:
    lines = [line.rstrip().expandtabs(4) for line in source.count(text).split("\n")]
    lengths = sorted(len(line) for line in lines if line)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    above, last = "", None
    for number, line in enumerate(lines, 1):
        words = line.lstrip()
        if _UNDERLINE.fullmatch(words):
            if last and above and len(last.runs) == 1:
                last.kind, last.level = Kind.HEADING, "=-~".index(words[0]) + 1
            source.elements.append(Element(Kind.FURNITURE, [Run(words)]))
            line = ""
        elif last and words and _is_wrapped(above, words, width):
            last.runs.append(Run(f" {words}"))
        elif words:
            indent = POINTS_PER_SPACE * (len(line) - len(words))
            last = Element(Kind.TEXT, [Run(words)], f"line {number}", indent=indent)
            source.elements.append(last)
            check_count(len(source.elements), limits)
        above = line


def _is_wrapped(above: str, line: str, width: int) -> bool:
    """A label after a full line in mid-sentence, as in "point / (b) below", is text."""
    if not above or width > WIDEST_WRAP:
        return False
    is_full = width >= 40 and len(above) + len(line.partition(" ")[0]) > 0.85 * width
    is_ended = bool(re.search(r"[.:;]$|[;,] \w{1,4}$", above))
    if is_ended and _DIVISION.fullmatch(line):
        return False
    if label := leading_label(line):
        is_reference = label[-1].isdigit() and line[len(label) :].lstrip()[:1].islower()
        return is_full and not is_ended and (label[-1] in ".)" or is_reference)
    return is_full or (line[0].islower() and not is_ended)
