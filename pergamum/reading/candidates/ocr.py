"""OCR of scanned pages, of pictures, and of samples of suspect fonts."""

import subprocess
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps

from pergamum.domain.documents import Box
from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.candidates import rasters
from pergamum.reading.candidates.blocks import Block, Origin, Transcript
from pergamum.reading.candidates.languages import language_of
from pergamum.reading.candidates.native import layers
from pergamum.reading.candidates.repairs import repaired_blocks
from pergamum.reading.candidates.scans import is_better, scanned_blocks, scanned_page
from pergamum.reading.candidates.tesseract import Engine
from pergamum.reading.layout import Page, load_pages
from pergamum.reading.pdf.opening import open_pdf
from pergamum.reading.requests import report_progress

LEGIBLE = 60

# A page's number, its image, and its size in points.
Sheet = tuple[int, Image.Image, tuple[float, float]]


def read_scans(
    source: Path,
    layout: Path,
    program: Path,
    limits: ReadingLimits,
    numbers: Sequence[int],
    is_pdf: bool,
) -> tuple[str, Transcript, list[Page]]:
    pages = {page.number: page for page in load_pages(layout.read_bytes())}
    known = " ".join(word.text for page in pages.values() for word in page.words)
    engine, transcript = Engine(program, limits.seconds, language_of(known)), Transcript()
    sheets = (_pages if is_pdf else _frames)(source, numbers, limits)
    for done, (number, image, size) in enumerate(sheets, 1):
        try:
            sight = engine.read_page(image)
        except subprocess.CalledProcessError:
            pages[number] = Page(number, *size, failed=True)
            continue
        if is_better(sight, pages[number]):
            pages[number] = scanned_page(sight, number, size, size[0] / image.width)
            transcript.blocks += scanned_blocks(sight, number)
        report_progress(done, len(numbers))
    return engine.version, transcript, list(pages.values())


def _pages(source: Path, numbers: Sequence[int], limits: ReadingLimits) -> Iterator[Sheet]:
    with closing(open_pdf(source, limits.pages)) as document:
        for number in numbers:
            with closing(document[number - 1]) as page:
                yield number, rasters.draw_page(page, limits.pixels), page.get_size()


def _frames(source: Path, numbers: Sequence[int], limits: ReadingLimits) -> Iterator[Sheet]:
    """An image is taken to be as wide as A4, since few state their resolution truly."""
    with rasters.open_image(source) as image:
        for number in numbers:
            frame = rasters.draw_frame(image, number, limits)
            yield number, frame, (rasters.A4_WIDTH, rasters.A4_WIDTH * frame.height / frame.width)


def look(
    source: Path,
    program: Path,
    limits: ReadingLimits,
    pictures: Sequence[tuple[int, Box]],
    suspects: Sequence[int],
) -> tuple[str, Transcript]:
    engine, transcript = Engine(program, limits.seconds), Transcript()
    with closing(open_pdf(source, limits.pages)) as document:
        try:
            transcript.blocks += repaired_blocks(document, suspects, engine)
        except subprocess.CalledProcessError:
            transcript.failed += suspects
        for done, (turns, box) in enumerate(pictures, 1):
            try:
                transcript.blocks += _picture(document, box, turns, engine, limits)
            except subprocess.CalledProcessError:
                transcript.failed.append(box.pdf_page)
            report_progress(done, len(pictures))
    return engine.version, transcript


def _picture(
    document: pdfium.PdfDocument, box: Box, turns: int, engine: Engine, limits: ReadingLimits
) -> Iterator[Block]:
    for layer in layers(document, [box.pdf_page]):
        engine.language = language_of(layer.text) or engine.language
        image = rasters.draw_picture(layer.page, box, limits.pixels).rotate(90 * turns, expand=True)
        sight = engine.read_picture(ImageOps.expand(image, 20, fill=255))
        words = [
            word
            for line in sight.lines
            if any(one.confidence >= LEGIBLE and len(one.text) > 2 for one in line.words)
            for word in line.words
        ]
        if words:
            yield Block(
                text=" ".join(word.text for word in words),
                page=box.pdf_page,
                origin=Origin.PICTURE,
                box=(box.left, box.top, box.right, box.bottom),
                confidences=tuple(word.confidence for word in words),
            )
