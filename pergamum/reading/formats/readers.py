"""Which reader takes which media type. Each is imported only for a file that needs it."""

from pathlib import Path

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.reading.formats import detection as types
from pergamum.reading.formats.elements import Kind, Source
from pergamum.reading.formats.refusals import check_count

TEXTS = (types.HTML, types.XML, types.MARKDOWN, types.MDX, types.TEXT, types.CSV)
READABLE = frozenset(
    {*TEXTS, types.JSON, types.JSON_LINES, types.DOCX, types.XLSX, types.EPUB}
    | {types.PPTX, types.EMAIL}
)
_FORMATS = "PDF, an image, HTML, Markdown, DOCX, XLSX, PPTX, EPUB, CSV, JSON, XML, e-mail or text"


def read_source(path: Path, media_type: str, limits: ReadingLimits) -> Source:
    media_type, _, charset = media_type.partition("; charset=")
    _check(path, media_type, limits)
    source = Source()
    if media_type in (types.PPTX, types.EMAIL):
        from pergamum.reading.formats.partitions import read_partitioned

        read_partitioned(path, media_type, source, limits)
    elif media_type in (types.DOCX, types.XLSX, types.EPUB):
        _read_package(path, media_type, source, limits)
    else:
        _read_text(path, media_type, charset, source, limits)
    check_count(sum(bool(one.runs or one.cell) for one in source.walk()), limits)
    shown = (one for one in source.elements if one.kind is not Kind.FURNITURE)
    if not any(one.text for element in shown for one in element.walk()):
        hint = " If scripts fill the page, save it from a browser." * (media_type == types.HTML)
        raise Unreadable("empty_file", f"The file holds no text.{hint}")
    return source


def _check(path: Path, media_type: str, limits: ReadingLimits) -> None:
    if not (size := path.stat().st_size):
        raise Unreadable("empty_file", "The file is empty.")
    if media_type == types.OLE:
        from pergamum.reading.formats.office.packages import refuse_compound_file

        raise refuse_compound_file(path)
    if media_type not in READABLE:
        kind = "binary data of no known format" if media_type == types.UNKNOWN else media_type
        raise Unreadable("unsupported_format", f"The file is {kind}. Supply {_FORMATS}.")
    if size > limits.unpacked_bytes:
        message = f"The file is larger than the limit of {limits.unpacked_bytes >> 20:,} MB."
        raise Unreadable("unpacks_too_large", message)


def _read_package(path: Path, media_type: str, source: Source, limits: ReadingLimits) -> None:
    from pergamum.reading.formats.office.packages import Package

    if media_type == types.DOCX:
        from pergamum.reading.formats.office.docx import read_docx

        read_docx(Package(path, limits), source, limits)
    elif media_type == types.EPUB:
        from pergamum.reading.formats.office.epub import read_epub

        read_epub(Package(path, limits), source, limits)
    else:
        from pergamum.reading.formats.office.xlsx import read_xlsx

        read_xlsx(path, source, limits)


def _read_text(
    path: Path, media_type: str, charset: str, source: Source, limits: ReadingLimits
) -> None:
    from pergamum.reading.formats.data.delimited import read_csv
    from pergamum.reading.formats.data.json import read_json
    from pergamum.reading.formats.data.xml import read_xml
    from pergamum.reading.formats.decoding import decode
    from pergamum.reading.formats.markup.html import read_html
    from pergamum.reading.formats.text import read_text

    text = decode(path.read_bytes(), source, media_type in (types.HTML, types.XML), charset)
    if media_type in (types.MARKDOWN, types.MDX):
        from pergamum.reading.formats.markup.markdown import read_markdown

        read_markdown(text, source, limits, is_mdx=media_type == types.MDX)
    elif media_type == types.HTML:
        read_html(text, source, limits)
    else:
        readers = {types.XML: read_xml, types.CSV: read_csv, types.TEXT: read_text}
        readers.get(media_type, read_json)(text, source, limits)
