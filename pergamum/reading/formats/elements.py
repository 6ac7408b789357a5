"""What a reader yields, whatever the format. The builder decides what the labels mean."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntFlag, StrEnum, auto
from typing import NamedTuple

from pergamum.domain.documents import Cell, ContentClass
from pergamum.domain.findings import Finding
from pergamum.reading.layout import ink

STEP = 40.0  # one level of nesting, in points
_UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u200b\ufeff\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LABEL = re.compile(
    r"[‘“«„\"']? ?(?:\(?\w{1,5}(?: [a-z]{1,9})?\)\.?|(?:\d{1,4} ?[a-z]{0,9}"
    r"|[^\W\d]|[ivxIVX]{2,5})\."
    r"|(?:[A-Z]\.?)?\d{1,3}(?:\.\d{1,3})+\.?|[A-Z]{2} ?\d{1,3}\.|[-–—•·▪])(?=\s|$)"
)


class Style(IntFlag):
    BOLD = auto()
    ITALIC = auto()
    RAISED = auto()
    HIGHLIGHTED = auto()
    INSERTED = auto()
    STRUCK = auto()
    HIDDEN = auto()


class Run(NamedTuple):
    """`note` is the key of the footnote whose mark this is."""

    text: str
    style: int = 0
    note: str = ""


class Kind(StrEnum):
    TEXT = auto()
    HEADING = auto()
    VERBATIM = auto()  # code, a caption, a signature: never a label or a heading
    NOTE = auto()
    FOOTNOTE = auto()
    FIGURE = auto()
    FORMULA = auto()
    TABLE = auto()
    ROW = auto()
    CELL = auto()
    CONTENTS = auto()
    FRONT = auto()
    FURNITURE = auto()
    GROUP = auto()
    FIELD = auto()


@dataclass(slots=True, eq=False)
class Element:
    """`label` is one that the markup sets apart or computes; a typed one is in `runs`.

    `level` is a heading's. `indent`, and `hang` from the label to the text, are in points;
    `size` is relative to the body text.
    `key` names a footnote or a record. A table that is not `ruled` may be there only for layout.
    """

    kind: Kind
    runs: list[Run] = field(default_factory=list)
    path: str | None = None
    label: str = ""
    level: int = 0
    indent: float = 0
    hang: float = 0
    size: float = 1
    centred: bool = False
    ruled: bool = False
    key: str = ""
    role: ContentClass | None = None
    cell: Cell | None = None
    children: list["Element"] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(f"{self.label} {''.join(run.text for run in self.runs)}".split())

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass
class Source:
    """`characters` is counted in the parsed file and not in the elements, so that a loss shows."""

    elements: list[Element] = field(default_factory=list)
    characters: int = 0
    metadata: dict[str, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def count(self, text: str) -> str:
        """For the file's text, and for what a viewer adds to it, such as a list's numbers."""
        text = printable(text)
        self.characters += ink(text)
        return text

    def walk(self) -> Iterator[Element]:
        for element in self.elements:
            yield from element.walk()


def printable(text: str) -> str:
    return text if text.isprintable() else _SURROGATE.sub("\ufffd", _UNPRINTABLE.sub("", text))


def leading_label(text: str) -> str:
    """What has the shape of a label at the start of the text, in any language."""
    found = _LABEL.match(text)
    return found[0] if found else ""
