"""Reads one page into its layout."""

import sys
from collections import Counter
from contextlib import closing
from functools import cache

import pypdfium2 as pdfium
from pypdfium2 import raw

from pergamum.reading.layout import Area, Page, Rule, Slant, Word
from pergamum.reading.pdf import overlays
from pergamum.reading.pdf.characters import UNMAPPED
from pergamum.reading.pdf.covers import hide_covered
from pergamum.reading.pdf.frame import Frame
from pergamum.reading.pdf.graphics import bounds, read_graphics, read_markup
from pergamum.reading.pdf.pictures import bitmaps_of, drawings_of
from pergamum.reading.pdf.rules import rules_of, with_shaded_cells
from pergamum.reading.pdf.text import Run, read_runs


def read_page(document: pdfium.PdfDocument, number: int) -> Page:
    try:
        with closing(document[number - 1]) as page:
            return _layout(page, number)
    # The last two come of coordinates that are not finite.
    except (pdfium.PdfiumError, ValueError, OverflowError):
        return Page(number, 0, 0, failed=True)


def _layout(page: pdfium.PdfPage, number: int) -> Page:
    with closing(page.get_textpage()) as layer:
        runs = read_runs(layer)
    turns = _direction(runs, page.get_rotation() // 90)
    left, bottom, right, top = page.get_bbox()
    frame = Frame(left, bottom, right, top, turns)
    sheet = Area(0, 0, *(round(side, 1) for side in frame.size))
    graphics = read_graphics(page, frame)
    horizontals, verticals = rules_of(graphics.paths)
    upright = [run for run in runs if run.style.turns == turns]
    words, colours = _words(upright, frame), [run.style.colour for run in upright]
    overlays.hide(words, colours, graphics, sheet)
    hide_covered(words, colours, graphics, page, turns)
    marked = read_markup(page, frame, raw.FPDF_ANNOT_HIGHLIGHT)
    overlays.highlight(words, marked + overlays.highlighter_strokes(graphics))
    struck = read_markup(page, frame, raw.FPDF_ANNOT_STRIKEOUT)
    strikes = horizontals + [Rule(area.centre[1], area.left, area.right) for area in struck]
    horizontals, verticals = with_shaded_cells(graphics.paths, horizontals, verticals)
    slanted = [_slanted(line, frame) for line in _other_lines(runs, turns)]
    text = "".join([run.text for run in runs])
    return Page(
        number=number,
        width=sheet.width,
        height=sheet.height,
        turns=(page.get_rotation() // 90 - turns) % 4,
        characters=len(text),
        unmapped=text.count(UNMAPPED),
        words=tuple(overlays.revise(words, colours, sorted(strikes), verticals)),
        slanted=tuple(tuple(line) for line, _ in slanted),
        horizontals=tuple(horizontals),
        verticals=tuple(verticals),
        slants=tuple(slant for _, slant in slanted),
        bitmaps=bitmaps_of(graphics, sheet),
        drawings=drawings_of(graphics, sheet),
    )


def _direction(runs: list[Run], default: int) -> int:
    """Of most of the text."""
    if len(seen := {run.style.turns for run in runs}) == 1 and None not in seen:
        return seen.pop() or 0
    directions: Counter[int] = Counter()
    for run in runs:
        if run.style.turns is not None:
            directions[run.style.turns] += len(run.text)
    return max(directions, key=directions.__getitem__, default=default)


def _words(runs: list[Run], frame: Frame) -> list[Word]:
    """To a tenth of a point. Written for speed: `round`, `min` and `Word(...)` are all slow."""
    words, plain, new, intern = [], Word("", 0, 0, 0, 0)[8:], tuple.__new__, sys.intern
    edge, _, _, top, turns = frame
    for run in runs:
        box, x, (size, bold, italic, _, _) = run.last_box, run.x, run.style
        if turns or box[0] < x:
            start, baseline = frame.point(x, run.y)
            ends = start, frame.point(box[0], box[1])[0], frame.point(box[2], box[3])[0]
            left, right = min(ends), max(ends)
        else:
            left, right, baseline = x - edge, box[2] - edge, top - run.y
        left, right = _tenths((left * 10 + 0.5) // 1), _tenths((right * 10 + 0.5) // 1)
        baseline = _tenths((baseline * 10 + 0.5) // 1)
        fields = intern(run.text), left, right, baseline, size, bold, italic, run.glued
        words.append(new(Word, fields + plain))
    return words


@cache
def _tenths(count: float) -> float:
    """Cached, so that a long document's words share their numbers. Refuses what is not finite."""
    return int(count) / 10


def _other_lines(runs: list[Run], turns: int) -> list[list[Run]]:
    lines: list[list[Run]] = []
    for index, run in enumerate(runs):
        if run.style.turns != turns:
            if not index or not _same_line(runs[index - 1], run):
                lines.append([])
            lines[-1].append(run)
    return lines


def _same_line(one: Run, other: Run) -> bool:
    if one.style.turns != other.style.turns:
        return False
    drift = one.x - other.x if one.style.turns in (1, 3) else one.y - other.y
    return one.style.turns is None or abs(drift) < one.style.size / 2


def _slanted(line: list[Run], frame: Frame) -> tuple[list[Word], Slant]:
    own = line[0].style.turns
    corners = [
        frame.point(*corner)
        for run in line
        for corner in ((run.x, run.y), run.last_box[:2], run.last_box[2:])
    ]
    area = Area(*(round(edge, 1) for edge in bounds(corners)))
    if own is None:
        return _words(line, frame), Slant(0, area)
    return _words(line, frame._replace(turns=own)), Slant((own - frame.turns) % 4, area)
