"""Notes in plain type after the text, as older acts have them: "the Council(1)", "(1) OJ C 2"."""

import re
from collections.abc import Iterator, Sequence

from pergamum.reading.formats.elements import Element, Kind, Source

_OPENING = re.compile(r"\s*\((\d{1,3})\)\s")
# A date and a page, in any language: "4.5.1998, p. 1".
_CITATION = re.compile(r"\d\. ?\d{1,2}\. ?\d{4}, (?:[^\W\d]{1,4}\.? ?\d|\d+\. ?[^\W\d])")
LONGEST_LEAD = 60


def link_end_notes(source: Source) -> None:
    """They look like paragraphs (1), (2) and so on, but at least half open with a citation."""
    elements = source.elements
    for series in list(_series(elements)):
        cited = sum(bool(_CITATION.search(elements[at].text[:LONGEST_LEAD])) for at in series)
        if 2 * cited < len(series):
            continue
        start = 0
        for number, at in enumerate(series, 1):
            key = f"end {at}"
            elements[at] = Element(Kind.FOOTNOTE, key=key, children=[elements[at]])
            start = _call(elements, range(start, series[0]), number, key)


def _series(elements: Sequence[Element]) -> Iterator[list[int]]:
    """The positions of each unbroken run of paragraphs that counts from (1)."""
    series: list[int] = []
    for at, element in enumerate(elements):
        is_text = element.kind is Kind.TEXT and element.runs and not element.label
        found = _OPENING.match(element.runs[0].text) if is_text else None
        if series and not (found and int(found[1]) == len(series) + 1):
            yield series
            series = []
        if found and int(found[1]) == len(series) + 1:
            series.append(at)
    if series:
        yield series


def _call(elements: Sequence[Element], places: range, number: int, key: str) -> int:
    """Links the first mark that is not part of "Article 6(1)", and says where it stands."""
    mark = re.compile(rf"(?:[^\W\d]{{2}}[\"”’)]?|[/.]\d+|[A-Z]{{2}} )\(({number})\)")
    for at in places:
        runs = elements[at].runs
        for index, run in enumerate(runs):
            if not run.note and (found := mark.search(run.text)):
                runs[index : index + 1] = (
                    run._replace(text=run.text[: found.start(1)]),
                    run._replace(text=found[1], note=key),
                    run._replace(text=run.text[found.end(1) :]),
                )
                return at
    return places.start
