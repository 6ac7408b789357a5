"""A candidate's data: its text in blocks, with whatever else its method can tell."""

import re
from enum import StrEnum

from pydantic import BaseModel
from pydantic_core import to_json

_UNSTORABLE = re.compile("[\0-\x08\x0e-\x1b\ud800-\udfff]")


class Origin(StrEnum):
    """What OCR looked at. `glyphs` is the text layer with the glyphs that OCR has identified."""

    SCAN = "scan"
    PICTURE = "picture"
    GLYPHS = "glyphs"


class Block(BaseModel):
    """`emphasis` and `repairs` are ranges of the text.

    `confidences` has a percentage for each repair, or else for each word. `spaces` has the starts
    of the repairs for which the text layer has a space.
    """

    text: str
    kind: str = "text"
    page: int | None = None
    in_margin: bool = False
    origin: Origin | None = None
    box: tuple[float, float, float, float] | None = None
    confidences: tuple[int, ...] = ()
    emphasis: tuple[tuple[int, int], ...] = ()
    repairs: tuple[tuple[int, int], ...] = ()
    spaces: tuple[int, ...] = ()


class Transcript(BaseModel):
    """`malformed` has the numbers of bad lines, and `failed` of pages that could not be read.

    `refusal` is the reason for which the method could not read the source at all.
    """

    blocks: list[Block] = []
    malformed: list[int] = []
    failed: list[int] = []
    refusal: str | None = None

    def dump(self) -> bytes:
        data = self.model_dump(exclude_defaults=True)
        blocks = [{"kind": "text", "page": None, **block} for block in data.pop("blocks", ())]
        return to_json({"blocks": blocks, **data})


def storable(text: str) -> str:
    return _UNSTORABLE.sub("\ufffd", text)
