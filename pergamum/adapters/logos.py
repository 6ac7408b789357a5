"""Draws an uploaded logo afresh, so that nothing but its pixels is ever served."""

from base64 import b64decode
from io import BytesIO

from pergamum.domain.errors import Invalid, TooLarge

_MAX_BYTES = 2 * 1024**2
_MAX_SIDE = 4096
_SHOWN = (512, 128)


def reencoded(in_base64: str) -> bytes:
    from PIL import Image, ImageOps

    try:
        data = b64decode(in_base64, validate=True)
    except ValueError as error:
        raise Invalid("The logo is not in base64.") from error
    if len(data) > _MAX_BYTES:
        raise TooLarge(f"The logo is over the limit of {_MAX_BYTES:,} bytes.")
    too_large = TooLarge(f"The logo is over {_MAX_SIDE:,} pixels wide or high.")
    try:
        with Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP")) as image:
            if max(image.size) > _MAX_SIDE:
                raise too_large
            pixels = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large from error
    except (OSError, SyntaxError, ValueError) as error:
        raise Invalid("The logo is not a whole PNG, JPEG or WebP image.") from error
    pixels.thumbnail(_SHOWN)
    pixels.info.clear()
    pixels.save(drawn := BytesIO(), "PNG", optimize=True)
    return drawn.getvalue()
