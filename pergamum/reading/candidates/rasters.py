"""Pages, parts of pages and image files as grey images for OCR."""

import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pypdfium2 as pdfium
from PIL import Image, ImageOps
from pypdfium2 import raw

from pergamum.domain.documents import Box
from pergamum.domain.extraction import ReadingLimits, Unreadable

DPI = 300
# OCR gains nothing from more, and Tesseract takes no side above 32,767.
MOST_PIXELS, LONGEST_SIDE = 40_000_000, 30_000
A4_WIDTH = 595
FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP", "JPEG2000", "PPM", "AVIF")


def draw_page(page: pdfium.PdfPage, pixels: int, dpi: float = DPI) -> Image.Image:
    width, height = page.get_size()
    return _draw(page, (0, 0, 0, 0), _fit(width, height, dpi / 72, pixels))


def draw_picture(page: pdfium.PdfPage, box: Box, pixels: int) -> Image.Image:
    """Without the text layer, which the layout has read."""
    for item in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT]):
        raw.FPDFPageObj_SetIsActive(item.raw, False)
    width, height = page.get_size()
    crop = (box.left, max(height - box.bottom, 0), max(width - box.right, 0), box.top)
    return _draw(page, crop, _fit(box.right - box.left, box.bottom - box.top, DPI / 72, pixels))


def draw_region(
    page: pdfium.PdfPage, left: float, bottom: float, right: float, top: float
) -> Image.Image:
    """A rectangle of user space, whatever the page's own rotation."""
    page.set_rotation(0)
    x0, y0, x1, y1 = page.get_bbox()
    crop = [max(room - 1, 0) for room in (left - x0, bottom - y0, x1 - right, y1 - top)]
    return _draw(page, crop, _fit(right - left + 2, top - bottom + 2, 400 / 72, MOST_PIXELS))


def _draw(page: pdfium.PdfPage, crop: object, scale: float) -> Image.Image:
    try:
        image: Image.Image = page.render(scale=scale, crop=crop, grayscale=True).to_pil()
    except ValueError:  # Nothing of it lies on the page.
        return Image.new("L", (1, 1), 255)
    return image.convert("L")


def _fit(width: float, height: float, scale: float, pixels: int) -> float:
    room = math.sqrt(min(pixels, MOST_PIXELS) / max(width * height, 1))
    return min(scale, room, LONGEST_SIDE / max(width, height, 1))


@contextmanager
def open_image(path: Path) -> Iterator[Image.Image]:
    if not path.stat().st_size:
        raise Unreadable("empty_file", "The file is empty.")
    # Our own limit stands in for Pillow's, and is checked before a frame is decoded.
    Image.MAX_IMAGE_PIXELS = None
    with decoding():
        image = Image.open(path, formats=FORMATS)
    with image:
        yield image


def frame_count(image: Image.Image, limits: ReadingLimits) -> int:
    """Only a TIFF has pages: other formats' further frames are animation or previews."""
    with decoding():
        count: int = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    if count > limits.pages:
        message = f"The image has {count:,} pages, and the limit is {limits.pages:,}."
        raise Unreadable("too_many_pages", message)
    return count


def seek_frame(image: Image.Image, number: int, limits: ReadingLimits) -> None:
    with decoding():
        image.seek(number - 1)
    if (pixels := image.width * image.height) > limits.pixels:
        message = f"The image has {pixels:,} pixels, and the limit is {limits.pixels:,}."
        raise Unreadable("too_many_pixels", message)


def draw_frame(image: Image.Image, number: int, limits: ReadingLimits) -> Image.Image:
    """Upright, on white, with square pixels, and enlarged if it is as coarse as a screen."""
    seek_frame(image, number, limits)
    with decoding():
        across, down = (float(dots) for dots in image.info.get("dpi", (1, 1)))
        frame = ImageOps.exif_transpose(image)
    if frame.mode.startswith(("I", "F")):
        frame = frame.convert("F")
        peak = frame.getextrema()[1]
        factor = 255 / peak if isinstance(peak, float) and peak > 0 else 1
        frame = frame.point(lambda value: value * factor)
    elif frame.has_transparency_data:
        frame = Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame.convert("RGBA"))
    frame = frame.getchannel("L") if frame.mode == "LAB" else frame.convert("L")
    height = frame.height * (across / down if down > 0 and 0.25 < across / down < 4 else 1)
    scale = _fit(frame.width, height, 2 if frame.width < 1300 else 1, limits.pixels)
    size = max(round(frame.width * scale), 1), max(round(height * scale), 1)
    return frame.resize(size, Image.Resampling.LANCZOS)


@contextmanager
def decoding() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except MemoryError:
        raise
    except Exception:  # Pillow raises whatever its first use of a bad value raises
        message = "The image is damaged, or in a format that cannot be read."
        raise Unreadable("damaged_file", message) from None
