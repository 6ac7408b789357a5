"""The text layer of a page, as runs of characters in one style."""

import ctypes
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pypdfium2 as pdfium

from pergamum.reading.pdf import batches
from pergamum.reading.pdf.accents import with_accents
from pergamum.reading.pdf.characters import ODD, character, read_characters
from pergamum.reading.pdf.styles import Style, read_styles

# Few words are wider than this many ems to a character, unless there is a gap in them.
WIDEST_AVERAGE = 0.62
NARROWEST_SPACE = 0.2

Rectangle = tuple[float, float, float, float]


@dataclass(slots=True)
class Run:
    """In user space: (x, y) starts the baseline, and the box holds the last character.

    The box is left, top, right and bottom.
    """

    text: str
    style: Style
    glued: bool
    x: float
    y: float
    last_box: Rectangle


def read_runs(page: pdfium.PdfTextPage) -> list[Run]:
    """pdfium is asked about pieces, and not about each character: see `_pieces`."""
    handle = batches.address(page.raw)
    text, joined = with_accents(handle, read_characters(handle, page.count_chars()))
    runs = _runs(handle, text, joined)
    if not ODD.search(text):
        return runs
    for run in runs:
        if ODD.search(run.text):
            run.text = "".join(map(character, map(ord, run.text)))
    return [run for run in runs if run.text]


def _pieces(page: int, text: str) -> tuple[list[int], list[int], list[int]]:
    """First and last characters, and text object, of each spaceless stretch of one object."""
    spans = list(map(re.Match.span, re.finditer(r"\S+", text)))
    heads = batches.each(batches.get_owner, page, [first for first, _ in spans])
    tails = batches.each(batches.get_owner, page, [end - 1 for _, end in spans])
    firsts, lasts, owners = [], [], []
    for (first, end), owner, tail in zip(spans, heads, tails, strict=True):
        # Characters come in the order of their objects, so an object's own are never parted.
        if owner != tail:
            inner = batches.each(batches.get_owner, page, range(first + 1, end - 1))
            for index, other in enumerate([*inner, tail], first + 1):
                if other != owner:
                    firsts.append(first)
                    lasts.append(index - 1)
                    owners.append(owner)
                    first, owner = index, other
        firsts.append(first)
        lasts.append(end - 1)
        owners.append(owner)
    return firsts, lasts, owners


def _runs(page: int, text: str, joined: set[int]) -> list[Run]:
    firsts, lasts, owners = _pieces(page, text)
    lefts, tops, rights, bottoms = batches.filled(batches.get_box, page, lasts, "f", 4)
    boxes = zip(lefts, tops, rights, bottoms, strict=True)
    styles = read_styles(page, firsts, owners, tops, bottoms)
    xs, ys = batches.filled(batches.get_origin, page, firsts, "d", 2, pointers=2)
    runs: list[Run] = []
    end, reach = -3, 0.0
    for first, last, style, x, y, box in zip(firsts, lasts, styles, xs, ys, boxes, strict=True):
        run = Run(text[first : last + 1], style, False, x, y, box)
        follows = first == end + 1 or first in joined
        if first == end + 2 and 0 <= x - reach < NARROWEST_SPACE * style.size:
            follows = follows or _is_false_space(page, text, first - 1, style)
        widest = WIDEST_AVERAGE * style.size * (last - first + 1)
        width = box[2] - x if style.turns == 0 else box[1] - y if style.turns == 1 else 0
        if last > first and not 0 < width < widest:
            for index, part in enumerate(_characters(page, text, range(first, last + 1), style)):
                _add(runs, part, follows=index > 0 or follows)
        elif follows:
            _add(runs, run, follows=True)
        else:
            runs.append(run)
        end, reach = last, box[2]
    return runs


def _boxes(page: int, indexes: Sequence[int]) -> Iterator[Rectangle]:
    left, top, right, bottom = batches.filled(batches.get_box, page, indexes, "f", 4)
    return zip(left, top, right, bottom, strict=True)


def _is_false_space(page: int, text: str, index: int, style: Style) -> bool:
    """pdfium puts spaces into words that are letter-spaced and kerned."""
    if style.turns or index < 1 or not batches.is_generated(ctypes.c_void_p(page), index):
        return False
    near = range(max(index - 2, 0), min(index + 3, len(text)))
    boxes = dict(zip(near, _boxes(page, near), strict=True))
    inner = [n for n in (index - 2, index + 1) if n in near and n + 1 in near]
    spacings = [boxes[n + 1][0] - boxes[n][2] for n in inner if text[n : n + 2].isalnum()]
    gap = boxes[index + 1][0] - boxes[index - 1][2]
    # The box of an f takes in its overhang, so a true space after it looks narrow.
    return text[index - 1] != "f" and any(
        0.04 * style.size < spacing > gap - 0.06 * style.size for spacing in spacings
    )


def _characters(page: int, text: str, indexes: range, style: Style) -> list[Run]:
    xs, ys = batches.filled(batches.get_origin, page, indexes, "d", 2, pointers=2)
    return [
        Run(text[index], style, False, x, y, box)
        for index, x, y, box in zip(indexes, xs, ys, _boxes(page, indexes), strict=True)
    ]


def _add(runs: list[Run], part: Run, follows: bool) -> None:
    if follows and _touches(run := runs[-1], part):
        style = part.style
        drift = part.x - run.x if style.turns in (1, 3) else part.y - run.y
        if style is run.style and (style.turns is None or abs(drift) < 0.1 * style.size):
            run.text += part.text
            run.last_box = part.last_box
            return
        part.glued = True
    runs.append(part)


def _touches(run: Run, part: Run) -> bool:
    left, top, right, bottom = run.last_box
    box, reach = part.last_box, 0.4 * run.style.size
    if run.style.turns == 0:
        return left - reach < part.x < right + reach and box[3] < top and box[1] > bottom
    return left - reach < part.x < right + reach and bottom - reach < part.y < top + reach
