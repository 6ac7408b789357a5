from typing import Annotated

from pydantic import Field, StringConstraints

from pergamum.domain.palettes import Colour, Palette
from pergamum.domain.values import Value
from pergamum.domain.wire.common import Versioned, View

Title = Annotated[
    str,
    StringConstraints(
        strip_whitespace=True, min_length=1, max_length=40, pattern=r"^[^\x00-\x1f\x7f]*$"
    ),
]


class SetTheme(Value):
    """A name or an accent that is null is inherited."""

    name: Title | None = None
    accent: Colour | None = None
    logo: str | None = Field(
        None, description="A PNG, JPEG or WebP in base64. Null keeps the last."
    )
    remove_logo: bool = False


class Appearance(View):
    """How the Workbench looks in a scope, with what it inherits."""

    name: str = "Pergamum"
    accent: str | None = None
    palette: Palette | None = None
    logo_url: str | None = None


class ThemeView(Versioned):
    """What the scope itself has set."""

    name: str | None
    accent: str | None
    has_logo: bool
    appearance: Appearance
