"""The text layer of a page, as runs of characters in one style."""

import ctypes
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import pypdfium2 as pdfium

from pergamum.reading.pdf import batches
from pergamum.reading.pdf.accents import with_accents
from pergamum.reading.pdf.styles import Style, read_styles

UNMAPPED = "\ufffd"
LINE_END_HYPHENS = (0x02, 0xFFFE)
# Few words are wider than this many ems to a character, unless there is a gap in them.
WIDEST_AVERAGE = 0.62
_ODD = re.compile("[^\r\n -~\xa0-\u167f\u2010-\u2027]")
_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")
_NOTHING = "\ufeff"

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


@cache
def character(code: int) -> str:
    """What a code stands for: text that any store accepts, a space, or nothing."""
    if code in LINE_END_HYPHENS:
        return "-"
    if code > 0x10FFFF:
        return UNMAPPED
    char = chr(code)
    if char.isspace():
        return " "
    if char in "\u200b\ufeff":
        return ""
    if unicodedata.category(char) in ("Cc", "Cs") or code == 0xFFFF:
        return UNMAPPED
    return unicodedata.normalize("NFKC", char) if 0xFB00 <= code <= 0xFB06 else char


def read_runs(page: pdfium.PdfTextPage) -> list[Run]:
    """pdfium is asked about pieces, and not about each character: see `_pieces`."""
    handle = batches.address(page.raw)
    text, joined = with_accents(handle, _text(handle, page.count_chars()))
    owners = batches.each(batches.get_owner, handle, range(len(text)))
    runs = _runs(handle, text, owners, joined)
    if not _ODD.search(text):
        return runs
    for run in runs:
        if _ODD.search(run.text):
            run.text = "".join(map(character, map(ord, run.text)))
    return [run for run in runs if run.text]


def _text(page: int, count: int) -> str:
    """One character to each of pdfium's, which are UTF-16 units."""
    # pdfium's own text is quick, but skips some characters and writes U+FFFE for several.
    buffer = ctypes.create_string_buffer(4 * count + 2)
    written = batches.get_text(page, 0, count, buffer) - 1
    text = buffer.raw[: 2 * max(written, 0)].decode("utf-16-le", "surrogatepass")
    if len(text) == written == count:
        return re.sub("\ufffe", lambda found: _one(page, found.start()), text)
    return _PAIR.sub(_paired, "".join([_one(page, index) for index in range(count)]))


def _one(page: int, index: int) -> str:
    code = batches.get_unicode(ctypes.c_void_p(page), index)
    return UNMAPPED if code > 0x10FFFF else chr(code)


def _paired(halves: re.Match[str]) -> str:
    return halves[0].encode("utf-16", "surrogatepass").decode("utf-16") + _NOTHING


def _pieces(text: str, owners: list[int]) -> tuple[list[int], list[int]]:
    """The first and last characters of each stretch with no space, drawn by one text object."""
    firsts, lasts = [], []
    for token in re.finditer(r"\S+", text):
        first, end = token.span()
        # Characters come in the order of their objects, so an object's own are never parted.
        if owners[first] != owners[end - 1]:
            for index in range(first + 1, end):
                if owners[index] != owners[first]:
                    firsts.append(first)
                    lasts.append(index - 1)
                    first = index
        firsts.append(first)
        lasts.append(end - 1)
    return firsts, lasts


def _runs(page: int, text: str, owners: list[int], joined: set[int]) -> list[Run]:
    firsts, lasts = _pieces(text, owners)
    lefts, tops, rights, bottoms = batches.filled(batches.get_box, page, lasts, "f", 4)
    boxes = zip(lefts, tops, rights, bottoms, strict=True)
    styles = read_styles(page, firsts, [owners[index] for index in firsts], tops, bottoms)
    xs, ys = batches.filled(batches.get_origin, page, firsts, "d", 2, pointers=2)
    runs: list[Run] = []
    end = -2
    for first, last, style, x, y, box in zip(firsts, lasts, styles, xs, ys, boxes, strict=True):
        run = Run(text[first : last + 1], style, False, x, y, box)
        follows = first == end + 1 or first in joined
        widest = WIDEST_AVERAGE * style.size * (last - first + 1)
        width = box[2] - x if style.turns == 0 else box[1] - y if style.turns == 1 else 0
        if last > first and not 0 < width < widest:
            for index, part in enumerate(_characters(page, text, range(first, last + 1), style)):
                _add(runs, part, follows=index > 0 or follows)
        elif follows:
            _add(runs, run, follows=True)
        else:
            runs.append(run)
        end = last
    return runs


def _boxes(page: int, indexes: Sequence[int]) -> Iterator[Rectangle]:
    left, top, right, bottom = batches.filled(batches.get_box, page, indexes, "f", 4)
    return zip(left, top, right, bottom, strict=True)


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
