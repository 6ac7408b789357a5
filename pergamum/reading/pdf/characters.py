"""The characters of a page's text layer."""

import ctypes
import re
import unicodedata
from functools import cache

from pergamum.reading.pdf import batches

UNMAPPED = "\ufffd"
LINE_END_HYPHENS = (0x02, 0xFFFE)
# Whatever `character` might change.
ODD = re.compile("[^\r\n -~\xa0-\u167f\u2010-\u2027]")
_PAIR = re.compile("[\ud800-\udbff][\udc00-\udfff]")
_NOTHING = "\ufeff"


@cache
def character(code: int) -> str:
    """What a code stands for: text that any store accepts, a space, or nothing."""
    if code in LINE_END_HYPHENS:
        return "-"
    if code > 0x10FFFF:
        return UNMAPPED
    char = chr(code)
    if char.isspace():
        return " "
    if char in "\u200b\ufeff":
        return ""
    if unicodedata.category(char) in ("Cc", "Cs") or code == 0xFFFF:
        return UNMAPPED
    return unicodedata.normalize("NFKC", char) if 0xFB00 <= code <= 0xFB06 else char


def read_characters(page: int, count: int) -> str:
    """One character to each of pdfium's, which are UTF-16 units."""
    # pdfium's own text is quick, but skips some characters and writes U+FFFE for several.
    buffer = ctypes.create_string_buffer(4 * count + 2)
    written = batches.get_text(batches.passed(page), 0, count, buffer) - 1
    text = buffer.raw[: 2 * max(written, 0)].decode("utf-16-le", "surrogatepass")
    if len(text) == written == count:
        return re.sub("\ufffe", lambda found: _one(page, found.start()), text)
    return _PAIR.sub(_paired, "".join([_one(page, index) for index in range(count)]))


def _one(page: int, index: int) -> str:
    code = batches.get_unicode(batches.passed(page), index)
    return UNMAPPED if code > 0x10FFFF else chr(code)


def _paired(halves: re.Match[str]) -> str:
    return halves[0].encode("utf-16", "surrogatepass").decode("utf-16") + _NOTHING
