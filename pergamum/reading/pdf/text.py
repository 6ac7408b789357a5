"""The text layer of a page, as runs of characters in one style."""

import ctypes
import math
import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

UNMAPPED = "\ufffd"
LINE_END_HYPHENS = (0x02, 0xFFFE)
BOLD = re.compile(rb"bold|black|heavy|demi|-medi(?!um)|cmbx", re.I)
ITALIC = re.compile(rb"ital|oblique|-it\b", re.I)
ITALIC_FLAG, FORCE_BOLD_FLAG = 1 << 6, 1 << 18


class Style(NamedTuple):
    """`turns` is None for text at an odd angle."""

    size: float
    bold: bool
    italic: bool
    turns: int | None


@dataclass(slots=True)
class Run:
    """In user space: (x, y) starts the baseline, and the box holds the last character."""

    text: str
    style: Style
    glued: bool
    x: float
    y: float
    last_box: tuple[float, float, float, float]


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
    handle, rect, x, y = page.raw, raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    get_box, get_object = raw.FPDFText_GetLooseCharBox, raw.FPDFText_GetTextObject
    runs: list[Run] = []
    run: Run | None = None
    owner, style = b"", Style(0, False, False, 0)
    for index, char in enumerate(_characters(page)):
        if char == " ":
            run = None
        if char in " ":
            continue
        get_box(handle, index, rect)
        box = (rect.left, rect.bottom, rect.right, rect.top)
        text_object = bytes(get_object(handle, index))
        if run and text_object == owner and _touches(run, box):
            run.text += char
            run.last_box = box
            continue
        if text_object != owner:
            owner, style = text_object, _style(page, index)
        raw.FPDFText_GetCharOrigin(handle, index, x, y)
        touches = run is not None and _touches(run, box)
        drift = 0.0 if not run else x.value - run.x if style.turns in (1, 3) else y.value - run.y
        if run and touches and style == run.style and abs(drift) < 0.1 * style.size:
            run.text += char
            run.last_box = box
        else:
            run = Run(char, style, touches, x.value, y.value, box)
            runs.append(run)
    return runs


def _characters(page: pdfium.PdfTextPage) -> list[str]:
    """One entry to each of pdfium's characters, which are UTF-16 units."""
    get, handle = raw.FPDFText_GetUnicode, page.raw
    codes = [get(handle, index) for index in range(page.count_chars())]
    for index, code in enumerate(codes):
        if 0xDC00 <= code <= 0xDFFF and index and 0xD800 <= codes[index - 1] <= 0xDBFF:
            codes[index - 1] = 0x10000 + ((codes[index - 1] - 0xD800) << 10) + code - 0xDC00
            codes[index] = 0xFEFF
    return [character(code) for code in codes]


def _touches(run: Run, box: tuple[float, float, float, float]) -> bool:
    left, bottom, right, top = run.last_box
    reach = 0.4 * run.style.size
    if run.style.turns == 0:
        return left - reach < box[0] < right + reach and box[1] < top and box[3] > bottom
    across = box[0] < right + reach and box[2] > left - reach
    return across and box[1] < top + reach and box[3] > bottom - reach


def _style(page: pdfium.PdfTextPage, index: int) -> Style:
    matrix, flags, name = raw.FS_MATRIX(), ctypes.c_int(), ctypes.create_string_buffer(128)
    raw.FPDFText_GetMatrix(page.raw, index, matrix)
    raw.FPDFText_GetFontInfo(page.raw, index, name, len(name), flags)
    scale = abs(matrix.a * matrix.d - matrix.b * matrix.c) / (math.hypot(matrix.a, matrix.b) or 1)
    size = abs(raw.FPDFText_GetFontSize(page.raw, index)) * scale
    quarters = math.atan2(matrix.b, matrix.a) / (math.pi / 2)
    if not math.isfinite(size + quarters):
        size, quarters = 1, 0
    return Style(
        size=max(round(size, 1), 0.5),
        bold=bool(BOLD.search(name.value) or flags.value & FORCE_BOLD_FLAG),
        italic=bool(ITALIC.search(name.value) or flags.value & ITALIC_FLAG),
        turns=round(quarters) % 4 if abs(quarters - round(quarters)) < 0.06 else None,
    )
