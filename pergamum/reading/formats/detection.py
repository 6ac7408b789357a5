"""What a file is, from its first bytes. The name only parts formats that are all plain text."""

import re
import zipfile
from contextlib import suppress
from pathlib import Path, PurePath

PDF, UNKNOWN = "application/pdf", "application/octet-stream"
HTML, MARKDOWN, MDX, TEXT = "text/html", "text/markdown", "text/mdx", "text/plain"
CSV, JSON, JSON_LINES, XML = "text/csv", "application/json", "application/jsonl", "application/xml"
_OFFICE = "application/vnd.openxmlformats-officedocument."
DOCX = _OFFICE + "wordprocessingml.document"
XLSX = _OFFICE + "spreadsheetml.sheet"
PPTX = _OFFICE + "presentationml.presentation"
EPUB, EMAIL, RTF = "application/epub+zip", "message/rfc822", "application/rtf"
ZIP, OLE = "application/zip", "application/x-ole-storage"
# The formats of which unstructured gives a second reading.
READ_TWICE = frozenset({HTML, MARKDOWN, MDX, DOCX, XLSX})

_HEAD = 16_384
_STRAY_CONTROLS = 1
_LARGEST_DIRECTORY = 8 * 1024**2
_SIGNATURES = {
    rb"\s*%PDF-|.{0,1024}%PDF-\d\.\d[ \t]*[\r\n].*\d obj": PDF,
    rb"\x89PNG\r\n": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"GIF8[79]a": "image/gif",
    rb"II[*+]\0|MM\0[*+]": "image/tiff",
    rb"RIFF....WEBP": "image/webp",
    rb"BM....\0\0\0\0": "image/bmp",
    rb"\0\0\0\x0cjP  ": "image/jp2",
    rb"\xd0\xcf\x11\xe0": OLE,
    rb"\{\\rtf": RTF,
}
_FOLDERS = {"word/": DOCX, "xl/": XLSX, "ppt/": PPTX, "META-INF/container.xml": EPUB}
_NAMED = {
    **dict.fromkeys((".md", ".markdown"), MARKDOWN),
    **dict.fromkeys((".csv", ".tsv", ".tab"), CSV),
    **dict.fromkeys((".jsonl", ".ndjson"), JSON_LINES),
    **dict.fromkeys((".html", ".htm", ".xhtml"), HTML),
    **{".mdx": MDX, ".json": JSON, ".xml": XML, ".eml": EMAIL, ".txt": TEXT},
}
_PROLOGUE = re.compile(r"(?:\s|<\?.*?\?>|<!--.*?-->)*+", re.S)
_PAGE = re.compile(r"<(?:!doctype\s+html|html|head|body)[\s>]", re.I)
_FRAGMENT = re.compile(r"<(?:div|p|h[1-6]|table|meta|title|section|main|ul|ol|script)[\s>]", re.I)
_JSON = re.compile(r'\{\s*(?:"[^\n]*"\s*:|\}\s*$)|\[\s*(?:[\[{"]|\]\s*$|-?[\d.]+\s*,)')
_MAIL = re.compile(r"(?:[\w-]+:.*\n(?:[ \t].*\n)*){3,}")


def media_type_of(path: Path, name: str) -> str:
    with path.open("rb") as file:
        head = file.read(_HEAD)
    if head.startswith(b"PK\3\4"):
        return _package(path, head)
    for signature, media_type in _SIGNATURES.items():
        if re.match(signature, head, re.S):
            return media_type
    is_wide = is_wide_text(head)
    text = (head.replace(b"\0", b"") if is_wide else head).decode("latin-1")
    controls = len(re.findall("[\0-\x02]" if is_wide else "[\0-\x08]", text))
    if not text or controls > max(len(text) / (4 if is_wide else 100), _STRAY_CONTROLS):
        return TEXT if is_wide else UNKNOWN
    return _text(text.lstrip("\xef\xbb\xbf\xff\xfe").lstrip(), PurePath(name).suffix.lower())


def is_wide_text(head: bytes) -> bool:
    return bool(re.match(rb"\xff\xfe|(?:\0\0)?\xfe\xff|(?:[\t-~]\0){4}|(?:\0[\t-~]){4}", head))


def _package(path: Path, head: bytes) -> str:
    """A package whose end is missing is known by the names in its beginning."""
    if found := re.match(rb"mimetype(application/[a-z.+-]+)", head[30:]):
        return found[1].decode()
    names = [name.decode() for name in re.findall(rb"PK\x03\x04.{26}([a-z]+/)", head, re.S)]
    with suppress(zipfile.BadZipFile, OSError, ValueError, NotImplementedError):
        if _directory_size(path) <= _LARGEST_DIRECTORY:
            with zipfile.ZipFile(path) as archive:
                names = archive.namelist()
    for folder, media_type in _FOLDERS.items():
        if any(name.startswith(folder) for name in names):
            return media_type
    return ZIP


def _directory_size(path: Path) -> int:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 66_000, 0))
        tail = file.read()
    if b"PK\6\6" in tail:
        return int.from_bytes(tail.rpartition(b"PK\6\6")[2][36:44], "little")
    return int.from_bytes(tail.rpartition(b"PK\5\6")[2][8:12], "little")


def _text(text: str, suffix: str) -> str:
    named = _NAMED.get(suffix)
    prologue = _PROLOGUE.match(text)
    start = text[prologue.end() if prologue else 0 :]
    if _PAGE.match(start):
        return HTML
    if text.startswith("<?xml"):
        return HTML if named == HTML and _FRAGMENT.match(start) else XML
    if named in (MARKDOWN, MDX, CSV, JSON_LINES, EMAIL):
        return named
    if _JSON.match(text):
        return JSON_LINES if re.match(r"\{.*\}[ \r]*\n\s*\{", text) else JSON
    if re.match(r"<(?:!DOCTYPE|[A-Za-z_][\w.:-]*[\s/>])", start):
        return HTML if named == HTML or (named != XML and _FRAGMENT.match(start)) else XML
    if (headers := _MAIL.match(text)) and re.search(r"(?im)^(mime-version|received):", headers[0]):
        return EMAIL
    return named or (MARKDOWN if re.search(r"(?m)^#{1,3} \w", text) else TEXT)
