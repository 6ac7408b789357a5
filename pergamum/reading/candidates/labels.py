"""Mends what Tesseract reads worst: the bullet or the label that begins a line."""

import re
from collections.abc import Callable
from functools import reduce

from PIL import Image, ImageOps

from pergamum.reading.candidates.hocr import SeenLine, Sight
from pergamum.reading.layout import Area

SURE, LEGIBLE, MOST_RETRIES, HANG, BORDER = 90, 40, 60, 5, 20

ReadLine = Callable[[Image.Image], Sight]


def mended(sight: Sight, image: Image.Image, read_line: ReadLine) -> list[SeenLine]:
    """A column of hanging labels is misread or passed over, so each is read with its line."""
    lines = [_bulleted(line, image) for line in sight.lines]
    trusted = [line for line in lines if _is_trusted(line)]
    areas = [word.area for line in trusted for word in line.words]
    inked = [(host, area) for host in trusted if (area := _ink_before(host, areas, image))]
    read = [_label(host, area, image, read_line) for host, area in inked[:MOST_RETRIES]]
    labels = [_bulleted(line, image) for line in read if line]
    kept = [
        line
        for line in lines
        if _is_trusted(line) or not any(_area(line).meets(_area(label)) for label in labels)
    ]
    return [_bracketed(line) for line in (*kept, *labels)]


def _area(line: SeenLine) -> Area:
    return reduce(Area.union, (word.area for word in line.words))


def _is_trusted(line: SeenLine) -> bool:
    area = _area(line)
    is_sure = all(word.confidence >= SURE for word in line.words)
    return area.width > 3 * area.height or (is_sure and len(line.words) == 1)


def _ink_before(host: SeenLine, known: list[Area], image: Image.Image) -> Area | None:
    """Ink to the left of the line that is no known word, no rule and no part of a picture."""
    size = host.size
    top, bottom = host.baseline - 0.95 * size, host.baseline + 0.35 * size
    level = host.baseline - 0.25 * size
    edges = (one.right for one in known if one.top < level < one.bottom and one.right < host.left)
    left = round(max(host.left - HANG * size, max(edges, default=0) + 0.2 * size))
    if left >= (right := round(host.left - 0.2 * size)) or top < 0 or bottom > image.height:
        return None
    strip = image.crop((left, round(top), right, round(bottom)))
    found = strip.point(lambda value: 255 * (value < 128)).getbbox()
    if not found or not found[0] or not 0.25 * size < found[3] - found[1] < strip.height:
        return None
    return Area(left + found[0], top + found[1], left + found[2], top + found[3])


def _label(host: SeenLine, area: Area, image: Image.Image, read_line: ReadLine) -> SeenLine | None:
    top, bottom = host.baseline - 0.95 * host.size, host.baseline + 0.35 * host.size
    strip = image.crop((area.left - 3, top, host.words[:3][-1].area.right + 3, bottom))
    shift = area.left - 3 - BORDER
    words = [
        word._replace(area=area._replace(left=word.area.left + shift, right=right))
        for line in read_line(ImageOps.expand(strip, BORDER, fill=255)).lines
        for word in line.words
        if (right := word.area.right + shift) < host.left and word.confidence >= LEGIBLE
    ]
    return host._replace(words=words, left=area.left) if words else None


def _bracketed(line: SeenLine) -> SeenLine:
    first, *rest = line.words
    text = re.sub(r"^(\(?\w{1,4})\}$", r"\1)", re.sub(r"^\{(\w{1,4}\))$", r"(\1", first.text))
    return line._replace(words=[first._replace(text=text), *rest])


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
