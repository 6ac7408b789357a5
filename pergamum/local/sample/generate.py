"""Draws the sample as a PDF: `python -m pergamum.local.sample.generate [OUT]`.

The same source and the same version of reportlab give the same bytes.
"""

import sys
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from pathlib import Path

from reportlab.pdfgen.canvas import Canvas

from pergamum.local.sample import SAMPLE_PDF
from pergamum.local.sample.layout import lay_out
from pergamum.local.sample.rows import (
    BLUE,
    BOTTOM,
    GREY,
    HEIGHT,
    LEFT,
    RIGHT,
    SMALL,
    TOP,
    WIDTH,
    Cells,
    Row,
    Run,
)
from pergamum.local.sample.source import Standard, load_source

__all__ = ["load_source", "render"]

_SHADE, _RULE = "#e9f0f7", "#7d93aa"


def render(source: Standard | Mapping[str, object], out: Path) -> None:
    standard = Standard.model_validate(source)
    pages = lay_out(standard)
    canvas = Canvas(str(out), pagesize=(WIDTH, HEIGHT), invariant=True, lang="en-GB")
    canvas.setTitle(standard.title)
    canvas.setAuthor(standard.publisher)
    canvas.setSubject(f"{standard.status} (fictional)")
    canvas.setCreator("Pergamum Pulse")
    for number, rows in enumerate(pages, 1):
        canvas.setLineWidth(0.6)
        canvas.setStrokeColor(_RULE)
        if number == 1:
            canvas.setFillColor(BLUE)
            canvas.rect(0, HEIGHT - 110, WIDTH, 110, stroke=0, fill=1)
            _draw_rows(canvas, rows, TOP)
        else:
            _draw_margin(canvas, HEIGHT - 48, standard.title, f"{standard.status}, {standard.date}")
            _draw_rows(canvas, rows, TOP)
            _draw_footnotes(canvas, [note for row in rows for note in row.notes])
            owner = f"{standard.publisher} (fictional)"
            _draw_margin(canvas, 40, owner, f"Page {number} of {len(pages)}")
        canvas.showPage()
    canvas.save()


def _draw_margin(canvas: Canvas, y: float, left: str, right: str) -> None:
    style = SMALL._replace(colour=GREY)
    _draw_run(canvas, Run(LEFT, left, style), y)
    _draw_run(canvas, Run(RIGHT - style.width(right), right, style), y)


def _draw_footnotes(canvas: Canvas, notes: Sequence[Row]) -> None:
    if notes:
        top = BOTTOM + sum(note.height for note in notes)
        canvas.line(LEFT, top + 4, LEFT + 144, top + 4)
        _draw_rows(canvas, notes, top)


def _draw_rows(canvas: Canvas, rows: Sequence[Row], y: float) -> None:
    for cells, group in groupby(rows, key=lambda row: row.cells):
        top, placed = y, list[tuple[Run, float]]()
        for row in group:
            y -= row.height
            placed += [(run, y + 4) for run in row.runs]
        if cells:
            _draw_cells(canvas, cells, top, y)
        # A word processor writes out one cell after another, not line by line.
        for run, baseline in sorted(placed, key=lambda item: item[0].column):
            _draw_run(canvas, run, baseline)


def _draw_cells(canvas: Canvas, cells: Cells, top: float, bottom: float) -> None:
    canvas.setFillColor(_SHADE)
    for index, (left, right) in enumerate(pairwise(cells.edges)):
        canvas.rect(left, bottom, right - left, top - bottom, fill=int(index in cells.shaded))


def _draw_run(canvas: Canvas, run: Run, baseline: float) -> None:
    canvas.setFont(run.style.font, run.style.size)
    canvas.setFillColor(run.style.colour)
    canvas.drawString(run.x, baseline + run.rise, run.text)


if __name__ == "__main__":
    render(load_source(), Path(sys.argv[1]) if len(sys.argv) > 1 else SAMPLE_PDF)
