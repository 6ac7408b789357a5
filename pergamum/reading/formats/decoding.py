"""Bytes to text."""

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding, iana_name

from pergamum.domain.extraction import Unreadable
from pergamum.domain.findings import warning
from pergamum.reading.formats.detection import is_wide_text
from pergamum.reading.formats.elements import Source


def decode(data: bytes, source: Source, may_declare: bool = False, charset: str = "") -> str:
    """Unicode, else the encoding that its server or its markup declares, else Windows-1252."""
    declared = iana_name(charset, strict=False) if charset else None
    if may_declare and declared in (None, "latin_1", "ascii"):  # servers send these by default
        declared = any_specified_encoding(data) or declared
    wide = ["utf_32", "utf_16", "utf_16_le", "utf_16_be"] if is_wide_text(data) else []
    if not wide and b"\0" in data:
        message = "The file holds NUL bytes, which were left out. It may be damaged."
        source.findings.append(warning("nul_bytes", message, "Export it again from its source."))
        data = data.replace(b"\0", b"")
    legacy = "cp1252" if declared in (None, "latin_1", "ascii", "utf_8") else str(declared)
    matches = from_bytes(data, cp_isolation=[*wide, "utf_8", legacy], threshold=100)
    match = next((one for one in matches if one.bom), None) or (
        next((one for one in matches if "utf_8" in one.could_be_from_charset), None)
        if not wide
        else None
    )
    if (match := match or matches.best()) is None:
        raise Unreadable("unknown_encoding", "The file's encoding is unknown. Save it as UTF-8.")
    if not declared and not any(name.startswith("utf") for name in match.could_be_from_charset):
        message = "The file is not Unicode and names no encoding. It was read as Windows-1252."
        remedy = "If accented letters look wrong, save the file as UTF-8."
        source.findings.append(warning("assumed_encoding", message, remedy))
    return str(match).lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")
