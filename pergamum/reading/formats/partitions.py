"""unstructured: the second reader of office and web formats, the only one of PPTX and mail."""

import io
import os
import re
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from pergamum.domain.extraction import ReadingLimits, Unreadable
from pergamum.domain.findings import warning
from pergamum.reading.formats import detection as types
from pergamum.reading.formats.decoding import decode
from pergamum.reading.formats.elements import STEP, Element, Kind, Run, Source, printable
from pergamum.reading.formats.markup.html import read_html
from pergamum.reading.formats.office.docx_plain import with_plain_runs
from pergamum.reading.formats.office.packages import Package

_MODULES = {
    **{types.HTML: "html", types.MARKDOWN: "md", types.MDX: "md", types.EMAIL: "email"},
    **{types.DOCX: "docx", types.XLSX: "xlsx", types.PPTX: "pptx"},
}
_KINDS = {"Title": "heading", "Table": "table"} | dict.fromkeys(
    ("Header", "Footer", "PageNumber"), "furniture"
)
MOST_GRID_CELLS = 2_000_000


def blocks_of(path: Path, media_type: str, limits: ReadingLimits) -> list[dict[str, str | None]]:
    """Empty for a format that has no second reading."""
    media_type, _, charset = media_type.partition("; charset=")
    if media_type not in types.READ_TWICE:
        return []
    if media_type == types.XLSX and _is_inflated(Package(path, limits)):
        return []
    return [
        {"text": printable(one.text), "kind": _KINDS.get(one.category, "text"), "page": None}
        for one in _partition(path, media_type, limits, charset)
        if one.text.strip()
    ]


def read_partitioned(path: Path, media_type: str, source: Source, limits: ReadingLimits) -> None:
    parts = _partition(path, media_type, limits)
    if media_type == types.PPTX:
        source.metadata = Package(path, limits).properties()
    else:
        _read_envelope(path, source)
    for number, part in enumerate(parts, 1):
        about = part.metadata
        place = f"slide {about.page_number}" if about.page_number else f"block {number}"
        if part.category == "Table" and about.text_as_html:
            html = about.text_as_html.replace("<table>", '<table border="1">')
            read_html(html, source, limits, place)
        elif text := source.count(part.text).strip():
            element = Element(Kind.TEXT, [Run(text)], place)
            if part.category == "Title" and not about.category_depth:
                element.kind, element.level = Kind.HEADING, 1
            elif part.category == "ListItem":
                element.label = source.count("•")
                element.indent = STEP * (about.category_depth or 0)
            source.elements.append(element)


def _read_envelope(path: Path, source: Source) -> None:
    from email import message_from_bytes, policy

    mail = message_from_bytes(path.read_bytes(), policy=policy.default)
    keys = {"Subject": "Title", "From": "Author", "Date": "CreationDate"}
    source.metadata = {key: str(mail.get(name, "")) for name, key in keys.items()}
    lines = [f"{name}: {mail[name]}" for name in (*keys, "To", "Cc") if mail[name]]
    headers = [Element(Kind.TEXT, [Run(source.count(line))], "headers") for line in lines]
    source.elements.append(Element(Kind.FRONT, children=headers))
    if count := len(list(mail.iter_attachments())):
        message = f"The message has {count} attachments, which are not read."
        source.findings.append(warning("part_not_read", message, "Submit each on its own."))


def _partition(path: Path, media_type: str, limits: ReadingLimits, charset: str = "") -> list[Any]:
    if media_type in (types.XLSX, types.PPTX):
        Package(path, limits)
    options: dict[str, object] = {"file": io.BytesIO(path.read_bytes()), "languages": [""]}
    if media_type == types.DOCX:
        options["file"] = with_plain_runs(Package(path, limits))
    elif media_type in (types.HTML, types.MARKDOWN, types.MDX):
        text = decode(path.read_bytes(), Source(), media_type == types.HTML, charset)
        options = {"text": re.sub(r"\A\s*<\?xml.*?\?>", "", text), "languages": [""]}
    options |= {
        types.EMAIL: {"process_attachments": False},
        types.PPTX: {"include_slide_notes": True},
        types.XLSX: {"find_subtable": False},
    }.get(media_type, {})
    _keep_offline()
    name = _MODULES[media_type]
    partition = getattr(import_module(f"unstructured.partition.{name}"), f"partition_{name}")
    try:
        return list(partition(**options))
    except MemoryError:
        raise
    except Exception as error:  # it passes on whatever its many parsers raise
        message = f"unstructured cannot read the file ({type(error).__name__})."
        raise Unreadable("damaged_file", message) from None


def _keep_offline() -> None:
    """No telemetry, and no language model, which it would download on import.

    The model only tells titles from sentences in unstyled text. Splitting at stops does for that.
    """
    os.environ.update(DO_NOT_TRACK="true", SCARF_NO_ANALYTICS="true", OPENBLAS_NUM_THREADS="1")
    tokens = ModuleType("unstructured.nlp.tokenize")
    vars(tokens).update(
        sent_tokenize=re.compile(r"(?<=[.!?])\s+").split,
        word_tokenize=re.compile(r"\w+|[^\w\s]").findall,
        pos_tag=lambda text: [(text, "VB")] if text.rstrip().endswith(tuple(".!?:;")) else [],
    )
    sys.modules[tokens.__name__] = tokens


def _is_inflated(package: Package) -> bool:
    """unstructured fills in the whole rectangle up to a sheet's last cell."""
    for name in package.names:
        if name.startswith("xl/worksheets/") and name.endswith(".xml"):
            places = re.findall(rb'<c [^>]*?r="([A-Z]+)(\d+)"', package.read(name))
            rows = max((int(row) for _, row in places), default=0)
            columns = max((26 ** (len(x) - 1) * (x[0] - 63) for x, _ in places), default=0)
            if rows * columns > MOST_GRID_CELLS:
                return True
    return False
