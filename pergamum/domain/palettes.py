"""The shades of one accent colour, each moved just far enough to be readable."""

from typing import Annotated

from pydantic import StringConstraints

from pergamum.domain.values import Value, shape

_COLOUR = shape(r"^#[0-9a-fA-F]{6}$", "a colour in six hex digits, such as #0b5d52")
Colour = Annotated[str, StringConstraints(pattern=_COLOUR, to_lower=True)]

_WHITE, _BLACK = "#ffffff", "#000000"
_READABLE = 4.6  # WCAG 2 asks 4.5 of text, and a hover tints what is behind it
# From web/src/styles/tokens.css: each theme's surface, and the ground that is hardest to read on.
_LIGHT_GROUND, _DARK_SURFACE, _DARK_GROUND = "#e4e4e0", "#191a1d", "#33301c"


class Shades(Value):
    text: Colour
    fill: Colour
    soft: Colour


class Palette(Value):
    """`text` reads on every surface and on `soft`, and white reads on `fill`."""

    light: Shades
    dark: Shades


def palette_of(accent: str) -> Palette:
    fill = _readable(accent, _BLACK, _WHITE)
    pale = _mixed(_WHITE, fill, 0.09)
    dim = _mixed(_DARK_SURFACE, fill, 0.2)
    return Palette(
        light=Shades(text=_readable(accent, _BLACK, _LIGHT_GROUND, pale), fill=fill, soft=pale),
        dark=Shades(
            text=_readable(accent, _WHITE, _DARK_GROUND, dim),
            fill=_readable(fill, _WHITE, _DARK_SURFACE, least=2.5),
            soft=dim,
        ),
    )


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, towards: str, *grounds: str, least: float = _READABLE) -> str:
    shades = (_mixed(colour, towards, step / 100) for step in range(101))
    return next(one for one in shades if all(contrast(one, on) >= least for on in grounds))


def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _luminance(colour: str) -> float:
    shares = (channel / 255 for channel in bytes.fromhex(colour[1:]))
    red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
