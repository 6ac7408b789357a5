"""What reading a capture yields, before anyone has approved it."""

from pergamum.domain.documents import Ast
from pergamum.domain.errors import Invalid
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


class PageRange(Value):
    """Counted from 1, both ends included."""

    first: int
    last: int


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

    page_count: int
    metadata: dict[str, str]
    pages: tuple[InspectedPage, ...]


class ExtractionConflict(Value):
    """A place where the candidates, named by method, disagree. The AST follows `recommended`."""

    pdf_page: int
    address: str | None
    cause: str
    candidates: dict[str, str]
    recommended: str
    confidence: float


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
