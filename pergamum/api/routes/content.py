from fastapi import APIRouter, Response

from pergamum.api.calls import Paging, Reading
from pergamum.api.downloads import file_reply
from pergamum.domain.documents import Ast
from pergamum.domain.wire.assertions import AssertionView
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.knowledge import FragmentView
from pergamum.services.cases.current import Case
from pergamum.services.knowledge import content
from pergamum.services.nodes.mdx import read_preview

router = APIRouter(prefix="/ingest-cases/{case_id}", tags=["Content"])


@router.get("/mdx", response_class=Response)
def read_mdx(case_id: str, read: Reading, preview: bool = False) -> Response:
    """A `preview` is made from the latest AST, approved or not, and carries no provenance."""
    reader = read_preview if preview else content.read_mdx
    data = read.source(lambda unit: reader(Case.read(unit, case_id)))
    return file_reply(data, f"{case_id}{'-preview' * preview}.mdx", "text/mdx")


@router.get("/ast")
def read_ast(case_id: str, read: Reading, version: int | None = None) -> Ast:
    """The latest version, unless another is named."""
    return read.source(lambda unit: content.read_ast(Case.read(unit, case_id), version))


@router.get("/fragments")
def list_fragments(case_id: str, read: Reading, window: Paging) -> Page[FragmentView]:
    return read.source(lambda unit: content.list_fragments(Case.read(unit, case_id), window))


@router.get("/assertions")
def list_assertions(case_id: str, read: Reading, window: Paging) -> Page[AssertionView]:
    return read.source(lambda unit: content.list_assertions(Case.read(unit, case_id), window))
