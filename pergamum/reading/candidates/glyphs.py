"""Glyphs that cannot be what the font says: a space that leaves ink, or no character at all."""

import ctypes
import math
import re
from collections.abc import Iterator
from typing import NamedTuple

from pypdfium2 import raw

from pergamum.reading.candidates.native import Layer
from pergamum.reading.pdf import batches

_DOUBTED = re.compile("[ \xa0\0-\x08\x0e-\x1b\ufffd\ue000-\uf8ff]")
_LETTER = re.compile(r"[^\W\d_]")
THINNEST = 0.03


class Glyph(NamedTuple):
    """A font's glyph, known by its code and the size of its ink in twentieths of an em."""

    font: bytes
    code: str
    width: int
    height: int


def suspect_glyphs(layer: Layer) -> Iterator[tuple[int, Glyph]]:
    handle, doubted = layer.characters.raw, list(_DOUBTED.finditer(layer.text))
    indexes = [found.start() for found in doubted]
    edges = batches.filled(batches.get_ink, batches.address(handle), indexes, "d", 4, pointers=4)
    for found, index, left, right, bottom, top in zip(doubted, indexes, *edges, strict=True):
        width, height = right - left, top - bottom
        if min(width, height) < 0.1 or raw.FPDFText_IsGenerated(handle, index):
            continue
        # A symbol font's bullet has no meaning to lose.
        if not found[0].isspace() and not _LETTER.search(layer.text, max(index - 1, 0), index + 2):
            continue
        size = font_size(layer, index)
        if size and min(width, height) / size > THINNEST and not _is_blank(layer, index):
            name = ctypes.create_string_buffer(128)
            raw.FPDFText_GetFontInfo(handle, index, name, len(name), None)
            shape = round(20 * width / size), round(20 * height / size)
            yield index, Glyph(name.value, found[0], *shape)


def font_size(layer: Layer, index: int) -> float:
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer.characters.raw, index, matrix)
    size: float = raw.FPDFText_GetFontSize(layer.characters.raw, index)
    size = abs(size) * math.hypot(matrix.c, matrix.d)
    return size if math.isfinite(size) else 0


def _is_blank(layer: Layer, index: int) -> bool:
    """Text that is not painted has no ink, and the box of a space at an angle only seems to."""
    item = raw.FPDFText_GetTextObject(layer.characters.raw, index)
    if raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_INVISIBLE:
        return True
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(layer.characters.raw, index, matrix)
    return bool(min(abs(matrix.a), abs(matrix.b)) > 0.01 * math.hypot(matrix.a, matrix.b))
