"""A source as it is shown to people."""

from enum import StrEnum

from pydantic import Field

from pergamum.domain.documents import Box
from pergamum.domain.extraction import PageRange
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.wire.cases import CaptureView
from pergamum.domain.wire.common import View


class Withheld(StrEnum):
    NO_FILE = "no_file"
    NOT_SCANNED = "not_scanned"
    UNREADABLE = "unreadable"
    INFECTED = "infected"
    NOT_PERMITTED = "not_permitted"
    PURGED = "purged"
    NO_RIGHT = "no_right"


class SourceVersion(View):
    case_id: str
    number: int
    filename: str
    publication_date: str | None
    publication_status: PublicationStatus | None


class SourceView(View):
    case_id: str
    capture: CaptureView | None
    withheld: Withheld | None
    reason: str | None = Field(description="Why the source is withheld.")
    quarantined: bool
    page_count: int | None
    has_ast: bool
    reading: str | None = Field(description="Changes whenever `blocks` or `ocr` would.")
    ocr_pages: list[PageRange] = Field(description="Where `ocr` may have words.")
    source_object_id: str | None
    number: int | None = Field(description="Its version, once its identity is approved.")
    compared_with: str | None = Field(description="The earlier case in its `comparison`.")
    other_versions: list[SourceVersion] = Field(
        description="Of its Source Object, or of the one that it is proposed to succeed."
    )


class ScannedWord(View):
    text: str
    box: Box


class ScannedPage(View):
    """The text shows `turns` quarter turns clockwise."""

    pdf_page: int
    turns: int
    words: list[ScannedWord]


class Scans(View):
    pages: list[ScannedPage]


class TextStyle(StrEnum):
    BOLD = "bold"
    ITALIC = "italic"
    RAISED = "raised"
    HIGHLIGHTED = "highlighted"
    INSERTED = "inserted"
    STRUCK = "struck"
    HIDDEN = "hidden"


class TextRun(View):
    text: str
    styles: tuple[TextStyle, ...] = ()


class Passage(View):
    """`first` and `last` are the positions in the AST of the nodes that were made from it."""

    runs: list[TextRun]
    path: str | None = None
    first: int | None = None
    last: int | None = None
    column: int = 0
    span: int = 1


class BlockKind(StrEnum):
    TEXT = "text"
    HEADING = "heading"
    VERBATIM = "verbatim"
    ASIDE = "aside"
    FIGURE = "figure"
    ROW = "row"
    HEADER_ROW = "header_row"
    GAP = "gap"


class SourceBlock(View):
    """A row has a passage for each cell, in a table of `columns`. Any other block has one."""

    kind: BlockKind
    passages: list[Passage]
    indent: int = 0
    columns: int = 1


class SourceBlocks(View):
    whole: bool = Field(description="False until the source is read: then it is the inspection.")
    blocks: list[SourceBlock]
