"""The document AST.

Offsets count Unicode code points in the document's reading text (see `reading_text`).
"""

import hashlib
from collections.abc import Mapping, Sequence
from enum import StrEnum

from pergamum.domain.findings import Finding
from pergamum.domain.values import Digest, Value, digest_of, plain_json


class NodeType(StrEnum):
    DOCUMENT = "document"
    COVER = "cover"
    PREAMBLE = "preamble"
    HEADING = "heading"
    ARTICLE = "article"
    RECITAL = "recital"
    PARAGRAPH = "paragraph"
    NUMBERED_PARAGRAPH = "numbered_paragraph"
    SUBPARAGRAPH = "subparagraph"
    DEFINITION = "definition"
    APPLICATION_REQUIREMENT = "application_requirement"
    TABLE = "table"
    TABLE_ROW = "table_row"
    TABLE_CELL = "table_cell"
    LIST = "list"
    LIST_ITEM = "list_item"
    FORMULA = "formula"
    NOTE = "note"
    FOOTNOTE = "footnote"
    APPENDIX = "appendix"
    FIGURE = "figure"
    IMAGE = "image"
    LEGAL_CITATION = "legal_citation"
    CROSS_REFERENCE = "cross_reference"
    PAGE_BREAK = "page_break"


PROVISION_TYPES = frozenset(
    {
        NodeType.ARTICLE,
        NodeType.RECITAL,
        NodeType.NUMBERED_PARAGRAPH,
        NodeType.SUBPARAGRAPH,
        NodeType.DEFINITION,
        NodeType.APPLICATION_REQUIREMENT,
    }
)
SECTION_TYPES = frozenset({NodeType.HEADING, NodeType.APPENDIX, NodeType.ARTICLE})
# These are counted through a whole standard, wherever they stand.
OWN_SERIES = frozenset({NodeType.APPLICATION_REQUIREMENT, NodeType.FOOTNOTE})


class ContentClass(StrEnum):
    NORMATIVE = "normative"
    APPLICATION_REQUIREMENT = "application_requirement"
    GUIDANCE = "guidance"
    DEFINITIONS = "definitions"
    TRANSITIONAL = "transitional"
    APPENDIX = "appendix"
    INFORMATIVE = "informative"
    EXAMPLE = "example"
    NOTE = "note"
    CITATION = "citation"
    TABLE = "table"
    FORMULA = "formula"
    METADATA = "metadata"
    NON_CONTENT = "non_content"


class Span(Value):
    start: int
    end: int


class Box(Value):
    """In points, from the top left corner of the page as it is shown."""

    pdf_page: int
    left: float
    top: float
    right: float
    bottom: float


class Identifier(Value):
    source_label: str | None = None
    address: str | None = None


class MarkKind(StrEnum):
    EMPHASIS = "emphasis"
    STRONG = "strong"
    HIGHLIGHTED = "highlighted"
    INSERTED = "inserted"
    DEFINED_TERM = "defined_term"
    CROSS_REFERENCE = "cross_reference"
    LEGAL_CITATION = "legal_citation"
    # The range of these is empty: `text` has what the source prints there and the node leaves out.
    FOOTNOTE_MARK = "footnote_mark"
    STRUCK = "struck"
    HIDDEN = "hidden"
    LINE_BREAK_HYPHEN = "line_break_hyphen"
    CHANGE_MARK = "change_mark"


class Mark(Value):
    """A range of the node's own text. `targets` are addresses, or another act's identifier."""

    kind: MarkKind
    start: int
    end: int
    text: str | None = None
    targets: tuple[str, ...] = ()


class Content(Value):
    text: str = ""
    marks: tuple[Mark, ...] = ()


class Cell(Value):
    """A table cell's place, counted from 0."""

    row: int
    column: int
    row_span: int = 1
    column_span: int = 1
    header: bool = False


class Structure(Value):
    """`applies_to` has the addresses of the paragraphs that an Application Requirement is for."""

    heading_path: tuple[str, ...] = ()
    heading_level: int | None = None
    cell: Cell | None = None
    applies_to: tuple[str, ...] = ()


class SourceLocator(Value):
    """A source without pages has a `path`: an XPath, a JSON Pointer, a cell or a line."""

    pdf_page: int | None = None
    path: str | None = None
    bounding_boxes: tuple[Box, ...] = ()
    character_range: Span


class Node(Value):
    node_id: str
    parent_id: str | None
    node_type: NodeType
    semantic_role: ContentClass
    identifier: Identifier
    content: Content
    structure: Structure
    source_locator: SourceLocator
    content_digest: Digest

    @property
    def is_provision(self) -> bool:
        return self.node_type in PROVISION_TYPES and self.identifier.source_label is not None

    @property
    def is_fragment(self) -> bool:
        """Whether the node is evidence: every provision, and whatever else has words of its own."""
        if self.semantic_role is ContentClass.NON_CONTENT:
            return self.is_provision
        return self.is_provision or bool(self.content.text)

    @property
    def line(self) -> str:
        """The node's line of the reading text: its label and its own words."""
        return " ".join(part for part in (self.identifier.source_label, self.content.text) if part)


class Ast(Value):
    """Nodes in reading order, a parent before its children. A node's position is its index."""

    nodes: tuple[Node, ...]
    findings: tuple[Finding, ...] = ()

    @property
    def digest(self) -> Digest:
        """Of its canonical JSON, node by node: at once, 1,000 pages would take 200 MB."""
        empty = _written(self.model_copy(update={"nodes": ()}))
        hashed = hashlib.sha256(empty.removesuffix(b"]}"))  # "nodes" is the last key
        for position, node in enumerate(self.nodes):
            hashed.update(b"," * bool(position) + _written(node))
        hashed.update(b"]}")
        return f"sha256:{hashed.hexdigest()}"


def _written(value: Value) -> bytes:
    return plain_json(value.model_dump(mode="json", exclude_defaults=True)).encode()


def content_digest(node_type: NodeType, source_label: str | None, text: str) -> Digest:
    return digest_of([node_type, source_label, text])


def reading_text(nodes: Sequence[Node]) -> str:
    """The text that offsets count in: a node's `character_range` selects its `content.text`."""
    return "".join(node.line + "\n" for node in nodes if node.line)


def address_of(node: Node, by_id: Mapping[str, Node]) -> str | None:
    """Its own, or that of the nearest node above it."""
    while not node.identifier.address and node.parent_id:
        node = by_id[node.parent_id]
    return node.identifier.address
