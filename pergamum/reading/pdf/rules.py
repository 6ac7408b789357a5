"""The straight lines drawn on a page: table borders, footnote separators and strike-throughs."""

import ctypes
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from pergamum.reading.layout import Rule
from pergamum.reading.pdf.frame import Frame

THICKEST = 2.5
MOST_SEGMENTS = 4000
DEEPEST_FORM = 8

Point = tuple[float, float]


def read_rules(page: pdfium.PdfPage, frame: Frame) -> tuple[list[Rule], list[Rule]]:
    """Horizontal and vertical lines, with pieces that touch joined."""
    horizontals, verticals = [], []
    count = raw.FPDFPage_CountObjects(page.raw)
    objects = (raw.FPDFPage_GetObject(page.raw, index) for index in range(count))
    for path, matrix in _paths(objects, pdfium.PdfMatrix(), 0):
        for stroke in _strokes(path, matrix):
            xs, ys = zip(*(frame.point(*point) for point in stroke), strict=True)
            left, right, top, bottom = min(xs), max(xs), min(ys), max(ys)
            if bottom - top <= THICKEST < right - left:
                horizontals.append(Rule((top + bottom) / 2, left, right))
            elif right - left <= THICKEST < bottom - top:
                verticals.append(Rule((left + right) / 2, top, bottom))
    return _joined(horizontals), _joined(verticals)


def read_strike_marks(page: pdfium.PdfPage, frame: Frame) -> list[Rule]:
    """A reviewer's strike-out annotations, as the lines that a viewer draws for them."""
    rules, quad = [], raw.FS_QUADPOINTSF()
    for index in range(raw.FPDFPage_GetAnnotCount(page.raw)):
        note = raw.FPDFPage_GetAnnot(page.raw, index)
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            for part in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                raw.FPDFAnnot_GetAttachmentPoints(note, part, quad)
                corners = (quad.x1, quad.y1), (quad.x2, quad.y2), (quad.x3, quad.y3)
                xs, ys = zip(*(frame.point(*corner) for corner in corners), strict=True)
                rules.append(Rule((min(ys) + max(ys)) / 2, min(xs), max(xs)))
        raw.FPDFPage_CloseAnnot(note)
    return rules


def _paths(
    objects: Iterator[Any], outer: pdfium.PdfMatrix, depth: int
) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
    for item in objects:
        kind = raw.FPDFPageObj_GetType(item)
        if kind not in (raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_FORM):
            continue
        own = raw.FS_MATRIX()
        raw.FPDFPageObj_GetMatrix(item, own)
        matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
        if kind == raw.FPDF_PAGEOBJ_PATH:
            yield item, matrix
        elif depth < DEEPEST_FORM:
            count = raw.FPDFFormObj_CountObjects(item)
            inner = [raw.FPDFFormObj_GetObject(item, index) for index in range(count)]
            yield from _paths(iter(inner), matrix, depth + 1)


def _strokes(path: Any, matrix: pdfium.PdfMatrix) -> Iterator[tuple[Point, ...]]:
    """Each side of an outlined shape, and each filled shape whole."""
    filled, outlined = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, outlined)
    outline = outlined.value and _shows(raw.FPDFPageObj_GetStrokeColor, path)
    if not outline and not (filled.value and _shows(raw.FPDFPageObj_GetFillColor, path)):
        return
    shapes: list[list[Point]] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(min(raw.FPDFPath_CountSegments(path), MOST_SEGMENTS)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        if not shapes or raw.FPDFPathSegment_GetType(segment) != raw.FPDF_SEGMENT_LINETO:
            shapes.append([])
        shapes[-1].append(matrix.on_point(x.value, y.value))
    for shape in shapes:
        yield from pairwise(shape) if outline else [tuple(shape)]


def _shows(get_colour: Any, path: Any) -> bool:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    if not get_colour(path, red, green, blue, alpha):
        return True
    return alpha.value > 0 and min(red.value, green.value, blue.value) < 250


def _joined(pieces: list[Rule]) -> list[Rule]:
    tracks: list[list[Rule]] = []
    for piece in sorted(pieces):
        if not tracks or piece.at - tracks[-1][0].at > 1.2:
            tracks.append([])
        tracks[-1].append(piece)
    rules: list[Rule] = []
    for track in tracks:
        first = len(rules)
        for piece in sorted(track, key=lambda piece: piece.start):
            if len(rules) > first and piece.start <= rules[-1].end + THICKEST:
                rules[-1] = rules[-1]._replace(end=max(rules[-1].end, piece.end))
            else:
                rules.append(piece)
    return [Rule(*(round(value, 1) for value in rule)) for rule in rules]
