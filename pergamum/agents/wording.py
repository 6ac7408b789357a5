"""When two texts count as the same."""

import re
import unicodedata
from collections.abc import Iterable

# A number keeps its separators, so that "1.5" and "15" are two different words.
TOKEN = re.compile(r"\d+(?:[.,]\d+)+|\w+|\S")
_TYPOGRAPHY = str.maketrans("‘’“”„«»–—‐‑−", '\'\'"""""-----', "\u00ad\u200b\u2060\ufeff")
_SPACE = re.compile(r"(?<!\d) | (?!\d)")
_THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")
_MEANINGFUL = re.compile(
    r"(?P<number>(?:(?<![\w)\]])(?<![\d%]\s)-)?\d+(?:[.,/:]\d+)*)"
    r"(?:\s?(?P<unit>[mM](?:Wh?|Hz|Pa|[AVJNgbB])\b))?"  # milli or mega
    r"|[^\W\d_]+(?:\d+(?!\d|[.,/:]\d))?|[%‰<>≤≥=≠+±×÷€$£¥°§]"
)


def tokens_of(text: str) -> tuple[str, ...]:
    """Equal for texts that differ only in spacing or in the shape of quotes and dashes."""
    return tuple(TOKEN.findall(_plain(text)))


def words_of(text: str) -> list[str]:
    """Words, numbers and the signs that carry meaning, without punctuation or case."""
    return [
        f"{found['number']}{found['unit'] or ''}" if found["number"] else found[0].casefold()
        for found in _MEANINGFUL.finditer(_THOUSANDS.sub("", _plain(text)))
    ]


def wording_of(words: Iterable[str]) -> str:
    """Without spaces, which converters lose and add, but for those between two numbers."""
    return _SPACE.sub("", " ".join(words))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_TYPOGRAPHY)
