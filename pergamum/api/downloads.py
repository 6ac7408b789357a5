"""Replies that are files to save."""

from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from fastapi import Response
from fastapi.responses import StreamingResponse

BAG: dict[int | str, dict[str, Any]] = {
    200: {"content": {"application/zip": {}}, "description": "A signed BagIt bag."}
}
# Rights can end, so no cache may keep a copy; and no browser may run what a source holds.
INERT = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "sandbox",
    "X-Content-Type-Options": "nosniff",
}


def saved_as(filename: str) -> dict[str, str]:
    encoded = quote(filename, safe="")
    named = f'filename="{filename}"' if encoded == filename else f"filename*=UTF-8''{encoded}"
    return INERT | {"Content-Disposition": f"attachment; {named}"}


def file_reply(
    data: bytes, filename: str, media_type: str = "application/octet-stream"
) -> Response:
    return Response(data, 200, saved_as(filename), media_type)


def zip_reply(make_within: Callable[[Path], Path]) -> StreamingResponse:
    # The open file outlasts its folder, and so nothing is left behind by a download that breaks.
    with TemporaryDirectory(prefix="pergamum-") as folder:
        path = make_within(Path(folder))
        size, file = path.stat().st_size, path.open("rb")

    def blocks() -> Iterator[bytes]:
        with file:
            yield from iter(lambda: file.read(1024**2), b"")

    headers = saved_as(path.name) | {"Content-Length": str(size)}
    return StreamingResponse(blocks(), 200, headers, "application/zip")
