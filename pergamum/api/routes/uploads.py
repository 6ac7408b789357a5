from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, TypeVar

from fastapi import APIRouter, Query, Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from pergamum.adapters.blobs import read_digest
from pergamum.api.calls import Uploading, Write, Writing, with_content
from pergamum.domain.errors import Invalid, TooLarge
from pergamum.domain.wire.cases import CaseView
from pergamum.domain.wire.extraction import CandidateOrigin
from pergamum.services.cases import intake
from pergamum.services.cases.current import Case
from pergamum.services.cases.views import present_case
from pergamum.services.extraction.uploads import add_candidate

router = APIRouter(prefix="/ingest-cases", tags=["Cases"])
Reply = TypeVar("Reply")
Take = Callable[[Case, Path, str], Case]

# Declared by hand: FastAPI would read a declared form before it knows who sends it.
_FILE = {"type": "string", "format": "binary"}
_FORM = {"schema": {"type": "object", "required": ["file"], "properties": {"file": _FILE}}}
FILE_BODY = {"requestBody": {"required": True, "content": {"multipart/form-data": _FORM}}}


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


async def _receive(case_id: str, http: Request, write: Write, take: Take) -> CaseView:
    return await receive(http, write, lambda upload: _hand_over(case_id, upload, write, take))


async def receive(http: Request, write: Write, hand_over: Callable[[UploadFile], Reply]) -> Reply:
    try:
        form = await http.form(max_files=1)
    except TooLarge as error:
        await run_in_threadpool(write.request.refuse, error.code)
        raise
    try:
        if not isinstance(upload := form.get("file"), UploadFile):
            raise Invalid("Send the file as multipart/form-data, in the field `file`.")
        return await run_in_threadpool(hand_over, upload)
    finally:
        await form.close()


def _hand_over(case_id: str, upload: UploadFile, write: Write, take: Take) -> CaseView:
    name = upload.filename or ""
    with NamedTemporaryFile() as copy:
        digest = read_digest(upload.file, copy_to=copy)
        copy.flush()
        return with_content(write, digest, name).on_case(
            case_id, lambda case: take(case, Path(copy.name), name)
        )
