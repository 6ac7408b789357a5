"""Finds what a file holds in encoded form, and decodes it a block at a time.

No PDF parser is involved: a damaged file, or an object that no page uses, is opened all the same.
"""

import base64
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from mmap import mmap
from pathlib import Path

Blocks = Iterator[bytes]

_BLOCK = 4096  # inflates to 4 MiB at most
_STREAM = re.compile(rb"stream(?<!endstream)[ \t]*(?:\r\n|\n|\r)")
_HEX = re.compile(rb"([0-9A-Fa-f\s]++)>")
_ASCII85 = re.compile(rb"(?:<~)?([!-uz\s]++)~>")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


def is_pdf(data: mmap) -> bool:
    return data.find(b"%PDF-", 0, 1029) >= 0


def pdf_streams(data: mmap) -> Iterator[Blocks]:
    start = 0
    while keyword := _STREAM.search(data, start):
        start = keyword.end()
        yield decoded(data, start)


def decoded(data: mmap, start: int) -> Blocks:
    """Undoes one filter. Its bytes tell which, since a stream's dictionary can be disguised."""
    if match := _HEX.match(data, start):
        for text in _groups(data, *match.span(1), size=2, padding=b"0"):
            yield bytes.fromhex(text.decode())
    elif match := _ASCII85.match(data, start):
        with suppress(ValueError):
            yield from map(base64.a85decode, _groups(data, *match.span(1), size=5))
    elif _is_zlib_header(data[start : start + 2]):
        yield from _inflated(data, start + 2)


def zip_members(path: Path) -> Iterator[Blocks]:
    with suppress(*_ZIP_ERRORS), zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            # For the other methods, zipfile puts no bound on what one read may expand to.
            if member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                yield _member(archive, member)


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Blocks:
    with suppress(*_ZIP_ERRORS), archive.open(member) as content:
        while block := content.read(16 * _BLOCK):
            yield block


def _is_zlib_header(header: bytes) -> bool:
    return len(header) == 2 and header[0] & 0x8F == 8 and int.from_bytes(header) % 31 == 0


def _inflated(data: mmap, start: int) -> Blocks:
    # Raw inflation ignores the checksum, as PDF viewers do; and what precedes damage is kept.
    inflater = zlib.decompressobj(-zlib.MAX_WBITS)
    with suppress(zlib.error):
        while not inflater.eof and start < len(data):
            yield inflater.decompress(data[start : start + _BLOCK])
            start += _BLOCK


def _groups(data: mmap, start: int, end: int, size: int, padding: bytes = b"") -> Blocks:
    """Text without its white space, cut only between groups of `size` characters."""
    rest = b""
    for at in range(start, end, _BLOCK):
        text = b"".join(data[at : min(at + _BLOCK, end)].split())
        text = rest + text.replace(b"z", b"!!!!!")  # ASCII85's short form of four zero bytes
        whole = len(text) - len(text) % size
        yield text[:whole]
        rest = text[whole:]
    if rest:
        yield rest + padding
