"""From pages to one stream of lines and tables in reading order, with furniture taken out."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pergamum.reading.builder.boxes import unruled_gutters
from pergamum.reading.builder.columns import split_columns
from pergamum.reading.builder.footnotes import Footnote, take_footnotes
from pergamum.reading.builder.furniture import find_furniture
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Grid, take_grids
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.marks import link_marks
from pergamum.reading.builder.omissions import live
from pergamum.reading.layout import Page
from pergamum.reading.lines import Line, lines_of, spell


@dataclass
class Flow:
    """`body` is the commonest size of type. `asides` are the lines that are not upright."""

    body: float
    items: list[Line | Grid] = field(default_factory=list)
    footnotes: list[Footnote] = field(default_factory=list)
    asides: list[Line] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return _lines(self.items)


def read_flow(pages: Sequence[Page], grammar: Grammar, ledger: Ledger) -> Flow:
    sizes: Counter[float] = Counter()
    for page in pages:
        for word in page.words:
            sizes[word.size] += len(word.text)
    flow = Flow(body=max(sizes, key=sizes.__getitem__, default=10))
    printed = [lines_of(page, page.words) for page in pages]
    furniture = find_furniture(printed, flow.body, grammar)
    for line in furniture:
        ledger.discard(line.text)
    for page, lines in zip(pages, printed, strict=True):
        _read_page(page, [line for line in lines if line not in furniture], flow, grammar, ledger)
    flow.asides = _asides(pages, [line.text for line in furniture], ledger)
    _widen(flow.items)
    return flow


def _read_page(page: Page, lines: list[Line], flow: Flow, grammar: Grammar, ledger: Ledger) -> None:
    verticals = [*page.verticals, *unruled_gutters(page, lines, grammar)]
    grids, words = take_grids(page, verticals, [word for line in lines for word in line.words])
    known = len(flow.footnotes)
    items: list[Line | Grid] = []
    for column in split_columns(page, lines_of(page, words) if grids else lines):
        items += take_footnotes(live(column, ledger), flow.body, flow.footnotes)
    for grid in sorted(grids, key=lambda grid: (grid.ys[0], grid.xs[0])):
        grid.rows = [[live(cell, ledger) for cell in row] for row in grid.rows]
        items.insert(_place(grid, items), grid)
    link_marks(_lines(items), flow.footnotes, known, ledger)
    flow.items += items


def _place(grid: Grid, items: list[Line | Grid]) -> int:
    """After the last thing that stands above the table in its column."""
    place = 0
    for index, item in enumerate(items, 1):
        if isinstance(item, Grid):
            is_before = item.xs[0] < grid.xs[-1]
        else:
            is_before = item.baseline < grid.ys[0] + item.size and item.margin < grid.xs[-1]
        place = index if is_before else place
    return place


def _lines(items: Iterable[Line | Grid]) -> list[Line]:
    return [line for item in items for line in (item.lines if isinstance(item, Grid) else [item])]


def _asides(pages: Sequence[Page], furniture: list[str], ledger: Ledger) -> list[Line]:
    """Slanted text is furniture if it is a watermark, or the header of a page that is turned."""
    running = {word for text in furniture for word in _shape(text)}
    seen = Counter(s for page in pages for s in {_shape(spell(run)) for run in page.slanted})
    asides = []
    for page in pages:
        for run in page.slanted:
            shape = _shape(spell(run))
            if running.issuperset(shape) or seen[shape] > max(1, len(pages) / 2):
                ledger.discard(spell(run))
            else:
                asides.append(Line(page, run))
    return asides


def _shape(text: str) -> tuple[str, ...]:
    return tuple(re.sub(r"\d+", "#", text).split())


def _widen(items: list[Line | Grid]) -> None:
    """A page of short lines does not show its margins, so it takes those of the other pages."""
    lines = [item for item in items if isinstance(item, Line)]
    edges: dict[float, Counter[tuple[int, int]]] = {}
    for line in lines:
        edges.setdefault(line.page.width, Counter())[round(line.margin), round(line.limit)] += 1
    usual = {width: counts.most_common(1)[0][0] for width, counts in edges.items()}
    for _, group in groupby(lines, key=lambda line: line.page.number):
        on_page = list(group)
        margin, limit = usual[on_page[0].page.width]
        if len({line.margin for line in on_page}) == 1:
            for line in on_page:
                line.margin, line.limit = min(line.margin, margin), max(line.limit, limit)
