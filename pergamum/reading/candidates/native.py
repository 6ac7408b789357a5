"""The text layer as pdfium orders it, with no layout of ours."""

import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import NamedTuple

import pypdfium2 as pdfium

from pergamum.reading.candidates.blocks import Block
from pergamum.reading.pdf import batches

LINE_END_HYPHEN = "\ufffe"
MARGIN = 0.12
_LINE = re.compile(f"[^\r\n{LINE_END_HYPHEN}]+{LINE_END_HYPHEN}?")
_CONTROL = re.compile("[\0-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\ud800-\udfff\uffff]")


class Layer(NamedTuple):
    """`text` has one character for each of pdfium's, so that an index serves for both."""

    number: int
    page: pdfium.PdfPage
    characters: pdfium.PdfTextPage
    text: str

    def lines(self) -> Iterator[tuple[int, int]]:
        return (line.span() for line in _LINE.finditer(self.text) if line[0].strip())


def layers(document: pdfium.PdfDocument, numbers: Iterable[int]) -> Iterator[Layer]:
    """A page that fails is passed over: the layout has reported it."""
    for number in numbers:
        with (
            suppress(pdfium.PdfiumError),
            closing(document[number - 1]) as page,
            closing(page.get_textpage()) as characters,
        ):
            handle, count = batches.address(characters.raw), characters.count_chars()
            codes = batches.each(batches.get_unicode, handle, range(count))
            text = "".join([chr(code) if code <= 0x10FFFF else "\ufffd" for code in codes])
            yield Layer(number, page, characters, text.replace("\x02", LINE_END_HYPHEN))


def readable(text: str) -> str:
    paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _CONTROL.sub("\ufffd", paired.replace(LINE_END_HYPHEN, "-"))


def native_blocks(layer: Layer) -> Iterator[Block]:
    """One block to a line."""
    for start, end in layer.lines():
        line = layer.text[start:end]
        first, last = end - len(line.lstrip()), start + len(line.rstrip()) - 1
        in_margin = bool(_margins(layer, first) & _margins(layer, last))
        yield Block(text=readable(line.strip()), page=layer.number, in_margin=in_margin)


def _margins(layer: Layer, index: int) -> set[int]:
    left, bottom, right, top = layer.page.get_bbox()
    x, y, _, _ = layer.characters.get_charbox(index)
    across, up = (x - left) / (right - left or 1), (y - bottom) / (top - bottom or 1)
    distances = (across, 1 - across, up, 1 - up)
    return {side for side, distance in enumerate(distances) if distance < MARGIN}
