from pathlib import Path

from fastapi import APIRouter, Request, Response

from pergamum.api.calls import Reading, Uploading, Write
from pergamum.api.downloads import file_reply
from pergamum.api.forms import FILE_BODY, receive
from pergamum.domain.wire.comments import AttachmentView
from pergamum.services import attachments
from pergamum.services.cases.current import Case

router = APIRouter(tags=["Review"])


@router.post("/ingest-cases/{case_id}/attachments", status_code=201, openapi_extra=FILE_BODY)
async def upload_attachment(case_id: str, http: Request, write: Uploading) -> AttachmentView:
    """Scans and keeps a file, for a comment to name in its `attachments`."""

    def attach(write: Write, file: Path, name: str) -> AttachmentView:
        return write.apply(
            lambda unit: attachments.attach(Case.read(unit, case_id), file, name),
            lambda reply: reply,
            AttachmentView,
        )

    return await receive(http, write, attach)


@router.get("/attachments/{attachment_id}", response_class=Response)
def download_attachment(attachment_id: str, read: Reading) -> Response:
    """Always as bytes to save, so that no browser shows or runs them."""
    filename, data = read.source(lambda unit: attachments.download(unit, attachment_id))
    return file_reply(data, filename)
