"""What reading a capture yields, before anyone has approved it."""

from enum import StrEnum
from typing import NamedTuple

from pergamum.domain.documents import Ast
from pergamum.domain.errors import Invalid
from pergamum.domain.numbering import Vocabulary
from pergamum.domain.references import ReferenceWords
from pergamum.domain.values import Value


class Unreadable(Invalid):
    """The file is at fault, not the program. `reason` becomes the Finding's code."""

    code = "unreadable"

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class ReadingLimits(Value):
    pages: int = 10_000
    seconds: float = 300
    memory_bytes: int = 4 * 1024**3
    nodes: int = 250_000
    nesting: int = 200
    unpacked_bytes: int = 1024**3
    pixels: int = 200_000_000


class PageRange(Value):
    """Counted from 1, both ends included."""

    first: int
    last: int


def has_pages(media_type: str) -> bool:
    return media_type == "application/pdf" or media_type.startswith("image/")


class Wordbook(Value):
    """The words by which the reader knows labels and references."""

    numbering: Vocabulary
    references: ReferenceWords


class Tool(Value):
    name: str
    version: str


class InspectedLine(Value):
    text: str
    font_size: float


class InspectedPage(Value):
    pdf_page: int
    lines: tuple[InspectedLine, ...]

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)


class Inspection(Value):
    """All that may be read before the Rights Gate: metadata, and the first and last few pages."""

    page_count: int  # 1 where the format has no pages
    media_type: str = "application/pdf"
    metadata: dict[str, str]
    pages: tuple[InspectedPage, ...]
    page_tree: str = ""  # for the viewer of a long PDF; it holds no text


class Reading(StrEnum):
    """The ways in which a source is read. The AST is built from `layout`."""

    LAYOUT = "layout"
    NATIVE_TEXT = "native_text"
    STRUCTURE_TREE = "structure_tree"
    TABLES = "tables"
    OCR = "ocr"
    UNSTRUCTURED = "unstructured"
    THIRD_PARTY = "third_party"


class Candidate(NamedTuple):
    method: Reading
    tool: Tool
    data: bytes


class ConflictPlace(Value):
    """What each candidate reads for `content.text[start:end]` of a node."""

    node_id: str
    start: int
    end: int
    pdf_page: int | None
    readings: dict[Reading, str]


class ExtractionConflict(Value):
    """Disagreements with one cause. `candidates` shows the first of them in its context.

    `cause` never quotes the source. A conflict that is not `material` is settled by policy.
    """

    code: str = "struck_text"
    pdf_page: int | None
    address: str | None
    cause: str
    candidates: dict[Reading, str]
    recommended: Reading
    confidence: float
    material: bool = True
    places: tuple[ConflictPlace, ...] = ()


class Coverage(Value):
    """Where the pages' characters went, white space aside."""

    characters: int
    placed: int
    furniture: int
    in_findings: int


class Extraction(Value):
    ast: Ast
    coverage: Coverage
    conflicts: tuple[ExtractionConflict, ...] = ()
