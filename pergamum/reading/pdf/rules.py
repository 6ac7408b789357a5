"""The straight lines drawn on a page: table borders, footnote separators and strike-throughs."""

from collections.abc import Iterable
from itertools import pairwise

from pergamum.reading.layout import Rule
from pergamum.reading.pdf.graphics import Path, bounds, is_white

THICKEST = 2.5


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
