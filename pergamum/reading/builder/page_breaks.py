"""Puts a `page_break` before the first part that begins on each new page.

A break never cuts a part: one that falls inside a text, a table or a list follows it.
"""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from pergamum.domain.documents import ContentClass, NodeType
from pergamum.reading.builder.parts import Part
from pergamum.reading.lines import Line

_WHOLE = frozenset(
    {
        *(NodeType.TABLE, NodeType.LIST, NodeType.LIST_ITEM),
        *(NodeType.FIGURE, NodeType.IMAGE, NodeType.FORMULA),
    }
)


class Place(NamedTuple):
    """A source without pages is one long page 0, so there the height tells what comes first."""

    page: int
    height: float = 0


class PageBreak(Part):
    """`page` is the one that it opens, or 0 where pages have no numbers."""

    def __init__(self, page: int, path: str | None = None) -> None:
        super().__init__(NodeType.PAGE_BREAK, role=ContentClass.NON_CONTENT, path=path)
        self.page = page


def insert_page_breaks(root: Part, pages: Iterable[int], lines: Iterable[Line]) -> None:
    """Between the `pages`, and before each of the `lines` that opens a page."""
    asked = [Place(0, line.top) for line in lines if line.opens_page]
    due = deque(sorted([*map(Place, sorted(pages)[1:]), *asked]))

    def visit(parent: Part) -> None:
        parts, parent.children = parent.children, []
        for part in parts:
            start = _start(part)
            while due and start and due[0] <= start:
                path = next((one.path for one in part.walk() if one.path), None)
                parent.add(PageBreak(due.popleft().page, path))
            parent.add(part)
            if due and part.children and part.node_type not in _WHOLE:
                visit(part)

    visit(root)
    root.children += [PageBreak(place.page) for place in due]


def _start(whole: Part) -> Place | None:
    for part in whole.walk():
        if part.boxes:
            return Place(part.boxes[0].pdf_page)
        if part.lines:
            line = part.lines[0]
            return Place(line.page.number, 0 if line.page.number else line.baseline)
    return None
