"""Finds quoted words in a text. Only spacing, case and the style of marks may differ."""

import re
import unicodedata
from collections.abc import Iterable

from pergamum.domain.errors import NotFound

_ALIKE = ("'‘’‚ʼ", '"“”„«»', "-‐‑‒–—−")
_ANY_OF = {mark: f"[{re.escape(marks)}]" for marks in _ALIKE for mark in marks}
_WORD = re.compile(r"\w+")
_NUMBER_STARTS = r"(?<![-−])(?<!\d[.,])(?:(?<!\d[^\S\n])|(?!\d{3}(?!\d)))"
_NUMBER_ENDS = r"(?![.,]\d|[^\S\n]\d{3}(?!\d))"


class QuoteNotFound(NotFound):
    code = "quote_not_found"


def occurrences(quote: str, text: str) -> list[tuple[int, int]]:
    """Of whole words and numbers: "lawful" does not stand in "unlawful", nor "5" in "-5"."""
    for form in dict.fromkeys((quote, unicodedata.normalize("NFC", quote))):
        words = ("".join(_ANY_OF.get(c) or re.escape(c) for c in word) for word in form.split())
        before = _edge(form[0], r"(?<!\w)") + _NUMBER_STARTS * form[0].isdigit()
        after = _edge(form[-1], r"(?!\w)") + _NUMBER_ENDS * form[-1].isdigit()
        pattern = before + r"\s+".join(words) + after
        if found := [one.span() for one in re.finditer(pattern, text, re.IGNORECASE)]:
            return found
    return []


def is_made_of(statement: str, lead_ins: Iterable[str], own: str) -> bool:
    """Whether it is the endings of some of the lead-ins, and then an unbroken run of `own`."""
    left = _WORD.findall(statement.casefold())
    for lead_in in lead_ins:
        words = _WORD.findall(lead_in.casefold())
        sizes = range(min(len(left), len(words)), 0, -1)
        left = left[
            next((n for n in sizes if words[-n] == left[0] and words[-n:] == left[:n]), 0) :
        ]
    return f" {' '.join(left)} " in f" {' '.join(_WORD.findall(own.casefold()))} "


def _edge(character: str, boundary: str) -> str:
    """Chinese and Japanese put no space between words."""
    is_spaced = character.isalnum() and unicodedata.east_asian_width(character) != "W"
    return boundary if is_spaced else ""
