"""Receives the one file of a multipart form."""

from collections.abc import Callable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from pergamum.adapters.blobs import read_digest
from pergamum.api.calls import Write, with_content
from pergamum.domain.errors import Invalid, TooLarge

Reply = TypeVar("Reply")
# It gets the write with its key bound to the file, a copy of the file, and the file's name.
Take = Callable[[Write, Path, str], Reply]

# Declared by hand: FastAPI would read a declared form before it knows who sends it.
_FILE = {"type": "string", "format": "binary"}
_FORM = {"schema": {"type": "object", "required": ["file"], "properties": {"file": _FILE}}}
FILE_BODY = {"requestBody": {"required": True, "content": {"multipart/form-data": _FORM}}}


async def receive(http: Request, write: Write, take: Take[Reply]) -> Reply:
    try:
        form = await http.form(max_files=1)
    except TooLarge as error:
        await run_in_threadpool(write.request.refuse, error.code)
        raise
    try:
        if not isinstance(upload := form.get("file"), UploadFile):
            raise Invalid("Send the file as multipart/form-data, in the field `file`.")
        return await run_in_threadpool(_hand_over, upload, write, take)
    finally:
        await form.close()


def _hand_over(upload: UploadFile, write: Write, take: Take[Reply]) -> Reply:
    name = upload.filename or ""
    with NamedTemporaryFile() as copy:
        digest = read_digest(upload.file, copy_to=copy)
        copy.flush()
        return take(with_content(write, digest, name), Path(copy.name), name)
