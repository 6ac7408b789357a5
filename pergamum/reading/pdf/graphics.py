"""What a page draws besides its text, in the reader's frame."""

import ctypes
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field
from itertools import filterfalse, pairwise
from typing import Any, NamedTuple

import pypdfium2 as pdfium
from pypdfium2 import raw

from pergamum.reading.layout import Area
from pergamum.reading.pdf import batches
from pergamum.reading.pdf.frame import Frame
from pergamum.reading.pdf.styles import Colour

MOST_SEGMENTS = 4000
DEEPEST_FORM = 8

Point = tuple[float, float]


class Path(NamedTuple):
    """`shapes` are its straight stretches. `is_drawn` says that it has a curve or a diagonal."""

    area: Area
    shapes: list[list[Point]]
    is_outlined: bool
    fill: Colour | None
    is_drawn: bool


@dataclass
class Graphics:
    paths: list[Path] = field(default_factory=list)
    bitmaps: list[Area] = field(default_factory=list)
    shadings: list[Area] = field(default_factory=list)


def bounds(points: Sequence[Point]) -> Area:
    xs, ys = zip(*points, strict=True)
    return Area(min(xs), min(ys), max(xs), max(ys))


def is_white(colour: Colour | None) -> bool:
    return colour is None or min(colour) >= 250


def read_graphics(page: pdfium.PdfPage, frame: Frame, texts: Set[int] = frozenset()) -> Graphics:
    """`texts` are objects that are known to be text, as nearly all are."""
    graphics = Graphics()
    count = raw.FPDFPage_CountObjects(page.raw)
    objects = batches.each(batches.get_object, batches.address(page.raw), range(count))
    others = list(filterfalse(texts.__contains__, objects))
    for kind, item, outer in _leaves(others, pdfium.PdfMatrix(), 0):
        if kind == raw.FPDF_PAGEOBJ_PATH:
            graphics.paths += filter(None, [_path(item, _matrix(item, outer), frame)])
            continue
        left, bottom, right, top = edges = [ctypes.c_float() for _ in range(4)]
        raw.FPDFPageObj_GetBounds(item, *edges)
        corners = [outer.on_point(x.value, y.value) for x in (left, right) for y in (bottom, top)]
        areas = graphics.bitmaps if kind == raw.FPDF_PAGEOBJ_IMAGE else graphics.shadings
        areas.append(bounds([frame.point(*corner) for corner in corners]))
    return graphics


def read_markup(page: pdfium.PdfPage, frame: Frame, subtype: int) -> list[Area]:
    """What a reviewer's annotations of that kind cover."""
    areas, quad = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        note = raw.FPDFPage_GetAnnot(page.raw, index)
        if raw.FPDFAnnot_GetSubtype(note) == subtype:
            for part in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                raw.FPDFAnnot_GetAttachmentPoints(note, part, quad)
                corners = (quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3)
                areas.append(bounds([frame.point(*corner) for corner in corners]))
        raw.FPDFPage_CloseAnnot(note)
    return areas


def _leaves(
    objects: list[int], outer: pdfium.PdfMatrix, depth: int
) -> Iterator[tuple[int, Any, pdfium.PdfMatrix]]:
    kinds = map(batches.get_type, map(batches.passed, objects))
    for pointer, kind in zip(objects, kinds, strict=True):
        if kind <= raw.FPDF_PAGEOBJ_TEXT:
            continue
        item = ctypes.cast(pointer, raw.FPDF_PAGEOBJECT)
        if kind != raw.FPDF_PAGEOBJ_FORM:
            yield kind, item, outer
        elif depth < DEEPEST_FORM:
            count = raw.FPDFFormObj_CountObjects(item)
            inner = batches.each(batches.get_form_object, pointer, range(count))
            yield from _leaves(inner, _matrix(item, outer), depth + 1)


def _matrix(item: Any, outer: pdfium.PdfMatrix) -> pdfium.PdfMatrix:
    own = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(item, own)
    return pdfium.PdfMatrix.from_raw(own).multiply(outer)


def _path(item: Any, matrix: pdfium.PdfMatrix, frame: Frame) -> Path | None:
    filled, outlined = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(item, filled, outlined)
    is_outlined = outlined.value and not is_white(_colour(raw.FPDFPageObj_GetStrokeColor, item))
    fill = _colour(raw.FPDFPageObj_GetFillColor, item) if filled.value else None
    count = min(raw.FPDFPath_CountSegments(item), MOST_SEGMENTS)
    if count < 2 or not (is_outlined or fill):
        return None
    pointers = batches.each(batches.get_segment, batches.address(item), range(count))
    segments = list(map(batches.passed, pointers))
    xs, ys = batches.filled(batches.get_point, None, segments, "f", 2, pointers=2)
    points = [frame.point(*point) for point in map(matrix.on_point, xs, ys)]
    kinds = list(map(batches.get_segment_type, segments))
    shapes: list[list[Point]] = []
    for kind, point in zip(kinds, points, strict=True):
        if not shapes or kind != raw.FPDF_SEGMENT_LINETO:
            shapes.append([])
        shapes[-1].append(point)
    is_drawn = raw.FPDF_SEGMENT_BEZIERTO in kinds or any(
        abs(a[0] - b[0]) > 2 and abs(a[1] - b[1]) > 2 for one in shapes for a, b in pairwise(one)
    )
    return Path(bounds(points), shapes, bool(is_outlined), fill, is_drawn)


def _colour(getter: Any, item: Any) -> Colour | None:
    """Black stands for a pattern, and None for what is wholly transparent."""
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    if not getter(item, red, green, blue, alpha):
        return 0, 0, 0
    return (red.value, green.value, blue.value) if alpha.value else None
