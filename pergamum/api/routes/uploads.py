from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter, Query, Request

from pergamum.api.calls import Uploading, Write, Writing, with_content
from pergamum.api.forms import FILE_BODY, receive
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.extraction import CandidateOrigin
from pergamum.services.cases import intake
from pergamum.services.cases.current import Case
from pergamum.services.cases.views import present_case
from pergamum.services.extraction.uploads import add_candidate

router = APIRouter(prefix="/ingest-cases", tags=["Cases"])


@router.post("/{case_id}/artifacts", status_code=201, openapi_extra=FILE_BODY)
async def capture_source(case_id: str, http: Request, write: Uploading) -> CaseView:
    return await _receive(case_id, http, write, intake.capture)


@router.post("/{case_id}/fetch", status_code=201)
def fetch_source(case_id: str, write: Writing) -> CaseView:
    """Captures what the case's `source_url` serves."""
    return write.apply(
        lambda unit: intake.capture_url(Case.read(unit, case_id), write.expected),
        present_case,
        CaseView,
    )


@router.post("/{case_id}/candidates", status_code=201, openapi_extra=FILE_BODY)
async def upload_candidate(
    case_id: str, http: Request, write: Uploading, origin: Annotated[CandidateOrigin, Query()]
) -> CaseView:
    """Adds a third party's Markdown or DoclingDocument JSON, to compare the AST with."""
    write = with_content(write, origin.model_dump_json())
    return await _receive(
        case_id, http, write, lambda case, file, name: add_candidate(case, file, name, origin)
    )


async def _receive(
    case_id: str, http: Request, write: Write, add: Callable[[Case, Path, str], Case]
) -> CaseView:
    def take(write: Write, file: Path, name: str) -> CaseView:
        return write.on_case(case_id, lambda case: add(case, file, name))

    return await receive(http, write, take)
