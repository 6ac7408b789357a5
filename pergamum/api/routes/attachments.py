from pathlib import Path
from tempfile import NamedTemporaryFile
from urllib.parse import quote

from fastapi import APIRouter, Request, Response
from starlette.datastructures import UploadFile

from pergamum.adapters.blobs import read_digest
from pergamum.api.calls import Reading, Uploading, with_content
from pergamum.api.routes.uploads import FILE_BODY, receive
from pergamum.domain.wire.comments import AttachmentView
from pergamum.services import attachments
from pergamum.services.cases.current import Case

router = APIRouter(tags=["Review"])


@router.post("/ingest-cases/{case_id}/attachments", status_code=201, openapi_extra=FILE_BODY)
async def upload_attachment(case_id: str, http: Request, write: Uploading) -> AttachmentView:
    """Scans and keeps a file, for a comment to name in its `attachments`."""

    def hand_over(upload: UploadFile) -> AttachmentView:
        name = upload.filename or ""
        with NamedTemporaryFile() as copy:
            digest = read_digest(upload.file, copy_to=copy)
            copy.flush()
            return with_content(write, digest, name).apply(
                lambda unit: attachments.attach(Case.read(unit, case_id), Path(copy.name), name),
                lambda reply: reply,
                AttachmentView,
            )

    return await receive(http, write, hand_over)


@router.get("/attachments/{attachment_id}", response_class=Response)
def download_attachment(attachment_id: str, read: Reading) -> Response:
    """Always as bytes to save, so that no browser shows or runs them."""
    filename, data = read.source(lambda unit: attachments.download(unit, attachment_id))
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(filename, safe='')}",
        "Content-Security-Policy": "sandbox",
        "X-Content-Type-Options": "nosniff",
    }
    return Response(data, media_type="application/octet-stream", headers=headers)
