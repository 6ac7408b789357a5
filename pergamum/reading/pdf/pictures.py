"""Gathers bitmaps that are tiles of one picture, and paths that make one drawing."""

from collections.abc import Iterable

from pergamum.reading.layout import Area
from pergamum.reading.pdf.graphics import Graphics, is_white

LOWEST, NARROWEST, SHORTEST = 9, 20, 40
FEWEST_STROKES = 3


def bitmaps_of(graphics: Graphics, page: Area) -> tuple[Area, ...]:
    """A bitmap as large as the page stays apart, since others may lie on it."""
    shown = [area for area in graphics.bitmaps if area.meets(page)]
    whole = [area for area in shown if _fills(area, page)]
    return _kept([*whole[:1], *_gathered((one for one in shown if one not in whole), 1)], page)


def drawings_of(graphics: Graphics, page: Area) -> tuple[Area, ...]:
    """Rules and shaded cells alone make no drawing: it takes curves or diagonals."""
    paths = [
        path
        for path in graphics.paths
        if (path.is_outlined or not is_white(path.fill))
        and path.area.meets(page)
        and not _fills(path.area, page)
    ]
    strokes = [path.area.centre for path in paths if path.is_drawn]
    if len(strokes) < FEWEST_STROKES:
        return ()
    areas = _kept(_gathered((path.area for path in paths), 8), page)
    return tuple(a for a in areas if sum(a.holds(*point) for point in strokes) >= FEWEST_STROKES)


def _fills(area: Area, page: Area) -> bool:
    return area.width * area.height > 0.8 * page.width * page.height


def _gathered(areas: Iterable[Area], reach: float) -> list[Area]:
    done: list[Area] = []
    growing: list[Area] = []
    for area in sorted(areas, key=lambda area: area.top):
        done += [one for one in growing if one.bottom + reach < area.top]
        growing = [one for one in growing if one.bottom + reach >= area.top]
        while met := [one for one in growing if one.meets(area, reach)]:
            for one in met:
                growing.remove(one)
                area = area.union(one)
        growing.append(area)
    return done + growing


def _kept(areas: Iterable[Area], page: Area) -> tuple[Area, ...]:
    """Cut to the page, and without ornaments: bullets, icons and bars."""
    cut = (Area(*map(max, area[:2], page[:2]), *map(min, area[2:], page[2:])) for area in areas)
    return tuple(
        Area(*(round(edge, 1) for edge in area))
        for area in cut
        if area.height >= LOWEST
        and area.width >= NARROWEST
        and max(area.width, area.height) >= SHORTEST
    )
