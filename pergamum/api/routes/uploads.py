from pathlib import Path
from tempfile import NamedTemporaryFile

from fastapi import APIRouter, Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from pergamum.adapters.blobs import read_digest
from pergamum.api.calls import Uploading, Write, with_content
from pergamum.domain.errors import Invalid, TooLarge
from pergamum.domain.wire.cases import CaseView
from pergamum.services.cases import intake

router = APIRouter(prefix="/ingest-cases", tags=["Cases"])

# Declared by hand: FastAPI would read a declared form before it knows who sends it.
_FILE = {"type": "string", "format": "binary"}
_FORM = {"schema": {"type": "object", "required": ["file"], "properties": {"file": _FILE}}}
_BODY = {"requestBody": {"required": True, "content": {"multipart/form-data": _FORM}}}


@router.post("/{case_id}/artifacts", status_code=201, openapi_extra=_BODY)
async def capture_source(case_id: str, http: Request, write: Uploading) -> CaseView:
    try:
        form = await http.form(max_files=1)
    except TooLarge as error:
        await run_in_threadpool(write.request.refuse, error.code)
        raise
    try:
        if not isinstance(upload := form.get("file"), UploadFile):
            raise Invalid("Send the source as multipart/form-data, in the field `file`.")
        return await run_in_threadpool(_capture, case_id, upload, write)
    finally:
        await form.close()


def _capture(case_id: str, upload: UploadFile, write: Write) -> CaseView:
    name = upload.filename or ""
    with NamedTemporaryFile() as copy:
        digest = read_digest(upload.file, copy_to=copy)
        copy.flush()
        return with_content(write, digest, name).on_case(
            case_id, lambda case: intake.capture(case, Path(copy.name), name)
        )
