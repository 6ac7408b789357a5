from datetime import date
from enum import StrEnum
from typing import Literal

from pydantic import Field

from pergamum.domain.chunking import ChunkPurpose
from pergamum.domain.documents import ContentClass, Node
from pergamum.domain.findings import Finding
from pergamum.domain.sources import PublicationStatus
from pergamum.domain.values import Line, Value
from pergamum.domain.wire.common import View


class ExportKind(StrEnum):
    CHUNKS = "chunks"
    MDX = "mdx"
    AST = "ast"


class Export(Value):
    kind: ExportKind = ExportKind.CHUNKS
    case_id: Line | None = Field(None, description="A version. By default, the one that stands.")
    purpose: ChunkPurpose | None = Field(None, description="By default, the searched plan's.")
    public: bool = Field(False, description="For the public: refused unless that is approved.")
    unreviewed: bool = Field(
        False, description="If no plan for the purpose was approved, cut the chunks now."
    )


class ExportedSource(View):
    document_id: str
    document_version: int
    case_id: str
    title: str | None
    publisher: str | None
    language: str | None
    publication_date: str | None
    publication_status: PublicationStatus | None
    official_source_url: str | None
    superseded: bool
    attribution: str | None
    rights_valid_until: date | None
    source_digest: str
    ast_digest: str


class Offset(View):
    """In the reading text: each node's label and words, a node to a line."""

    type: Literal["unicode_code_point"] = "unicode_code_point"
    start: int
    end: int


class ParagraphRange(View):
    start: str
    end: str


class StructuralLocator(View):
    heading_path: list[str]
    paragraph_range: ParagraphRange | None


class ChunkPosition(View):
    sequence: int
    offset: Offset
    structural_locator: StructuralLocator


class ExportedChunk(View):
    """One line of the export. The ids are null where nobody reviewed the boundaries."""

    chunk_id: str | None
    chunk_plan_id: str | None
    chunking_profile: str
    purpose: ChunkPurpose
    citation: str
    text: str
    context: str
    verbatim: str | None = Field(description="What the offset selects, where that is not `text`.")
    addresses: list[str]
    pdf_page: int | None
    position: ChunkPosition
    content_class: ContentClass
    tokens: int
    content_digest: str
    source: ExportedSource


class ExportedAst(View):
    source: ExportedSource
    nodes: tuple[Node, ...]
    findings: tuple[Finding, ...]
