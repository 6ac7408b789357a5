"""Codes by which a heading is cited: a Disclosure Requirement's "E1-6", a control's "AC-2"."""

import re
from collections.abc import Iterable

from pergamum.domain.search.words import words_of

_CODE = re.compile(r"\b([a-z]\d|[a-z]{2,4}) ?[-–‑] ?(\d{1,2}|[a-z])\b(?![-/.]\w)", re.IGNORECASE)


def code_keys(headings: Iterable[str]) -> set[str]:
    """Under which a chunk is posted."""
    found = (code for heading in headings for code in _CODE.finditer(heading))
    return {_key(code) for code in found if code[1].isupper()}


def read_code(query: str) -> tuple[str, frozenset[str]] | None:
    """Its key, and the query's other words."""
    if (code := _CODE.search(query)) is None:
        return None
    return _key(code), frozenset(words_of(f"{query[: code.start()]} {query[code.end() :]}"))


def _key(code: re.Match[str]) -> str:
    return f"@code_{code[1]}-{code[2]}".lower()
