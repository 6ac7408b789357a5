from fastapi import APIRouter, Response

from pergamum.api.calls import Paging, Reading, Writing
from pergamum.api.downloads import INERT
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.extraction import Conflicts, EditAst, EditView
from pergamum.services.cases.current import Case
from pergamum.services.extraction import edits
from pergamum.services.knowledge import content

router = APIRouter(tags=["Extraction"])


@router.post("/ingest-cases/{case_id}/edits", status_code=201)
def edit_ast(case_id: str, body: EditAst, write: Writing) -> CaseView:
    """Makes a new version of the AST, whose proposal then awaits acceptance."""
    return write.on_case(case_id, lambda case: edits.edit(case, body))


@router.get("/ingest-cases/{case_id}/edits")
def list_edits(case_id: str, read: Reading, window: Paging) -> Page[EditView]:
    return read.source(lambda unit: edits.list_edits(Case.read(unit, case_id), window))


@router.get("/ingest-cases/{case_id}/conflicts")
def read_conflicts(case_id: str, read: Reading) -> Conflicts:
    return read.source(lambda unit: content.read_conflicts(Case.read(unit, case_id)))


@router.get("/transformations/{transformation_id}/output", response_class=Response)
def read_output(transformation_id: str, read: Reading) -> Response:
    """What a Transformation made: a candidate, a layout or a version of the AST."""
    data = read.source(lambda unit: content.read_output(unit, transformation_id))
    return Response(data, 200, INERT, "application/octet-stream")
