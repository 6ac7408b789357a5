"""What was read from a capture, each result a blob with a Transformation that names it."""

from enum import StrEnum

from pergamum.db.tables import RightsRecord, Transformation
from pergamum.domain.documents import Ast
from pergamum.domain.errors import NotFound
from pergamum.domain.extraction import Extraction, Inspection, PageRange, Tool
from pergamum.domain.values import Digest
from pergamum.services.cases.current import Case
from pergamum.services.unit import component


class Method(StrEnum):
    INSPECTION = "intake_inspection"
    PAGE_LAYOUT = "page_layout"
    AST = "document_ast"


def record(
    case: Case,
    method: Method,
    tool: Tool,
    page_count: int,
    digests: tuple[Digest, Digest],
    pages: PageRange | None = None,
) -> Transformation:
    rights = case.find(RightsRecord)
    row = Transformation(
        **case.owning,
        capture_id=case.source.id,
        method=method,
        tool=tool.name,
        tool_version=tool.version,
        page_count=page_count,
        first_page=pages and pages.first,
        last_page=pages and pages.last,
        input_digest=digests[0],
        output_digest=digests[1],
        rights_record_id=rights and rights.id,
    )
    with case.unit.written_by(component(tool.name, tool.version)):
        return case.unit.add(row)


def made_by(case: Case, method: Method) -> list[Transformation]:
    query = case.live(Transformation).filter_by(method=method)
    return case.all(query.order_by(Transformation.first_page))


def inspection_of(case: Case) -> Inspection:
    return Inspection.model_validate_json(_output(case, Method.INSPECTION))


def ast_of(case: Case) -> Ast:
    return Extraction.model_validate_json(_output(case, Method.AST)).ast


def _output(case: Case, method: Method) -> bytes:
    if not (rows := made_by(case, method)):
        raise NotFound(f"{case.row.public_id} has no {method} yet.")
    return case.unit.runtime.blobs.get(case.row.scope_id, rows[0].output_digest)
