"""Other acts and standards that a text names, and their identifiers."""

import re
from typing import NamedTuple

from pergamum.reading.links.grammar import Grammar, key

_TREATY = r"(?:EU|UE|EC|CE|EG|EEC|CEE|EWG|EEG|JHA|JAI|JI|JBZ|GAI|CFSP|PESC|GASP|GBVB|(?i:Euratom))"
_ACT_NUMBER = re.compile(
    rf"\s?(?:\((?=\d))?(?:\(?(?P<before>{_TREATY}(?:,\s?{_TREATY})*)\)?\s?)?"
    r"(?P<no>(?i:n\.?\s?[or°º]?)\.?\s?)?(?P<one>\d{1,4})\s?/\s?(?P<other>\d{1,4})(?!\d)"
    rf"(?:\s?/\s?(?P<after>{_TREATY})\b)?"
)
_MEMBER = re.compile(r"\s?([A-Z]?\d{1,5})((?:[-–‑]\d{1,2})*)(?::\s?\d{4})?(?![^\W_]|\.\d)")
# A series that the vocabulary lacks is believed only beside a reference to one of its parts.
UNLISTED = re.compile(r"\b([A-Z]{3,6})\s([A-Z]?\d{1,4})(?:[-–‑]\d{1,2})?\b")
# Since 2015 the year comes first in every act's number.
_YEAR_FIRST = 2015


class Work(NamedTuple):
    """`identifier` is empty if the text does not give one. `member` is a standard's number."""

    start: int
    end: int
    identifier: str = ""
    member: str = ""


def works_at(text: str, found: re.Match[str], grammar: Grammar) -> list[Work]:
    """The works whose name starts with `found`, a match of `grammar.start`."""
    if found["named"]:
        return [Work(*found.span(), grammar.named.get(key(found[0]), ""))]
    if found["series"]:
        if not (number := _MEMBER.match(text, found.end())):
            return []
        series, member = grammar.series[found[0]], number[1].lower()
        # ISO 14064-1 is a standard of its own, and ESRS E1-6 a requirement within ESRS E1.
        part = re.sub("[–‑]", "-", number[2]) if len(member) > 3 else ""
        return [Work(found.start(), number.end(), f"{series}:{member}{part}", member)]
    letter = grammar.acts.get(key(found[0]))
    works: list[Work] = []
    start, at = found.span()
    while letter and (number := _ACT_NUMBER.match(text, at)):
        is_marked = number["before"] or number["after"]
        celex = _celex(letter, number)
        if not is_marked and (works or letter not in "RL" or not celex):
            break
        works.append(Work(start, number.end(), celex))
        if not (joint := grammar.conjunction.match(text, number.end())):
            break
        start = at = joint.end()
    return works


def unlisted(found: re.Match[str]) -> Work:
    return Work(*found.span(), f"{found[1]}:{found[2]}".lower(), found[2].lower())


def _celex(letter: str, found: re.Match[str]) -> str:
    one, other = found["one"], found["other"]
    first, last = _year(one), _year(other)
    if last and last < _YEAR_FIRST:
        is_old_regulation = letter == "R" and not (
            first and first >= _YEAR_FIRST and found["before"] in (None, "EU", "UE")
        )
        if not first or is_old_regulation or (found["no"] and (len(other) == 4 or letter == "R")):
            return f"celex:3{last}{letter}{int(one):04}"
    return f"celex:3{first}{letter}{int(other):04}" if first else ""


def _year(digits: str) -> int | None:
    year = int(digits) + (1900 if len(digits) == 2 else 0)
    return year if 1952 <= year < 2100 else None
