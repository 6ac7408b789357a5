"""Another converter's output: Markdown, or DoclingDocument JSON."""

import codecs
import json
from pathlib import Path

from pydantic import ValidationError

from pergamum.domain.extraction import Tool, Unreadable
from pergamum.reading.candidates.blocks import Transcript, storable
from pergamum.reading.candidates.docling import DoclingDocument, docling_blocks
from pergamum.reading.candidates.markdown import read_markdown

_REFUSAL = "unsupported_candidate", "A candidate must be Markdown or DoclingDocument JSON."
_OTHER_FORMATS = ("%pdf-", "<!doctype html", "<html", "<?xml", "{\\rtf")


def read_third_party(path: Path) -> tuple[Tool, Transcript]:
    text = _decode(path.read_bytes())
    try:
        data = json.loads(text) if text.lstrip().startswith(("{", "[")) else None
    except (ValueError, RecursionError):
        data = None
        if '"schema_name"' in text[:1000]:
            raise Unreadable("damaged_file", "The DoclingDocument is not valid JSON.") from None
    if data is None:
        tool, transcript = Tool(name="markdown", version="unknown"), read_markdown(text)
    else:
        try:
            document = DoclingDocument.model_validate(data)
        except ValidationError:
            raise Unreadable(*_REFUSAL) from None
        tool = Tool(name="DoclingDocument", version=storable(document.version)[:40])
        transcript = Transcript(blocks=list(docling_blocks(document)))
    if not transcript.blocks:
        raise Unreadable("empty_file", "The candidate holds no text.")
    return tool, transcript


def _decode(data: bytes) -> str:
    is_wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_wide else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", "replace")
    # Converters pass on the odd control character of a PDF, but binary files are full of them.
    controls = storable(text).count("\ufffd") - text.count("\ufffd")
    if controls > 0.02 * len(text) or text.lstrip()[:20].lower().startswith(_OTHER_FORMATS):
        raise Unreadable(*_REFUSAL)
    return storable(text)
