"""Mends what Tesseract reads worst: the bullet or the label that begins a line."""

from collections.abc import Callable, Iterator
from statistics import median

from PIL import Image, ImageOps

from pergamum.reading.candidates.hocr import SeenLine, Sight

SURE, MOST_RETRIES = 90, 40


def mended(
    sight: Sight, image: Image.Image, read_line: Callable[[Image.Image], Sight]
) -> Iterator[SeenLine]:
    """A hanging label is taken for a column, and reads better with the words beside it."""
    prose = [line for line in sight.lines if len(line.words) > 3]
    size, retries = median([line.size for line in prose] or [0]), 0
    for line in sight.lines:
        line = _bulleted(line, image)
        label, *rest = line.words
        area = label.area
        is_doubted = not rest and label.confidence < SURE and area.width < 3 * size
        beside = (
            one
            for one in prose
            if 0 < one.left - area.right < 5 * size
            and one.baseline - size < area.centre[1] < one.baseline
        )
        if is_doubted and retries < MOST_RETRIES and (host := next(beside, None)):
            retries += 1
            top, bottom = host.baseline - 0.95 * size, host.baseline + 0.35 * size
            strip = image.crop((area.left - 3, top, host.words[2].area.right + 3, bottom))
            again = read_line(ImageOps.expand(strip, 20, fill=255)).lines
            if again and (word := again[0].words[0]).area.width < area.width + size / 2:
                label = label._replace(text=word.text, confidence=word.confidence)
                line = host._replace(words=[label], left=area.left)
        yield line


def _bulleted(line: SeenLine, image: Image.Image) -> SeenLine:
    """The models know no bullet, and read one as ¢, © or e. Unlike those, it is solid."""
    first, *rest = line.words
    area, (x, y) = first.area, first.area.centre
    if len(first.text) > 2 or area.height < max(0.2 * line.size, 4):
        return line
    reach = area.height / 4
    middle = image.crop((x - reach, y - reach, x + reach, y + reach))
    if not 0.7 < area.width / area.height < 1.4 or any(middle.histogram()[128:]):
        return line
    return line._replace(words=[first._replace(text="•", confidence=100), *rest])
