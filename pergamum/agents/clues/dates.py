"""The date of publication, as exactly as it is printed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date

from pergamum.agents.clues.passages import Pages, Passage, suggest
from pergamum.domain.evidence import Suggestion
from pergamum.domain.lexicon import Language

_YEAR = r"(?P<year>(?:19|20)\d\d)"
_NAME = r"(?P<name>[^\W\d]{3,10})\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|\.)?"
_FORMS = [
    re.compile(rf"(?<![\w./-]){form}(?![\d/])")
    for form in (
        rf"{_DAY}\s+(?:de\s+|of\s+)?{_NAME},?\s+(?:de\s+)?{_YEAR}",
        rf"{_NAME}\s+{_DAY},?\s+{_YEAR}",
        rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.{_YEAR}",
        rf"(?P<day>1[3-9]|[23]\d)/(?P<month>\d\d?)/{_YEAR}",
        rf"(?P<month>\d\d?)/(?P<day>1[3-9]|[23]\d)/{_YEAR}",
        rf"{_YEAR}-(?P<month>\d\d)(?:-(?P<day>\d\d))?",
        rf"{_NAME},?\s+(?:de\s+)?{_YEAR}",
    )
]
_LONGEST = 160
_COPYRIGHT_YEAR = re.compile(r"(?:©|copyright)[^\n\d]{0,60}(?:\d{4}\s?[-–]\s?)?(?:19|20)\d\d", re.I)


def find_date(pages: Pages, languages: Sequence[Language]) -> Suggestion[str] | None:
    for line in (line for lines in pages.lines[:3] for line in lines if len(line.text) <= _LONGEST):
        for value, found in dates_in(line, languages):
            before = line.part(0, found.start - line.start).text.rstrip(" :")
            is_direct = (line.is_short and len(before.split()) <= 4) or any(
                one.issued_by.match(before) and "." not in before for one in languages
            )
            if is_direct and any(one.issued_on.match(before) for one in languages):
                return suggest(value, 0.92, "It is printed as the date of issue.", line)
    if running := _running_date(pages, languages):
        return running
    printed = [one for line in pages.labels for one in dates_in(line, languages)]
    if printed:
        value, found = printed[0]
        if all(value.startswith(other) or other.startswith(value) for other, _ in printed):
            return suggest(value, 0.85, "No other date stands alone on the first page.", found)
        return suggest(value, 0.55, "It is the first of several dates on the first page.", found)
    for found in (found for page in pages.texts for found in page.find(_COPYRIGHT_YEAR)):
        return suggest(found.text[-4:], 0.6, "It is the year of the copyright notice.", found)
    return None


def _running_date(pages: Pages, languages: Sequence[Language]) -> Suggestion[str] | None:
    places: dict[str, dict[int | None, Passage]] = defaultdict(dict)
    for line in pages.margins:
        for value, found in dates_in(line, languages):
            places[value].setdefault(line.pdf_page, found)
    if not any(len(found) > 1 for found in places.values()):
        return None
    value = max(places, key=lambda one: len(places[one]))
    reasoning = f"It stands in the header or footer of {len(places[value])} inspected pages."
    return suggest(value, 0.9, reasoning, *list(places[value].values())[:2])


def dates_in(passage: Passage, languages: Sequence[Language]) -> Iterator[tuple[str, Passage]]:
    """ISO dates, to the day or the month. 03/04/2024 is passed over: it can be read two ways."""
    taken: set[int] = set()
    for form in _FORMS:
        for match in form.finditer(passage.text):
            if taken.isdisjoint(range(*match.span())) and (value := _iso(match, languages)):
                taken.update(range(*match.span()))
                yield value, passage.part(*match.span())


def _iso(match: re.Match[str], languages: Sequence[Language]) -> str | None:
    parts = match.groupdict()
    named = (
        number
        for language in languages
        for number, cue in enumerate(language.months, 1)
        if cue.fullmatch(parts["name"])
    )
    month = next(named, 0) if "name" in parts else int(parts["month"])
    try:
        day = date(int(parts["year"]), month, int(parts.get("day") or 1))
    except ValueError:
        return None
    return day.isoformat()[: 10 if parts.get("day") else 7]
