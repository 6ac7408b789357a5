"""Upright watermarks: very large words that lie across the text, or on page after page."""

from collections import Counter
from collections.abc import Sequence

from pergamum.reading.builder.ledger import Ledger
from pergamum.reading.layout import Area, Page, Word

LARGE = 2.8


def without_watermarks(pages: Sequence[Page], body: float, ledger: Ledger) -> list[Page]:
    large = [[word for word in page.words if word.size > LARGE * body] for page in pages]
    seen = Counter(word for words in large for word in set(words))
    cleared = []
    for page, words in zip(pages, large, strict=True):
        marks = {w for w in words if seen[w] > max(2, len(pages) / 2) or _lies_on_text(w, page)}
        if marks:
            lines = {(word.baseline, word.size) for word in marks}
            marks.update(word for word in words if (word.baseline, word.size) in lines)
            ledger.discard("".join(word.text for word in words if word in marks))
            page = page._replace(words=tuple(word for word in page.words if word not in marks))
        cleared.append(page)
    return cleared


def _lies_on_text(word: Word, page: Page) -> bool:
    area = Area(word.left, word.baseline - 0.65 * word.size, word.right, word.baseline)
    under = sum(one.size < word.size / 2 and area.holds(one.x, one.y) for one in page.words)
    return len(word.text) > 2 and under > 1 and not word.hidden
