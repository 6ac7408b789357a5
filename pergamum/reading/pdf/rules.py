"""The straight lines drawn on a page: table borders, footnote separators and strike-throughs."""

from collections.abc import Iterable
from itertools import pairwise

from pergamum.reading.layout import Area, Rule
from pergamum.reading.pdf.graphics import Path, bounds, is_white

THICKEST = 2.5
MOST_CELLS = 600
SEAM = 4


def rules_of(paths: Iterable[Path]) -> tuple[list[Rule], list[Rule]]:
    """Horizontal and vertical lines, with pieces that touch joined."""
    horizontals, verticals = [], []
    for path in paths:
        if path.is_outlined:
            strokes = [bounds(side) for shape in path.shapes for side in pairwise(shape)]
        else:
            strokes = [] if is_white(path.fill) else list(map(bounds, path.shapes))
        for left, top, right, bottom in strokes:
            if bottom - top <= THICKEST < right - left:
                horizontals.append(Rule((top + bottom) / 2, left, right))
            elif right - left <= THICKEST < bottom - top:
                verticals.append(Rule((left + right) / 2, top, bottom))
    return _joined(horizontals), _joined(verticals)


def with_shaded_cells(
    paths: Iterable[Path], horizontals: list[Rule], verticals: list[Rule]
) -> tuple[list[Rule], list[Rule]]:
    """Adds the edges of shaded rectangles that lie in rows and columns with no rule between."""
    cells = {
        area
        for path in paths
        if not is_white(path.fill) and not path.is_drawn
        for area in map(bounds, path.shapes)
        if area.width > 15 and area.height > 8
    }
    if not 3 < len(cells) < MOST_CELLS:
        return horizontals, verticals
    # Word shades each line of a cell again.
    bare = [
        cell
        for cell in cells
        if not _is_ruled(cell, verticals)
        and not any(
            _encloses(one, cell) for one in cells if one.top < cell.top + 1 < one.bottom + 1
        )
    ]
    near = {cell: [one for one in bare if one != cell and one.meets(cell, SEAM)] for cell in bare}
    table = [
        cell
        for cell, others in near.items()
        if any(abs(one.top - cell.top) + abs(one.bottom - cell.bottom) < 2 for one in others)
        and any(abs(one.left - cell.left) + abs(one.right - cell.right) < 2 for one in others)
    ]
    for cell in table:
        table += [one for one in near[cell] if one not in table]
    if not table:
        return horizontals, verticals
    across = [Rule(y, one.left - 1, one.right + 1) for one in table for y in one[1::2]]
    down = [Rule(x, one.top - 1, one.bottom + 1) for one in table for x in one[::2]]
    return _joined(horizontals + across), _joined(verticals + down)


def _encloses(outer: Area, inner: Area) -> bool:
    grown = Area(outer.left - 1, outer.top - 1, outer.right + 1, outer.bottom + 1)
    is_larger = (outer.width * outer.height, outer) > (inner.width * inner.height, inner)
    return is_larger and outer.width < inner.width + 30 and grown.union(inner) == grown


def _is_ruled(cell: Area, verticals: list[Rule]) -> bool:
    return any(
        rule.start < cell.centre[1] < rule.end and cell.left - 8 < rule.at < cell.right + 8
        for rule in verticals
    )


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
