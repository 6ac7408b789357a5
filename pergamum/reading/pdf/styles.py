"""How characters are set: size, weight, direction and colour."""

import ctypes
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from pypdfium2 import raw

from pergamum.reading.pdf import batches

BOLD = re.compile(rb"bold|black|heavy|demi|-medi(?!um)|cmbx", re.I)
ITALIC = re.compile(rb"ital|oblique|-it\b", re.I)
ITALIC_FLAG, FORCE_BOLD_FLAG = 1 << 6, 1 << 18
FILL, INVISIBLE = raw.FPDF_TEXTRENDERMODE_FILL, raw.FPDF_TEXTRENDERMODE_INVISIBLE


Colour = tuple[int, int, int]


@dataclass(frozen=True, slots=True)
class Style:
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
    objects = list(map(batches.passed, owners))
    fonts, modes = list(map(batches.get_font, objects)), list(map(batches.get_render_mode, objects))
    reds, greens, blues, alphas = batches.filled(batches.get_fill, None, objects, "I", 4, 4)
    varied = [one for one in (modes, reds, greens, blues, alphas) if one[1:] != one[:-1]]
    samples: dict[tuple[object, ...], int] = {}
    keys = zip(*map(reversed, (fonts, *varied, *extents)), strict=True)
    sample_of = list(map(samples.setdefault, keys, reversed(range(len(objects)))))
    chosen = [indexes[at] for at in samples.values()]
    sizes = batches.each(batches.get_size, page, chosen)
    matrices = zip(*batches.filled(batches.get_matrix, page, chosen, "f", 6)[:4], strict=True)
    distinct: dict[Style, Style] = {}

    @cache
    def style_of(font: int, size: float, matrix: Sequence[float], colour: Colour | None) -> Style:
        style = _style(font, size, matrix, colour)
        return distinct.setdefault(style, style)

    styles = {}
    for at, size, matrix in zip(samples.values(), sizes, matrices, strict=True):
        colour = (reds[at], greens[at], blues[at]) if modes[at] == FILL else (0, 0, 0)
        is_painted = alphas[at] if modes[at] == FILL else modes[at] != INVISIBLE
        styles[at] = style_of(fonts[at], size, matrix, colour if is_painted else None)
    return list(map(styles.__getitem__, reversed(sample_of)))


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
