"""Ruled tables: lines that cross make a grid, and the grid sorts words into cells."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from pergamum.reading.layout import Page, Rule, Word
from pergamum.reading.lines import Line, lines_of

TOUCH = 3.0
NARROWEST = 20
MOST_RULES = 600

Cell = list[Line]


@dataclass
class Grid:
    """A cell that spans others holds its words at its top left; the others are empty."""

    page: Page
    xs: list[float]
    ys: list[float]
    rows: list[list[Cell]]

    @property
    def lines(self) -> list[Line]:
        return [line for row in self.rows for cell in row for line in cell]


def take_grids(
    page: Page, verticals: list[Rule], words: list[Word]
) -> tuple[list[Grid], list[Word]]:
    """The page's tables, and the words outside them. A frame around prose is no table."""
    grids: list[Grid] = []
    if max(len(page.horizontals), len(verticals)) > MOST_RULES:
        return grids, words
    for across, down in _networks(page.horizontals, verticals):
        xs = _edges(down, across)
        ys = _edges(across, down)
        if len(xs) < 3 or len(ys) < 2:
            continue
        cells: dict[tuple[int, int], list[Word]] = {}
        outside = []
        for word in words:
            if xs[0] < word.x < xs[-1] and ys[0] < word.y < ys[-1]:
                cells.setdefault(_cell_of(word, xs, ys, across, down), []).append(word)
            else:
                outside.append(word)
        filled = {column for _, column in cells}
        columns = [n for n in range(len(xs) - 1) if n in filled or xs[n + 1] - xs[n] > NARROWEST]
        if cells and len(columns) > 1:
            rows = [
                [_lines(page, cells.get((row, column), [])) for column in columns]
                for row in sorted({row for row, _ in cells})
            ]
            grids.append(Grid(page, xs, ys, rows))
            words = outside
    return grids, words


def _networks(
    horizontals: Sequence[Rule], verticals: Sequence[Rule]
) -> Iterator[tuple[list[Rule], list[Rule]]]:
    networks: list[tuple[set[Rule], list[Rule]]] = []
    for down in verticals:
        across = {
            rule
            for rule in horizontals
            if down.start - TOUCH <= rule.at <= down.end + TOUCH
            and rule.start - TOUCH <= down.at <= rule.end + TOUCH
        }
        met = [network for network in networks if network[0] & across]
        networks = [network for network in networks if not network[0] & across]
        downs = [down, *(rule for network in met for rule in network[1])]
        networks.append((across.union(*(network[0] for network in met)), downs))
    return ((sorted(across), sorted(down)) for across, down in networks if across)


def _edges(rules: list[Rule], crossing: list[Rule]) -> list[float]:
    """Where the rules lie, and where the crossing ones end: outer borders are often left out."""
    ends = min(rule.start for rule in crossing), max(rule.end for rule in crossing)
    edges: list[float] = []
    for at in sorted([*(rule.at for rule in rules), *ends]):
        if not edges or at - edges[-1] > 2 * TOUCH:
            edges.append(at)
    return edges


def _cell_of(
    word: Word, xs: list[float], ys: list[float], across: list[Rule], down: list[Rule]
) -> tuple[int, int]:
    left = _border(down, word.x, word.y, xs[0])
    top = _border(across, word.y, word.x, ys[0])
    return bisect_right(ys, top) - 1, bisect_right(xs, left) - 1


def _border(rules: Iterable[Rule], before: float, along: float, default: float) -> float:
    passed = (r.at for r in rules if r.at < before and r.start - 1 <= along <= r.end + 1)
    return max(passed, default=default)


def _lines(page: Page, words: list[Word]) -> Cell:
    lines = lines_of(page, words)
    for line in lines:
        line.margin = min(one.left for one in lines)
        line.limit = max(one.right for one in lines)
    return lines
