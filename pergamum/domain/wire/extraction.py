from datetime import datetime

from pergamum.domain.editing.edits import Edit, EditRequest
from pergamum.domain.extraction import ExtractionConflict
from pergamum.domain.revisions import Revision
from pergamum.domain.values import Line, Prose, Value
from pergamum.domain.wire.common import View


class EditAst(EditRequest):
    rationale: Prose


class EditView(View):
    """Without a `revision`, the edit is not part of the latest AST."""

    edit_id: str
    ast_version: int
    actor: str
    rationale: str | None
    recorded_at: datetime
    edit: Edit
    revision: Revision | None = None


class CandidateOrigin(Value):
    """Who made an uploaded candidate, with what and where, on the uploader's word."""

    provider: Line = "unknown"
    tool: Line | None = None
    tool_version: Line | None = None
    region: Line = "unknown"


class Conflicts(View):
    """In the order of their proposals' `number`. The places are those in the latest AST."""

    conflicts: tuple[ExtractionConflict, ...]
