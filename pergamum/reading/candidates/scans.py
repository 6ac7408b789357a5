"""What OCR saw, as a page for the builder and as blocks for the candidate."""

from collections.abc import Iterator
from statistics import median

from pergamum.reading.candidates.blocks import Block, Origin
from pergamum.reading.candidates.hocr import Sight
from pergamum.reading.candidates.needs import is_garbled
from pergamum.reading.layout import Page, Rule, Word, ink

# Tesseract measures from the tallest letter to the lowest, which is less than the em.
EM = 1.08
NOISE = 45


def is_better(sight: Sight, page: Page) -> bool:
    """Whether OCR found text that the text layer lacks. Specks and photographs yield noise."""
    if sight.confidence < NOISE:
        return False
    layer = " ".join(word.text for word in page.words if not word.hidden)
    if not is_garbled(layer):
        return ink(sight.text) > 2 * ink(layer)
    known, seen = set(layer.split()), sight.text.split()
    return 2 * sum(word in known for word in seen) < len(seen)


def scanned_page(sight: Sight, number: int, size: tuple[float, float], scale: float) -> Page:
    """`size` is the page's as shown, and `scale` the points to a pixel. Skew is taken out."""
    width, height = size[::-1] if sight.turns % 2 else size
    weighted = [line for line in sight.lines for _ in line.words]
    slope, body = median(one.slope for one in weighted), median(one.size for one in weighted)

    def point(x: float, y: float) -> tuple[float, float]:
        x, y = x * scale, y * scale
        return round(x + slope * (y - height / 2), 1), round(y - slope * (x - width / 2), 1)

    words = []
    for line in sight.lines:
        middle = (line.left + line.words[-1].area.right) / 2
        _, baseline = point(middle, line.baseline + line.slope * (middle - line.left))
        # Measured sizes scatter, and the builder takes a change of size for a change of role.
        pixels = body if 0.85 < line.size / body < 1.2 else line.size
        em = max(round(2 * EM * pixels * scale) / 2, 1)
        for text, area, _ in line.words:
            left, right = (point(x, area.bottom)[0] for x in (area.left, area.right))
            words.append(Word(text, left, right, baseline, em))
    horizontals, verticals = [], []
    for area in sight.rules:
        x, y = point(*area.centre)
        reach = round(max(area.width, area.height) * scale / 2, 1)
        if area.width > area.height:
            horizontals.append(Rule(y, x - reach, x + reach))
        else:
            verticals.append(Rule(x, y - reach, y + reach))
    return Page(
        number=number,
        width=round(width, 1),
        height=round(height, 1),
        turns=sight.turns,
        characters=sum(len(word.text) for word in words),
        words=tuple(words),
        horizontals=tuple(sorted(horizontals)),
        verticals=tuple(sorted(verticals)),
    )


def scanned_blocks(sight: Sight, number: int) -> Iterator[Block]:
    for line in sight.lines:
        confidences = tuple(word.confidence for word in line.words)
        yield Block(text=line.text, page=number, origin=Origin.SCAN, confidences=confidences)
