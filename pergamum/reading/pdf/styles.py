"""How characters are set: size, weight, direction and colour."""

import ctypes
import math
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from pypdfium2 import raw

from pergamum.reading.pdf import batches

BOLD = re.compile(rb"bold|black|heavy|demi|-medi(?!um)|cmbx", re.I)
ITALIC = re.compile(rb"ital|oblique|-it\b", re.I)
ITALIC_FLAG, FORCE_BOLD_FLAG = 1 << 6, 1 << 18
FILL, INVISIBLE = raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_INVISIBLE


Colour = tuple[int, int, int]


class Style(NamedTuple):
    """`turns` is None at an odd angle, and `colour` is None for text that is not painted."""

    size: float
    bold: bool
    italic: bool
    turns: int | None
    colour: Colour | None


def read_styles(
    page: int, indexes: Sequence[int], owners: Sequence[int], *extents: Sequence[float]
) -> list[Style]:
    """Of those characters, whose text objects are `owners`. Equal styles are one object.

    Characters of one font whose boxes have the same top and bottom, the `extents`, are of one size
    and direction, so pdfium is asked about only one of them.
    """
    fonts, modes = map(batches.get_font, owners), map(batches.get_render_mode, owners)
    paint = batches.filled(batches.get_fill, None, owners, "I", 4, pointers=4)
    keys = list(zip(fonts, modes, *paint, *extents, strict=True))
    samples = dict(zip(keys, indexes, strict=True))
    chosen = list(samples.values())
    sizes = batches.each(batches.get_size, page, chosen)
    matrices = zip(*batches.filled(batches.get_matrix, page, chosen, "f", 6)[:4], strict=True)
    styles, style_of = {}, cache(_style)
    distinct: dict[Style, Style] = {}
    for key, size, matrix in zip(samples, sizes, matrices, strict=True):
        font, mode, red, green, blue, alpha = key[:6]
        colour = (red, green, blue) if mode == FILL else (0, 0, 0)
        is_painted = alpha if mode == FILL else mode != INVISIBLE
        style = style_of(font, size, matrix, colour if is_painted else None)
        styles[key] = distinct.setdefault(style, style)
    return list(map(styles.__getitem__, keys))


def _style(font: int | None, size: float, matrix: Sequence[float], colour: Colour | None) -> Style:
    handle, name = ctypes.cast(font or 0, raw.FPDF_FONT), ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(handle, name, len(name))
    flags = max(raw.FPDFFont_GetFlags(handle), 0)
    a, b, c, d = matrix
    size = abs(size * (a * d - b * c)) / (math.hypot(a, b) or 1)
    quarters = math.atan2(b, a) / (math.pi / 2)
    if not math.isfinite(size + quarters):
        size, quarters = 1, 0
    return Style(
        size=max(round(size, 1), 0.5),
        bold=bool(BOLD.search(name.value) or flags & FORCE_BOLD_FLAG),
        italic=bool(ITALIC.search(name.value) or flags & ITALIC_FLAG),
        turns=round(quarters) % 4 if abs(quarters - round(quarters)) < 0.06 else None,
        colour=colour,
    )
