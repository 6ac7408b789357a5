"""What ZARA offers a document curator besides the AST: edits to it, and explanations."""

from pydantic import Field

from pergamum.domain.editing.edits import EditRequest
from pergamum.domain.values import Digest, Line, Prose, Value


class StructureEdit(Value):
    """Accepting makes the edits in turn, if their one node still has `content_digest`."""

    code: Line
    summary: Line
    edits: tuple[EditRequest, ...] = Field(min_length=1)
    content_digest: Digest
    address: str | None = None
    pdf_page: int | None = None


class Explanation(Value):
    """`about` is the code of a Finding or a conflict. Accepting one changes nothing else."""

    about: Line
    meaning: Prose
    remedy: Prose | None = None
    places: int = Field(1, ge=1)
