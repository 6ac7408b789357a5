"""What the sandbox can do to make candidates. Answers of several parts have one to a line."""

import json
import os
from contextlib import closing
from pathlib import Path

from pergamum.domain.extraction import Inspection, ReadingLimits
from pergamum.reading.candidates.blocks import Transcript
from pergamum.reading.candidates.needs import is_garbled
from pergamum.reading.layout import Page, dump_pages
from pergamum.reading.requests import report_progress


def inspect_image(paths: list[Path], limits: ReadingLimits, media_type: str) -> bytes:
    from pergamum.reading.candidates.rasters import frame_count, open_image, seek_frame

    with open_image(paths[0]) as image:
        count = frame_count(image, limits)
        for number in range(1, count + 1):
            seek_frame(image, number, limits)
    inspection = Inspection(page_count=count, media_type=media_type, metadata={}, pages=())
    return inspection.model_dump_json().encode()


def empty_pages(paths: list[Path], limits: ReadingLimits, first: int, last: int) -> bytes:
    from pergamum.reading.candidates.rasters import frame_count, open_image, seek_frame

    pages = []
    with open_image(paths[0]) as image:
        for number in range(first, min(last, frame_count(image, limits)) + 1):
            seek_frame(image, number, limits)
            pages.append(Page(number, image.width, image.height))
    return dump_pages(pages)


def inked(paths: list[Path], limits: ReadingLimits, numbers: list[int]) -> bytes:
    """Those of the pages that are not blank."""
    from pergamum.reading.candidates.rasters import draw_page
    from pergamum.reading.pdf.opening import open_pdf

    found = []
    with closing(open_pdf(paths[0], limits.pages)) as document:
        for number in numbers:
            with closing(document[number - 1]) as page:
                if any(draw_page(page, limits.pixels, dpi=50).histogram()[:220]):
                    found.append(number)
            report_progress(number, numbers[-1])
    return json.dumps(found).encode()


def read_scans(paths: list[Path], limits: ReadingLimits, numbers: list[int], is_pdf: bool) -> bytes:
    """Takes the source, its layout and Tesseract. Gives the version, the data and the layout."""
    from pergamum.reading.candidates import ocr

    source, layout, program = paths
    version, transcript, pages = ocr.read_scans(source, layout, program, limits, numbers, is_pdf)
    return b"\n".join([version.encode(), transcript.dump(), dump_pages(pages)])


def look(
    paths: list[Path],
    limits: ReadingLimits,
    pictures: list[tuple[int, object]],
    suspects: list[int],
) -> bytes:
    """Takes the PDF and Tesseract. Gives the version and the data."""
    from pergamum.domain.documents import Box
    from pergamum.reading.candidates import ocr

    boxes = [(turns, Box.model_validate(box)) for turns, box in pictures]
    version, transcript = ocr.look(paths[0], paths[1], limits, boxes, suspects)
    return b"\n".join([version.encode(), transcript.dump()])


def read_text(paths: list[Path], limits: ReadingLimits, first: int, last: int) -> bytes:
    """The native text, the tagged text if any, and the pages that have suspect glyphs."""
    from pergamum.reading.candidates.glyphs import suspect_glyphs
    from pergamum.reading.candidates.native import layers, native_blocks
    from pergamum.reading.candidates.tags import tagged_blocks
    from pergamum.reading.pdf.opening import open_pdf

    native, tagged, suspects = Transcript(), Transcript(), []
    with closing(open_pdf(paths[0], limits.pages)) as document:
        for layer in layers(document, range(first, min(last, len(document)) + 1)):
            native.blocks += native_blocks(layer)
            tagged.blocks += tagged_blocks(layer, limits.nesting)
            if not is_garbled(layer.text) and next(suspect_glyphs(layer), None):
                suspects.append(layer.number)
            report_progress(layer.number, last)
    parts = native.dump(), tagged.dump() if tagged.blocks else b"", json.dumps(suspects).encode()
    return b"\n".join(parts)


def read_tables(paths: list[Path], _: ReadingLimits, numbers: list[int]) -> bytes:
    # Each thread of numpy's reserves memory, which counts against the limit.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from pergamum.reading.candidates import tables

    return tables.read_tables(paths[0], numbers).dump()


def read_third_party(paths: list[Path], _: ReadingLimits) -> bytes:
    from pergamum.reading.candidates import third_party

    tool, transcript = third_party.read_third_party(paths[0])
    return b"\n".join([tool.model_dump_json().encode(), transcript.dump()])
