"""Which rows of a ruled table are its header."""

import re
from collections.abc import Sequence
from statistics import median

from pergamum.reading.builder.grids import Slot

_NUMBER = re.compile(r"[-–−+±<>≤≥~≈(€$£ ]*\d[\d.,/ ]*[%)kKmMx×*†]{0,2}|[-–—−]")
_YEAR = re.compile(r"(?:19|20)\d\d")


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(text))


def header_rows(rows: Sequence[Sequence[Slot]]) -> int:
    """A first row that is set apart by its type, or that names columns of numbers."""
    if len(rows) < 2:
        return 0
    first, below = rows[0], rows[1:]
    lines = [line for slot in first for line in slot.lines]
    others = [line for row in below for slot in row for line in slot.lines]
    if not lines or not others:
        return 0
    count = max(slot.rows for slot in first)
    is_bold = _opens_bold(first) and not all(line.bold for line in others)
    is_italic = all(line.italic for line in lines) and not any(line.italic for line in others)
    is_resized = abs(median(x.size for x in lines) / median(x.size for x in others) - 1) > 0.08
    is_upper = all(x.text.isupper() for x in lines) and not all(x.text.isupper() for x in others)
    is_cornered = len(first) > 2 and not first[0].lines and any(row[0].lines for row in below)
    if not (
        is_bold
        or is_italic
        or is_resized
        or is_upper
        or is_cornered
        or _names_numbers(first, rows[count:])
    ):
        return 0
    is_grouped = any(1 < slot.columns < len(first) for slot in first)
    if first[0].columns == len(first):
        is_grouped = all(line.bold for slot in below[0] for line in slot.lines)
    if is_grouped and not any(_is_figure(slot.text) for slot in below[0]):
        count = max(count, 2)
    return count if count < len(rows) else 1


def _opens_bold(row: Sequence[Slot]) -> bool:
    """Some cells may go on in plain type, as "Mass (tonnes)" does."""
    lines = [slot.lines[0] for slot in row if slot.lines]
    is_mostly = 2 * sum(line.bold for line in lines) >= len(lines)
    return is_mostly and all(line.bold or line.words[0].bold for line in lines)


def _names_numbers(first: Sequence[Slot], below: Sequence[Sequence[Slot]]) -> bool:
    for column, slot in enumerate(first):
        texts = [row[column].text for row in below if row[column].lines]
        if slot.lines and texts and all(map(_is_figure, texts)) and not _is_figure(slot.text):
            return True
    return False


def _is_figure(text: str) -> bool:
    return is_number(text) and not _YEAR.fullmatch(text)
