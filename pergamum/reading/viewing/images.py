"""The sandbox's way from a page of an image file to a picture that any browser shows."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from pergamum.domain.extraction import ReadingLimits
from pergamum.reading.candidates.rasters import decoding, draw_frame, open_image, seek_frame

LARGEST = (2400, 16_000)
_COLOURED = ("RGB", "RGBA", "P", "PA", "CMYK", "YCbCr")


def draw(paths: list[Path], limits: ReadingLimits, number: int) -> bytes:
    """A JPEG with the shape of the frame that OCR reads, so that its boxes line up."""
    with open_image(paths[0]) as image:
        frame = draw_frame(image, number, limits)
        frame.thumbnail(LARGEST)
        if image.mode in _COLOURED:
            seek_frame(image, number, limits)
            frame = _on_white(image).resize(frame.size, Image.Resampling.LANCZOS)
    frame.info.clear()
    frame.save(file := BytesIO(), "JPEG", quality=88)
    return file.getvalue()


def _on_white(image: Image.Image) -> Image.Image:
    with decoding():
        frame = ImageOps.exif_transpose(image).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", frame.size, "white"), frame).convert("RGB")
