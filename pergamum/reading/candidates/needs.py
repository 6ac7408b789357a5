"""Tells from a layout alone which pages need OCR, and which may hold a table."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from pergamum.reading.layout import Area, Page

STAMP = 200
SMALLEST_PICTURE = (40, 12)
_MEANINGLESS = re.compile("[\ufffd\ue000-\uf8ff]")
# Each small vowel becomes an a, each other small letter a b, and all else a space.
_SHAPES = bytes(
    ord("a" if one in b"aeiouy" else "b" if bytes([one]).islower() else " ") for one in range(256)
)
_VOWEL = re.compile(r"[aeiouy]")


def may_be_scan(page: Page) -> bool:
    """No text, garbled text, or no more than a stamp over a picture of the page."""
    if page.failed:
        return False
    text = " ".join([word.text for word in page.words if not word.hidden])
    covered = sum(area.width * area.height for area in page.bitmaps)
    if len(text) < STAMP and covered > 0.6 * page.width * page.height:
        return True
    return not page.characters or is_garbled(text)


def is_garbled(text: str) -> bool:
    """A font without a true map yields no letters, or letters that no language would spell."""
    if len(_MEANINGLESS.findall(text)) > max(0.3 * len(text), 10):
        return True
    if len(text) < STAMP:
        return False
    plain = unicodedata.normalize("NFD", text).encode("ascii", "replace")
    shapes = [(one, n) for one, n in Counter(plain.translate(_SHAPES).split()).items() if one[2:]]
    words = sum(n for _, n in shapes)
    if words >= 20 and 3 * sum(n for one, n in shapes if b"a" not in one) > words:
        return True
    capitals = re.findall(r"[A-Z]{3,}", text) if words < 20 else []
    voiceless = sum(not _VOWEL.search(word.lower()) for word in capitals)
    return len(capitals) >= 20 and 3 * voiceless > len(capitals)


def is_ruled(page: Page) -> bool:
    return len(page.horizontals) >= 2 and len({round(rule.at) for rule in page.verticals}) >= 3


def pictures(pages: Sequence[Page]) -> list[tuple[Page, Area]]:
    """Those large enough for words. A logo recurs in one place, and a scan is read already."""
    seen = Counter(tuple(map(round, area)) for page in pages for area in page.bitmaps)
    return [
        (page, area)
        for page in pages
        for area in (*page.bitmaps, *(one for one in page.drawings if _is_wordless(one, page)))
        if area.width >= SMALLEST_PICTURE[0]
        and area.height >= SMALLEST_PICTURE[1]
        and area.width * area.height < 0.8 * page.width * page.height
        and seen[tuple(map(round, area))] <= max(2, len(pages) / 2)
    ]


def _is_wordless(area: Area, page: Page) -> bool:
    return not any(area.holds(word.x, word.y) for word in page.words)
