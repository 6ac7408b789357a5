"""Reads one page into its layout."""

import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from math import floor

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
from pergamum.reading.pdf.underscores import with_underscores


def read_pages(document: pdfium.PdfDocument, numbers: Iterable[int]) -> Iterator[Page]:
    """Each page stays open until the next is loaded, or pdfium would load their fonts again."""
    with ExitStack() as held:
        for number in numbers:
            try:
                page = document[number - 1]
                held.close()
                layout = _layout(held.enter_context(closing(page)), number)
            # The last two come of coordinates that are not finite.
            except (pdfium.PdfiumError, ValueError, OverflowError):
                layout = Page(number, 0, 0, failed=True)
            yield layout


def read_page(document: pdfium.PdfDocument, number: int) -> Page:
    (page,) = read_pages(document, [number])
    return page


def _layout(page: pdfium.PdfPage, number: int) -> Page:
    with closing(page.get_textpage()) as layer:
        runs, texts = read_runs(layer)
    directions = {style.turns for _, style, _, _, _, _ in runs}
    turns = _direction(runs, directions, page.get_rotation() // 90)
    left, bottom, right, top = page.get_bbox()
    frame = Frame(left, bottom, right, top, turns)
    sheet = Area(0, 0, *(round(side, 1) for side in frame.size))
    graphics = read_graphics(page, frame, texts)
    horizontals, verticals = rules_of(graphics.paths)
    upright = runs if directions == {turns} else [run for run in runs if run[1].turns == turns]
    words, colours = _words(upright, frame), [style.colour for _, style, _, _, _, _ in upright]
    overlays.hide(words, colours, graphics, sheet)
    hide_covered(words, colours, graphics, page, turns)
    marked = read_markup(page, frame, raw.FPDF_ANNOT_HIGHLIGHT)
    overlays.highlight(words, marked + overlays.highlighter_strokes(graphics))
    struck = read_markup(page, frame, raw.FPDF_ANNOT_STRIKEOUT)
    strikes = horizontals + [Rule(area.centre[1], area.left, area.right) for area in struck]
    typed = overlays.revise(words, colours, sorted(strikes), verticals)
    words, horizontals, drawn = with_underscores(typed, horizontals)
    horizontals, verticals = with_shaded_cells(graphics.paths, horizontals, verticals)
    others = _other_lines(runs, turns) if len(upright) < len(runs) else []
    slanted = [_slanted(line, frame) for line in others]
    text = "".join([run[0] for run in runs])
    return Page(
        number=number,
        width=sheet.width,
        height=sheet.height,
        turns=(page.get_rotation() // 90 - turns) % 4,
        characters=len(text) + drawn,
        unmapped=text.count(UNMAPPED),
        words=tuple(words),
        slanted=tuple(tuple(line) for line, _ in slanted),
        horizontals=tuple(horizontals),
        verticals=tuple(verticals),
        slants=tuple(slant for _, slant in slanted),
        bitmaps=bitmaps_of(graphics, sheet),
        drawings=drawings_of(graphics, sheet),
    )


def _direction(runs: list[Run], seen: set[int | None], default: int) -> int:
    """Of most of the text."""
    if len(seen) == 1 and None not in seen:
        return next(iter(seen)) or 0
    directions: Counter[int] = Counter()
    for text, style, _, _, _, _ in runs:
        if style.turns is not None:
            directions[style.turns] += len(text)
    return max(directions, key=directions.__getitem__, default=default)


def _words(runs: list[Run], frame: Frame) -> list[Word]:
    """To a tenth of a point. Written for speed: `round`, `min` and `Word(...)` are all slow."""
    words, plain, new, intern = [], Word("", 0, 0, 0, 0)[8:], tuple.__new__, sys.intern
    edge, _, _, top, turns = frame
    last_level, baseline = None, 0.0
    for text, style, glued, x, y, box in runs:
        if turns or box[0] < x:
            start, level = frame.point(x, y)
            ends = start, frame.point(box[0], box[1])[0], frame.point(box[2], box[3])[0]
            left, right = min(ends), max(ends)
        else:
            left, right, level = x - edge, box[2] - edge, top - y
        if level != last_level:
            last_level, baseline = level, floor(level * 10.0 + 0.5) / 10
        left, right = floor(left * 10.0 + 0.5) / 10, floor(right * 10.0 + 0.5) / 10
        fields = intern(text), left, right, baseline, style.size, style.bold, style.italic, glued
        words.append(new(Word, fields + plain))
    return words


def _other_lines(runs: list[Run], turns: int) -> list[list[Run]]:
    lines: list[list[Run]] = []
    for index, run in enumerate(runs):
        if run[1].turns != turns:
            if not index or not _same_line(runs[index - 1], run):
                lines.append([])
            lines[-1].append(run)
    return lines


def _same_line(one: Run, other: Run) -> bool:
    (_, style, _, x, y, _), (_, other_style, _, other_x, other_y, _) = one, other
    if style.turns != other_style.turns:
        return False
    drift = x - other_x if style.turns in (1, 3) else y - other_y
    return style.turns is None or abs(drift) < style.size / 2


def _slanted(line: list[Run], frame: Frame) -> tuple[list[Word], Slant]:
    own = line[0][1].turns
    corners = [
        frame.point(*corner) for *_, x, y, box in line for corner in ((x, y), box[:2], box[2:])
    ]
    area = Area(*(round(edge, 1) for edge in bounds(corners)))
    if own is None:
        return _words(line, frame), Slant(0, area)
    return _words(line, frame._replace(turns=own)), Slant((own - frame.turns) % 4, area)
