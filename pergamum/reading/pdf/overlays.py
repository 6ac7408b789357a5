"""What lines and colours do to the words that they cross: strike, insert, highlight or hide."""

from bisect import bisect_left
from collections.abc import Sequence
from operator import attrgetter

from pergamum.reading.layout import Area, Rule, Word
from pergamum.reading.pdf.graphics import Graphics, bounds, is_white
from pergamum.reading.pdf.styles import Colour

# How far above the baseline a line lies, in ems.
STRIKE, UNDERLINE = (0.12, 0.55), (-0.3, 0.0)
_SETTING = attrgetter("baseline", "size")


def hide(
    words: list[Word], colours: Sequence[Colour | None], graphics: Graphics, page: Area
) -> None:
    """Unpainted words are a scan's text if a picture lies under them, or if no others show."""
    used = set(colours)
    pale = set(filter(is_white, used))
    if not pale and _are_on(page, words):
        return
    grounds = [*graphics.bitmaps, *graphics.shadings]
    is_scan = used == {None} and (grounds or graphics.paths)
    fills = [path.area for path in graphics.paths if not is_white(path.fill)] if pale else []
    for index, (word, colour) in enumerate(zip(words, colours, strict=True)):
        is_hidden = not (
            word.right > 0
            and word.left < page.right
            and 0 < word.baseline < page.bottom + word.size
        )
        if colour in pale and not is_hidden and not is_scan:
            behind = grounds if colour is None else (*grounds, *fills)
            is_hidden = not any(area.holds(word.x, word.y) for area in behind)
        if is_hidden:
            words[index] = word._replace(hidden=True)


def _are_on(page: Area, words: list[Word]) -> bool:
    right, bottom = page.right, page.bottom
    return all(w.right > 0.0 and w.left < right and 0.0 < w.baseline < bottom for w in words)


def highlighter_strokes(graphics: Graphics) -> list[Area]:
    """Rectangles in a bright colour. Those that fit a few words are highlights."""
    return [
        bounds(shape)
        for path in graphics.paths
        if path.fill and not path.is_drawn and _is_bright(path.fill)
        for shape in path.shapes
    ]


def _is_bright(colour: Colour) -> bool:
    return max(colour) > 230 and max(colour) - min(colour) > 90


def highlight(words: list[Word], areas: Sequence[Area]) -> None:
    for area in areas:
        inside = [n for n, word in enumerate(words) if area.holds(word.x, word.y)]
        hit = [words[index] for index in inside]
        if (
            hit
            and area.height < 2 * hit[0].size
            and _spare(hit, area.left, area.right) < hit[0].size
            and not any(word.hidden for word in hit)
        ):
            for index in inside:
                words[index] = words[index]._replace(highlighted=True)


def revise(
    words: list[Word], colours: Sequence[Colour | None], rules: list[Rule], verticals: list[Rule]
) -> list[Word]:
    """Strikes words out. Words underlined in the colour of struck ones are tracked insertions."""
    cuts = _lined(words, rules, verticals, STRIKE)
    if not cuts:
        return words
    revised = {colour for n in cuts if (colour := colours[n]) and max(colour) - min(colour) > 40}
    for index in _lined(words, rules, verticals, UNDERLINE) if revised else ():
        if colours[index] in revised and index not in cuts:
            words[index] = words[index]._replace(inserted=True)
    return [
        part
        for index, word in enumerate(words)
        for part in (_cut(word, cuts[index]) if index in cuts else [word])
    ]


def _lined(
    words: list[Word], rules: list[Rule], verticals: list[Rule], rise: tuple[float, float]
) -> dict[int, Rule]:
    """The words with a line at that height, about as long as the words that it passes."""
    heights = [rule.at for rule in rules]
    near: dict[tuple[float, float], list[Rule]] = {}
    for baseline, size in set(map(_SETTING, words)) if rules else ():
        low, high = (bisect_left(heights, baseline - em * size) for em in rise)
        if high < low:
            near[baseline, size] = rules[high:low]
    hits: dict[Rule, list[int]] = {}
    for index, word in enumerate(words if near else ()):
        for rule in near.get(_SETTING(word), ()):
            if min(rule.end, word.right) - max(rule.start, word.left) > 0.3 * word.size:
                hits.setdefault(rule, []).append(index)
    lined: dict[int, Rule] = {}
    for rule, indexes in hits.items():
        hit = [words[index] for index in indexes]
        is_border = any(
            v.start - 1 <= rule.at <= v.end + 1 and rule.start - 1 <= v.at <= rule.end + 1
            for v in verticals
        )
        if _spare(hit, rule.start, rule.end) < 3 * hit[0].size and not is_border:
            lined.update(dict.fromkeys(indexes, rule))
    return lined


def _spare(words: list[Word], start: float, end: float) -> float:
    return max(min(word.left for word in words) - start, end - max(word.right for word in words))


def _cut(word: Word, rule: Rule) -> list[Word]:
    """Splits a word where the line begins and ends, taking its characters as equally wide."""
    count = len(word.text)
    step = (word.right - word.left) / count
    start, end = (min(max(round((x - word.left) / step), 0), count) for x in rule[1:])
    return [
        word._replace(
            text=word.text[first:last],
            left=round(word.left + first * step, 1),
            right=round(word.left + last * step, 1),
            glued=word.glued or first > 0,
            struck=struck,
        )
        for first, last, struck in ((0, start, False), (start, end, True), (end, count, False))
        if last > first
    ]
