"""The look at a source without pages that comes before the Rights Gate: its beginning and end."""

import textwrap
from collections.abc import Iterable, Iterator

from pergamum.domain.extraction import InspectedLine, InspectedPage, Inspection
from pergamum.reading.formats.elements import Element, Kind, Source, Style, printable

FIRST, LAST = 8000, 3000  # characters, about what a PDF's first and last pages hold
LONGEST_VALUE, WIDTH, BODY = 2000, 400, 10


def inspect_source(source: Source, media_type: str) -> Inspection:
    lines = list(_lines(source.elements))
    head = _within(lines, FIRST)
    tail = _within(reversed(lines[len(head) :]), LAST)[::-1]
    values = {key: " ".join(printable(value).split()) for key, value in source.metadata.items()}
    return Inspection(
        page_count=1,
        media_type=media_type,
        metadata={key: value[:LONGEST_VALUE] for key, value in values.items() if value},
        pages=tuple(
            InspectedPage(pdf_page=number, lines=tuple(part))
            for number, part in enumerate((head, tail), 1)
            if part
        ),
    )


def _lines(elements: Iterable[Element]) -> Iterator[tuple[str, float]]:
    for element in elements:
        is_row = element.kind is Kind.ROW and all(not cell.children for cell in element.children)
        words = " ".join(map(_live, element.children if is_row else [element]))
        size = max(20 - 2 * element.level, 12) if element.kind is Kind.HEADING else BODY
        if text := " ".join(words.split()):
            ends = text if len(text) < FIRST + LAST else f"{text[:FIRST]} {text[-LAST:]}"
            for line in textwrap.wrap(ends, WIDTH) if len(text) > WIDTH else [text]:
                yield line, max(size, BODY * element.size)
        if not is_row:
            yield from _lines(element.children)


def _live(element: Element) -> str:
    shown = (x.text for x in element.runs if not x.style & (Style.STRUCK | Style.HIDDEN))
    return f"{element.label} {''.join(shown)}"


def _within(lines: Iterable[tuple[str, float]], room: int) -> list[InspectedLine]:
    taken = []
    for text, size in lines:
        if (room := room - len(text)) < 0:
            break
        taken.append(InspectedLine(text=text, font_size=size))
    return taken
