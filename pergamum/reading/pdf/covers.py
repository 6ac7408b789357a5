"""Words that a dark box covers, as in a redaction that left the text in the file."""

from collections.abc import Sequence

import pypdfium2 as pdfium

from pergamum.reading.layout import Word
from pergamum.reading.pdf.graphics import Graphics
from pergamum.reading.pdf.styles import Colour

DARK, LEAST_CONTRAST, SMALLEST_BOX = 100, 8, 5
SCALE, MOST_PIXELS = 2, 3000


def hide_covered(
    words: list[Word],
    colours: Sequence[Colour | None],
    graphics: Graphics,
    page: pdfium.PdfPage,
    turns: int,
) -> None:
    """A box may be clipped or translucent, so a page with dark words on one is drawn to see."""
    boxes = [
        path.area
        for path in graphics.paths
        if path.fill and max(path.fill) < DARK and not path.is_drawn
        if min(path.area.width, path.area.height) > SMALLEST_BOX
    ]
    suspects = [
        index
        for index, (word, colour) in enumerate(zip(words, colours, strict=True) if boxes else ())
        if colour and max(colour) < DARK and any(box.holds(word.x, word.y) for box in boxes)
        if any(map(str.isalnum, word.text))
    ]
    if not suspects:
        return
    scale = min(SCALE, MOST_PIXELS / max(*page.get_size(), 1))
    rotation = (90 * turns - page.get_rotation()) % 360
    picture = page.render(scale, rotation, grayscale=True).to_pil().convert("L")
    for index in suspects:
        word = words[index]
        inset = (word.right - word.left) / 5
        area = word.left + inset, word.y - word.size / 5, word.right - inset, word.y + word.size / 5
        counts = picture.crop([round(edge * scale) for edge in area]).histogram()
        shades = [shade for shade, count in enumerate(counts) if count]
        if shades and shades[-1] < min(DARK, shades[0] + LEAST_CONTRAST):
            words[index] = word._replace(hidden=True)
