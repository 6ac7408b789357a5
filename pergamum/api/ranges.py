"""Range requests, as RFC 9110 has them.

A PDF viewer needs a few bytes of every page to open a file, so one request may name many ranges.
"""

import re
import secrets
from collections.abc import Callable, Mapping
from itertools import pairwise

from fastapi import HTTPException, Response

_SPAN = re.compile(r"(\d{1,18})-(\d{0,18})|-(\d{1,18})", re.ASCII)
_MOST = 1000


def spans_of(header: str | None, size: int) -> list[range]:
    """None where the header is malformed, or its ranges overlap or descend: the whole is served."""
    unit, _, listed = (header or "").partition("=")
    parts = listed.split(",")
    if unit.lower() != "bytes" or len(parts) > _MOST:
        return []
    spans = []
    for part in parts:
        if not (match := _SPAN.fullmatch(part.strip())):
            return []
        first, last, suffix = match.groups()
        if last and int(last) < int(first):
            return []
        start = int(first) if first else max(size - int(suffix), 0)
        if start < size:
            spans.append(range(start, min(int(last) + 1, size) if last else size))
    if not spans:
        message = f"The file has only {size:,} bytes."
        raise HTTPException(416, message, {"Content-Range": f"bytes */{size}"})
    return spans if all(one.stop <= other.start for one, other in pairwise(spans)) else []


def partial_content(
    spans: list[range],
    read: Callable[[range], bytes],
    size: int,
    media_type: str,
    headers: Mapping[str, str],
) -> Response:
    def extent(span: range) -> str:
        return f"bytes {span.start}-{span.stop - 1}/{size}"

    origin = spans[0].start
    data = read(range(origin, spans[-1].stop))  # once, since S3 serves one range at a time
    if len(spans) == 1:
        return Response(data, 206, {**headers, "Content-Range": extent(spans[0])}, media_type)
    boundary, parts = secrets.token_hex(), []
    for span in spans:
        head = f"--{boundary}\r\nContent-Type: {media_type}\r\nContent-Range: {extent(span)}"
        parts += [head.encode(), b"", data[span.start - origin : span.stop - origin]]
    body = b"\r\n".join([*parts, f"--{boundary}--\r\n".encode()])
    return Response(body, 206, headers, f"multipart/byteranges; boundary={boundary}")
