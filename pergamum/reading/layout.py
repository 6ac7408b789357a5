"""A page as the parser saw it. Nothing here depends on any other page.

Lengths are points from the top left corner of the page, turned so that most of its text is upright.
"""

import json
import sys
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, NamedTuple

from pergamum.domain.documents import Box, MarkKind


class Omission(NamedTuple):
    """What the source prints after a word, or before it if it `leads`, and the text leaves out."""

    kind: MarkKind
    text: str
    calls: int | None = None
    leads: bool = False


class Word(NamedTuple):
    """A run of characters in one style. `glued` means that no space comes before it.

    A footnote's mark `calls` it by its index in the document. Only the builder fills `omitted`.
    """

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool = False
    italic: bool = False
    glued: bool = False
    struck: bool = False
    hidden: bool = False
    highlighted: bool = False
    inserted: bool = False
    change_mark: bool = False
    calls: int | None = None
    omitted: tuple[Omission, ...] = ()

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return self.baseline - 0.3 * self.size


class Rule(NamedTuple):
    """A straight line: at one coordinate, from `start` to `end` along the other."""

    at: float
    start: float
    end: float


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: "Area", reach: float = 0) -> bool:
        across = self.left - reach <= other.right and other.left - reach <= self.right
        return across and self.top - reach <= other.bottom and other.top - reach <= self.bottom

    def union(self, other: "Area") -> "Area":
        return Area(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


class Slant(NamedTuple):
    """Where a line that is not upright lies. Its words are measured on `Page.turned(turns)`.

    `turns` is 0 for a line at an odd angle.
    """

    turns: int
    area: Area


class Page(NamedTuple):
    """The text shows `turns` quarter turns clockwise. Each `slanted` line has one of `slants`.

    A source without pages is laid out on page number 0.
    """

    number: int
    width: float
    height: float
    turns: int = 0
    characters: int = 0
    unmapped: int = 0
    words: tuple[Word, ...] = ()
    slanted: tuple[tuple[Word, ...], ...] = ()
    horizontals: tuple[Rule, ...] = ()
    verticals: tuple[Rule, ...] = ()
    failed: bool = False
    slants: tuple[Slant, ...] = ()
    bitmaps: tuple[Area, ...] = ()
    drawings: tuple[Area, ...] = ()

    def turned(self, quarters: int) -> "Page":
        """The page's rules alone, turned clockwise."""
        page = self
        for _ in range(quarters):
            depth = page.height
            page = Page(
                page.number,
                page.height,
                page.width,
                (page.turns - 1) % 4,
                horizontals=tuple(
                    sorted(
                        Rule(at, depth - end, depth - start) for at, start, end in page.verticals
                    )
                ),
                verticals=tuple(sorted(Rule(depth - at, a, b) for at, a, b in page.horizontals)),
            )
        return page

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        """The rectangle on the page as it is shown."""
        width, height = self.width, self.height
        for _ in range(self.turns):
            left, top, right, bottom = height - bottom, left, height - top, right
            width, height = height, width
        return Box(
            pdf_page=self.number,
            left=round(min(max(left, 0.0), width), 1),
            top=round(min(max(top, 0.0), height), 1),
            right=round(min(max(right, 0.0), width), 1),
            bottom=round(min(max(bottom, 0.0), height), 1),
        )


def ink(text: str) -> int:
    """How many characters are not white space."""
    return len("".join(text.split()))


def dump_pages(pages: Iterable[Page]) -> bytes:
    """One line of JSON to a page, so that ranges joined end to end equal the whole."""
    return "".join(
        json.dumps(_brief(page), ensure_ascii=False, separators=(",", ":")) + "\n" for page in pages
    ).encode()


def _brief(page: Page) -> Page:
    """Most words have no flag, and are written without them."""
    plain = Word("", 0, 0, 0, 0)[5:]
    words: Any = [word[:5] if word[5:] == plain else word for word in page.words]
    return page._replace(words=words)


def load_pages(data: bytes) -> Iterator[Page]:
    """Equal numbers and words become one object, which nearly halves the memory of the pages."""
    number = cache(float)
    for line in data.splitlines():
        page = Page(*json.loads(line, parse_float=number))
        yield page._replace(
            words=tuple(map(_word, page.words)),
            slanted=tuple(tuple(map(_word, run)) for run in page.slanted),
            horizontals=tuple(map(Rule._make, page.horizontals)),
            verticals=tuple(map(Rule._make, page.verticals)),
            slants=tuple(Slant(turns, Area(*area)) for turns, area in page.slants),
            bitmaps=tuple(map(Area._make, page.bitmaps)),
            drawings=tuple(map(Area._make, page.drawings)),
        )


def _word(fields: Any) -> Word:
    return Word(sys.intern(fields[0]), *fields[1 : len(Word._fields) - 1])
