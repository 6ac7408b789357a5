"""Ruled tables: lines that cross make a grid, and the grid sorts words into cells."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pergamum.reading.layout import Area, Page, Rule, Word
from pergamum.reading.lines import Line, lines_of

TOUCH = 3.0
NARROWEST = 20
MOST_RULES = 600

Cell = list[Line]
Place = tuple[int, int]


@dataclass
class Slot:
    """One place of a grid. A cell that spans others is at its top left, and covers the rest."""

    lines: Cell
    rows: int = 1
    columns: int = 1
    is_covered: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


@dataclass(eq=False)
class Grid:
    """Rows without words are left out. `head` is how many rows a rule sets off as the header."""

    page: Page
    xs: list[float]
    ys: list[float]
    rows: list[list[Slot]]
    head: int = 0

    @property
    def lines(self) -> list[Line]:
        return [line for row in self.rows for slot in row for line in slot.lines]

    @property
    def area(self) -> Area:
        return Area(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])


class Ruling(NamedTuple):
    """A page's rules, drawn and implied. `heads` are those under a table's header."""

    horizontals: Sequence[Rule]
    verticals: Sequence[Rule]
    heads: Sequence[Rule] = ()


def take_grids(
    page: Page, ruling: Ruling, words: list[Word], sideways: dict[Line, Area]
) -> tuple[list[Grid], list[Word]]:
    """The page's tables, and the words outside them. A frame around prose is no table.

    The `sideways` lines that lie in a table move into its cells.
    """
    grids: list[Grid] = []
    if max(len(page.horizontals), len(page.verticals)) > MOST_RULES:
        return grids, words
    for across, down in _networks(ruling.horizontals, ruling.verticals):
        xs, ys = _edges(down, across), _edges(across, down)
        if len(xs) < 3 or len(ys) < 2:
            continue
        grid, place = Grid(page, xs, ys, []), partial(_place_of, xs, ys, across, down)
        area, outside = grid.area, []
        inside: dict[Place, list[Word]] = {}
        for word in words:
            if area.holds(x := word.x, y := word.y):
                inside.setdefault(place(x, y), []).append(word)
            else:
                outside.append(word)
        cells = {at: _lines(page, held) for at, held in inside.items()}
        turned = [line for line, one in sideways.items() if cells and area.holds(*one.centre)]
        for line in turned:
            cells.setdefault(place(*sideways[line].centre), []).append(line)
        filled = {column for _, column in cells}
        columns = [n for n in range(len(xs) - 1) if n in filled or xs[n + 1] - xs[n] > NARROWEST]
        if cells and len(columns) > 1:
            rows = sorted({row for row, _ in cells})
            grid.rows = [[Slot(cells.get((row, n), [])) for n in columns] for row in rows]
            middles = [(xs[n] + xs[n + 1]) / 2 for n in columns]
            levels = [(ys[n] + ys[n + 1]) / 2 for n in rows]
            _span(grid.rows, [[place(x, y) for x in middles] for y in levels])
            head = next(
                (rule.at for rule in ruling.heads if area.holds(rule.start + 9, rule.at)), 0
            )
            grid.head = sum(y < head for y in levels)
            grids.append(grid)
            words = outside
            for line in turned:
                del sideways[line]
    return grids, words


def _span(rows: list[list[Slot]], owners: list[list[Place]]) -> None:
    """Empty places that no rule parts from a cell belong to it."""

    def is_free(row: int, column: int, owner: Place) -> bool:
        slot = rows[row][column]
        return owners[row][column] == owner and not slot.lines and not slot.is_covered

    for top, row in enumerate(rows):
        for left, slot in enumerate(row):
            if slot.is_covered:
                continue
            owner, right, bottom = owners[top][left], left + 1, top + 1
            while right < len(row) and is_free(top, right, owner):
                right += 1
            while bottom < len(rows) and all(is_free(bottom, n, owner) for n in range(left, right)):
                bottom += 1
            slot.rows, slot.columns = bottom - top, right - left
            for other in (one for below in rows[top:bottom] for one in below[left:right]):
                other.is_covered = other is not slot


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


def _place_of(
    xs: list[float], ys: list[float], across: list[Rule], down: list[Rule], x: float, y: float
) -> Place:
    left, top = _border(down, x, y, xs[0]), _border(across, y, x, ys[0])
    return min(bisect_right(ys, top), len(ys) - 1) - 1, min(bisect_right(xs, left), len(xs) - 1) - 1


def _border(rules: list[Rule], before: float, along: float, default: float) -> float:
    """The nearest of the sorted rules that passes before the point."""
    for index in range(bisect_left(rules, (before,)) - 1, -1, -1):
        if rules[index].start - 1 <= along <= rules[index].end + 1:
            return rules[index].at
    return default


def _lines(page: Page, words: list[Word]) -> Cell:
    lines = lines_of(page, words)
    edges = min(line.left for line in lines), max(line.right for line in lines)
    for line in lines:
        line.margin, line.limit = edges
    return lines
