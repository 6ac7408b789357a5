from typing import Annotated

from fastapi import APIRouter, Query, Response

from pergamum.api.calls import Paging, Reading
from pergamum.api.downloads import file_reply
from pergamum.domain.wire import passages as wire
from pergamum.domain.wire.common import Page
from pergamum.domain.wire.exports import Export, ExportedAst, ExportedChunk
from pergamum.services.knowledge import passages
from pergamum.services.knowledge.exports import export

router = APIRouter(prefix="/knowledge-documents", tags=["Knowledge"])


@router.get("")
def list_admitted_documents(read: Reading, window: Paging) -> Page[wire.AdmittedDocument]:
    """The versions that the caller's search reaches."""
    return read.source(lambda unit: passages.list_documents(unit, window))


@router.get("/{document_id}/passages")
def read_passages(
    document_id: str, read: Reading, request: Annotated[wire.ReadPassages, Query()]
) -> wire.Passages:
    """Chunks in reading order: of a provision, from a chunk on, or from the beginning."""
    return read.source(lambda unit: passages.read_passages(unit, document_id, request))


@router.get("/{document_id}/quotations")
def cite_quote(
    document_id: str, read: Reading, request: Annotated[wire.Cite, Query()]
) -> wire.Quotations:
    """Checks a quote, and cites the narrowest provisions in which it stands."""
    return read.source(lambda unit: passages.cite_quote(unit, document_id, request))


@router.get(
    "/{document_id}/export",
    response_class=Response,
    responses={
        200: {"model": ExportedChunk | ExportedAst, "description": "Chunks are one a line."}
    },
)
def export_document(
    document_id: str, read: Reading, request: Annotated[Export, Query()]
) -> Response:
    """An admitted version, under the right `derivative_dataset_creation`."""
    file = read.source(lambda unit: export(unit, document_id, request))
    return file_reply(file.content, file.name, file.media_type)
