"""What Tesseract saw, read from its hOCR."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree

from pergamum.reading.candidates.blocks import storable
from pergamum.reading.layout import Area

_LINES = ("ocr_line", "ocr_header", "ocr_caption", "ocr_textfloat")


class SeenWord(NamedTuple):
    text: str
    area: Area
    confidence: int


class SeenLine(NamedTuple):
    """In pixels. `baseline` is at the line's left end."""

    words: list[SeenWord]
    left: float
    baseline: float
    slope: float
    size: float

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)


class Sight(NamedTuple):
    """Measured on the image turned upright. As given, its text shows `turns` turns clockwise."""

    lines: list[SeenLine]
    rules: list[Area]
    turns: int = 0

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    @property
    def confidence(self) -> float:
        values = [word.confidence for line in self.lines for word in line.words]
        return sum(values) / max(len(values), 1)

    @property
    def is_sideways(self) -> bool:
        """Tesseract reads some turned text well, but gives boxes on the page as it was."""
        areas = [word.area for line in self.lines for word in line.words if len(word.text) > 3]
        return 2 * sum(area.height > area.width for area in areas) > len(areas)


def read_hocr(data: bytes) -> Sight:
    page = ElementTree.fromstring(data)
    rules = [Area(*_facts(one)["bbox"]) for one in _of_class(page, "ocr_separator")]
    return Sight(list(_lines(page)), rules)


def _lines(page: ElementTree.Element) -> Iterator[SeenLine]:
    for line in _of_class(page, *_LINES):
        words = [
            SeenWord(text, Area(*_facts(word)["bbox"]), round(_facts(word)["x_wconf"][0]))
            for word in _of_class(line, "ocrx_word")
            if (text := "".join(storable("".join(word.itertext())).split()))
        ]
        facts = _facts(line)
        area, (slope, rise) = Area(*facts["bbox"]), facts.get("baseline", (0, 0))
        if words:
            size = facts.get("x_size", [area.height])[0]
            yield SeenLine(words, area.left, area.bottom + rise, slope, size)


def _of_class(parent: ElementTree.Element, *names: str) -> Iterator[ElementTree.Element]:
    return (element for element in parent.iter() if element.get("class") in names)


def _facts(element: ElementTree.Element) -> dict[str, list[float]]:
    entries = (entry.split() for entry in element.get("title", "").split(";"))
    return {name: [float(value) for value in values] for name, *values in entries}
