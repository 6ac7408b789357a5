"""A page as the parser saw it. Nothing here depends on any other page.

Lengths are points from the top left corner of the page, turned so that most of its text is upright.
"""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pergamum.domain.documents import Box


class Word(NamedTuple):
    """A run of characters in one style. `glued` means that no space comes before it."""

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


class Page(NamedTuple):
    """The text shows `turns` quarter turns clockwise; `slanted` text is not upright.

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
        json.dumps(page, ensure_ascii=False, separators=(",", ":")) + "\n" for page in pages
    ).encode()


def load_pages(data: bytes) -> Iterator[Page]:
    for line in data.splitlines():
        page = Page(*json.loads(line))
        yield page._replace(
            words=tuple(map(Word._make, page.words)),
            slanted=tuple(tuple(map(Word._make, run)) for run in page.slanted),
            horizontals=tuple(map(Rule._make, page.horizontals)),
            verticals=tuple(map(Rule._make, page.verticals)),
        )
