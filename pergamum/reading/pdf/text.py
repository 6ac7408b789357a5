"""The text layer of a page, as runs of characters in one style."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress
from operator import ne

import pypdfium2 as pdfium

from pergamum.reading.pdf import batches
from pergamum.reading.pdf.accents import with_accents
from pergamum.reading.pdf.characters import ODD, character, read_characters
from pergamum.reading.pdf.styles import Style, read_styles

# Few words are wider than this many ems to a character, unless there is a gap in them.
WIDEST_AVERAGE = 0.62
NARROWEST_SPACE, KERNED_SPACE = 0.2, 0.12

_SPACES = re.compile(r"(\s+)")

Rectangle = tuple[float, float, float, float]
# Its text and style, whether it is glued to the last, where its baseline starts, and the box of its
# last character (left, top, right, bottom), in user space. A class would cost a call for each word.
Run = tuple[str, Style, bool, float, float, Rectangle]


def read_runs(page: pdfium.PdfTextPage) -> tuple[list[Run], set[int]]:
    """And their text objects. pdfium is asked about pieces, not characters: see `_pieces`."""
    handle = batches.address(page.raw)
    text, joined = with_accents(handle, read_characters(handle, page.count_chars()))
    firsts, lasts, owners = _pieces(handle, text)
    runs = _runs(handle, text, joined, firsts, lasts, owners)
    if odd := set(ODD.findall(text)):
        for index, run in enumerate(runs):
            if not odd.isdisjoint(run[0]):
                runs[index] = "".join(map(character, map(ord, run[0]))), *run[1:]
        runs = [run for run in runs if run[0]]
    return runs, set(owners)


def _pieces(page: int, text: str) -> tuple[list[int], list[int], list[int]]:
    """First and last characters, and text object, of each spaceless stretch of one object."""
    # With a space at each end, the pieces of the split are nothing, a space, a word, a space…
    edges = list(accumulate(map(len, _SPACES.split(f" {text} ")), initial=-1))
    firsts, lasts = edges[2:-2:2], [end - 1 for end in edges[3:-1:2]]
    heads = batches.each(batches.get_owner, page, firsts)
    tails = batches.each(batches.get_owner, page, lasts)
    # Characters come in the order of their objects, so an object's own are never parted.
    mixed = list(compress(range(len(firsts)), map(ne, heads, tails)))
    inner = chain.from_iterable([range(firsts[word] + 1, lasts[word]) for word in mixed])
    within = iter(batches.each(batches.get_owner, page, inner))
    owners = dict(zip(firsts, heads, strict=True))
    for word in mixed:
        owner, last = heads[word], lasts[word]
        for index in range(firsts[word] + 1, last + 1):
            if (other := next(within) if index < last else tails[word]) != owner:
                owners[index] = owner = other
                lasts.append(index - 1)
    firsts = sorted(owners)
    return firsts, sorted(lasts), list(map(owners.__getitem__, firsts))


def _runs(
    page: int, text: str, joined: set[int], firsts: list[int], lasts: list[int], owners: list[int]
) -> list[Run]:
    lefts, tops, rights, bottoms = (
        one.tolist() for one in batches.filled(batches.get_box, page, lasts, "f", 4)
    )
    boxes = zip(lefts, tops, rights, bottoms, strict=True)
    styles = read_styles(page, firsts, owners, tops, bottoms)
    xs, ys = batches.filled(batches.get_origin, page, firsts, "d", 2, pointers=2)
    runs: list[Run] = []
    end, reach = -3, 0.0
    for first, last, style, x, y, box in zip(firsts, lasts, styles, xs, ys, boxes, strict=True):
        size, turns, step = style.size, style.turns, first - end
        follows = step == 1 or first in joined
        if step == 2 and not follows and 0.0 <= x - reach < NARROWEST_SPACE * size:
            follows = _is_false_space(page, text, first - 1, style)
        elif step == 1 and KERNED_SPACE * size < x - reach and turns == 0:
            follows = not _is_lost_space(page, text, first, size)
        end, reach = last, box[2]
        width = reach - x if turns == 0 else box[1] - y if turns == 1 else 0.0
        if last > first and not 0.0 < width < WIDEST_AVERAGE * size * (last - first + 1):
            for index, part in enumerate(_characters(page, text, range(first, last + 1), style)):
                _add(runs, part, follows=index > 0 or follows)
        elif follows:
            _add(runs, (text[first : last + 1], style, False, x, y, box), follows=True)
        else:
            runs.append((text[first : last + 1], style, False, x, y, box))
    return runs


def _boxes(page: int, indexes: Sequence[int]) -> Iterator[Rectangle]:
    left, top, right, bottom = batches.filled(batches.get_box, page, indexes, "f", 4)
    return zip(left, top, right, bottom, strict=True)


def _is_false_space(page: int, text: str, index: int, style: Style) -> bool:
    """pdfium puts spaces into words that are letter-spaced and kerned."""
    if style.turns or index < 1 or not batches.is_generated(batches.passed(page), index):
        return False
    near = range(max(index - 2, 0), min(index + 3, len(text)))
    boxes = dict(zip(near, _boxes(page, near), strict=True))
    inner = [n for n in (index - 2, index + 1) if n in near and n + 1 in near]
    spacings = [boxes[n + 1][0] - boxes[n][2] for n in inner if text[n : n + 2].isalnum()]
    gap = boxes[index + 1][0] - boxes[index - 1][2]
    # The box of an f takes in its overhang, so a true space after it looks narrow.
    return text[index - 1] != "f" and any(
        0.04 * style.size < spacing > gap - 0.06 * style.size for spacing in spacings
    )


def _is_lost_space(page: int, text: str, index: int, size: float) -> bool:
    """pdfium drops a space that is an object of its own, and puts none back if it was kerned."""
    around = text[max(index - 2, 0) : index + 1]
    if len(around) < 3 or not (around.isalpha() and around[-1].isupper()):
        return False
    before, last = _boxes(page, (index - 2, index - 1))
    return last[0] - before[2] < 0.03 * size


def _characters(page: int, text: str, indexes: range, style: Style) -> list[Run]:
    xs, ys = batches.filled(batches.get_origin, page, indexes, "d", 2, pointers=2)
    return [
        (text[index], style, False, x, y, box)
        for index, x, y, box in zip(indexes, xs, ys, _boxes(page, indexes), strict=True)
    ]


def _add(runs: list[Run], part: Run, follows: bool) -> None:
    if not (follows and _touches(runs[-1], part)):
        runs.append(part)
        return
    (head, begun, is_glued, run_x, run_y, _), (text, style, _, x, y, box) = runs[-1], part
    drift = x - run_x if style.turns in (1, 3) else y - run_y
    if style is begun and (style.turns is None or abs(drift) < 0.1 * style.size):
        runs[-1] = head + text, style, is_glued, run_x, run_y, box
    else:
        runs.append((text, style, True, x, y, box))


def _touches(run: Run, part: Run) -> bool:
    (_, style, _, _, _, (left, top, right, bottom)), (_, _, _, x, y, box) = run, part
    reach = 0.4 * style.size
    if style.turns == 0:
        return left - reach < x < right + reach and box[3] < top and box[1] > bottom
    return left - reach < x < right + reach and bottom - reach < y < top + reach
