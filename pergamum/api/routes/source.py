from functools import partial
from typing import Annotated

from fastapi import APIRouter, Header, Query, Response

from pergamum.api.calls import Reading
from pergamum.api.downloads import INERT, saved_as
from pergamum.api.ranges import partial_content, spans_of
from pergamum.domain.wire.source import Scans, SourceBlocks, SourceView
from pergamum.services.cases.current import Case
from pergamum.services.source import images, readings
from pergamum.services.source.view import source_to_show, view_source

router = APIRouter(prefix="/ingest-cases/{case_id}/source", tags=["Source"])
PageNumber = Annotated[int, Query(ge=1)]


@router.get("", response_class=Response)
def read_source(
    case_id: str,
    read: Reading,
    wanted: Annotated[str | None, Header(alias="Range", description="Ranges of bytes.")] = None,
    if_range: Annotated[str | None, Header()] = None,
) -> Response:
    """The captured bytes, once they have passed the malware scan."""
    capture = read.source(lambda unit: source_to_show(Case.read(unit, case_id)))
    blobs, size, tag = read.request.runtime.blobs, capture.byte_size, f'"{capture.digest}"'
    headers = saved_as(capture.filename) | {"Accept-Ranges": "bytes", "ETag": tag}
    if if_range in (None, tag) and (spans := spans_of(wanted, size)):
        some = partial(blobs.get_range, capture.scope_id, capture.digest)
        return partial_content(spans, some, size, capture.media_type, headers)
    return Response(blobs.get(capture.scope_id, capture.digest), 200, headers, capture.media_type)


@router.get("/view")
def read_source_view(case_id: str, read: Reading) -> SourceView:
    """Whether the source can be shown, and its versions."""
    return read.record(lambda unit: view_source(Case.read(unit, case_id)))


@router.get("/page-tree", response_class=Response)
def read_source_page_tree(case_id: str, read: Reading) -> Response:
    """Bytes that, appended to a long PDF, let a viewer find one page without reading every one."""
    update = read.record(lambda unit: readings.read_page_tree(Case.read(unit, case_id)))
    return Response(update, 200, INERT, "application/octet-stream")


@router.get("/image", response_class=Response)
def read_source_image(case_id: str, read: Reading, pdf_page: PageNumber = 1) -> Response:
    """A page of a source that is an image file, as a JPEG."""
    capture = read.source(lambda unit: images.image_to_show(Case.read(unit, case_id), pdf_page))
    data = images.draw_page(read.request.runtime, capture, pdf_page)
    return Response(data, 200, INERT, "image/jpeg")


@router.get("/ocr")
def read_source_ocr(case_id: str, read: Reading, pdf_page: PageNumber = 1) -> Scans:
    """The words of the scanned pages that were read together with this page."""
    return read.source(lambda unit: readings.read_scans(Case.read(unit, case_id), pdf_page))


@router.get("/blocks", response_model_exclude_defaults=True)
def read_source_blocks(case_id: str, read: Reading) -> SourceBlocks:
    """A source without pages, as text."""
    return read.source(lambda unit: readings.read_blocks(Case.read(unit, case_id)))
