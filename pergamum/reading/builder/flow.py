"""From pages to one stream of lines and tables in reading order, with furniture taken out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from pergamum.reading.builder.boxes import unruled_gutters
from pergamum.reading.builder.columns import split_columns
from pergamum.reading.builder.figures import Exhibit, take_pictures, without_logos
from pergamum.reading.builder.floats import defer_tables, find_caption
from pergamum.reading.builder.footnotes import Footnote, take_footnotes
from pergamum.reading.builder.formulas import take_formulas
from pergamum.reading.builder.furniture import find_furniture
from pergamum.reading.builder.grammar import Grammar
from pergamum.reading.builder.grids import Grid, take_grids
from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.builder.margins import lead_with_margin_numbers, without_line_numbers
from pergamum.reading.builder.marks import link_marks
from pergamum.reading.builder.omissions import live
from pergamum.reading.builder.turned import slanted_lines, take_turned_pages
from pergamum.reading.builder.unruled import ruling_of
from pergamum.reading.builder.watermarks import without_watermarks
from pergamum.reading.layout import Area, Page
from pergamum.reading.lines import Line, lines_of


@dataclass
class Flow:
    """`body` is the commonest size of type. `asides` are the lines that are not upright."""

    body: float
    items: list[Line | Grid] = field(default_factory=list)
    footnotes: list[Footnote] = field(default_factory=list)
    asides: list[Line] = field(default_factory=list)
    exhibits: list[Exhibit] = field(default_factory=list)

    @property
    def lines(self) -> list[Line]:
        return _lines(self.items)


def read_flow(pages: Sequence[Page], grammar: Grammar, ledger: Ledger) -> Flow:
    sizes: dict[float, int] = {}
    for page in pages:
        for word in page.words:
            sizes[word.size] = sizes.get(word.size, 0) + len(word.text)
    flow = Flow(body=max(sizes, key=sizes.__getitem__, default=10))
    pages = without_logos(without_watermarks(pages, flow.body, ledger))
    printed = without_line_numbers([lines_of(page, page.words) for page in pages], ledger)
    furniture = find_furniture(printed, flow.body, grammar)
    for line in furniture:
        ledger.discard(line.text)
    slanted = slanted_lines(pages, [line.text for line in furniture], flow.body, ledger)
    for page, lines, sideways in zip(pages, printed, slanted, strict=True):
        sides = [(page, [line for line in lines if line not in furniture], sideways)]
        sides += ((one, lines_of(one, one.words), {}) for one in take_turned_pages(page, sideways))
        for side in sorted(sides, key=lambda side: side[0].turns != 0):
            _read_page(*side, flow, grammar, ledger)
    _widen(flow.items)
    lead_with_margin_numbers([item for item in flow.items if isinstance(item, Line)])
    flow.items = defer_tables(flow.items, grammar)
    return flow


def _read_page(
    page: Page,
    lines: list[Line],
    sideways: dict[Line, Area],
    flow: Flow,
    grammar: Grammar,
    ledger: Ledger,
) -> None:
    exhibits, lines = take_pictures(page, lines, sideways, flow.body, grammar)
    ruling = ruling_of(page, lines, unruled_gutters(page, lines, grammar), grammar)
    grids, words = take_grids(page, ruling, [w for line in lines for w in line.words], sideways)
    known = len(flow.footnotes)
    items: list[Line | Grid] = []
    for column in split_columns(page, lines_of(page, words) if grids else lines):
        text = take_footnotes(live(column, ledger), flow.body, flow.footnotes)
        items += take_formulas(text, exhibits, grammar)
    for grid in sorted(grids, key=lambda grid: (grid.ys[0], grid.xs[0])):
        for slot in (slot for row in grid.rows for slot in row):
            slot.lines = live(slot.lines, ledger)
        items.insert(_place(grid.area, items), grid)
    for exhibit in exhibits:
        exhibit.lines = live(exhibit.lines, ledger)
        exhibit.caption = find_caption(exhibit.area, page.number, items, grammar)
        items = [item for item in items if item not in exhibit.caption]
    for exhibit in sorted(exhibits, key=lambda one: (_place(one.area, items), one.area.top)):
        before = _lines([*flow.items[-1:], *items[: _place(exhibit.area, items)]])
        exhibit.after = before[-1] if before else None
        flow.exhibits.append(exhibit)
    shown = [line for exhibit in exhibits for line in (*exhibit.lines, *exhibit.caption)]
    link_marks([*_lines(items), *shown], flow.footnotes, known, ledger)
    flow.items += items
    flow.asides += sideways


def _place(area: Area, items: list[Line | Grid]) -> int:
    """After the last thing that stands above the area in its column."""
    place = 0
    for index, item in enumerate(items, 1):
        if isinstance(item, Grid):
            is_before = item.xs[0] < area.right and item.ys[0] <= area.top
        else:
            is_before = item.baseline < area.top + item.size and item.margin < area.right
        is_left = isinstance(item, Line) and item.limit < area.left
        place = index if is_before or is_left else place
    return place


def _lines(items: Iterable[Line | Grid]) -> list[Line]:
    return [line for item in items for line in (item.lines if isinstance(item, Grid) else [item])]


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
