"""Finds pages whose content is corrupt. pdfium reads as far as it can, and says nothing."""

import logging
import mmap
import re
import zlib
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Any

_STREAM = re.compile(rb">>\s*stream\r?\n(?=\x78)")
_NOT_CONTENT = re.compile(rb"/(?:Image|Length1|Type1C|CIDFontType0C|EmbeddedFile)\b")
_PIECE = 1 << 14


def damaged_pages(path: Path, empty: Collection[int]) -> list[int]:
    """Only the `empty` pages are looked into, unless some stream in the file will not inflate."""
    everywhere = _has_broken_stream(path)
    if not (everywhere or empty):
        return []
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        with path.open("rb") as file:
            pages = enumerate(PdfReader(file).pages, 1)
            return [n for n, page in pages if (everywhere or n in empty) and _is_damaged(page)]
    except MemoryError:
        raise
    except Exception:  # pdfium has read the file, so whatever stops pypdf is no ground to refuse it
        return []


def _has_broken_stream(path: Path) -> bool:
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        for start in [match.end() for match in _STREAM.finditer(data)]:
            entries = data[max(start - 500, 0) : start].rpartition(b" obj")[2]
            if b"FlateDecode" in entries and not _NOT_CONTENT.search(entries):
                end = data.find(b"endstream", start)
                if not _inflates(data[start:end].rstrip(b"\r\n")):
                    return True
    return False


def _is_damaged(page: Any) -> bool:
    from pypdf.generic import StreamObject

    for stream in _streams(page):
        if not isinstance(stream, StreamObject):
            return True
        is_packed = stream.get("/Filter") in ("/FlateDecode", ["/FlateDecode"])
        if is_packed and not _inflates(StreamObject.get_data(stream)):
            return True
    return False


def _streams(page: Any) -> Iterator[Any]:
    if "/Contents" in page:
        contents = page["/Contents"]
        yield from (
            (one.get_object() for one in contents) if isinstance(contents, list) else [contents]
        )
    resources = page["/Resources"] if "/Resources" in page else {}  # noqa: SIM401 (get keeps references)
    for reference in resources["/XObject"].values() if "/XObject" in resources else ():
        if (found := reference.get_object()) and found.get("/Subtype") == "/Form":
            yield found


def _inflates(packed: bytes) -> bool:
    """A missing checksum is common and harmless, so only a wrong one or a bad code counts."""
    inflater = zlib.decompressobj()
    try:
        for start in range(0, len(packed), _PIECE):
            inflater.decompress(packed[start : start + _PIECE])
    except zlib.error:
        return False
    return True
