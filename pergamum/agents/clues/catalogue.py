"""Where a source belongs: its series, its type, its jurisdiction and its official address."""

import re
from collections.abc import Sequence
from urllib.parse import urlsplit

from pergamum.agents.clues.passages import Pages, Passage, suggest
from pergamum.domain.evidence import Confidence, Suggestion
from pergamum.domain.lexicon import Lexicon, Publisher, Term

_SERIES_LINE = re.compile(r"(?:[A-Z][\w-]+ ){2,6}(?:Standards|Series|Papers)")
_WEB_URL = re.compile(r"https?://[^\s\x00]{1,1990}")


def find_series(pages: Pages, lexicon: Lexicon, title: Sequence[Passage]) -> Suggestion[str] | None:
    if found := _first_term(lexicon.series, title, pages.margins, pages.labels):
        return found
    for line in pages.labels:
        if _SERIES_LINE.fullmatch(line.plain) and not any(line.text in one.text for one in title):
            return suggest(line.plain, 0.7, "The cover names a series besides the title.", line)
    return None


def find_type(pages: Pages, lexicon: Lexicon, title: Sequence[Passage]) -> Suggestion[str] | None:
    return _first_term(lexicon.source_types, title, pages.labels)


def find_jurisdiction(
    pages: Pages, lexicon: Lexicon, title: Sequence[Passage], publisher: Suggestion[str] | None
) -> Suggestion[str] | None:
    if publisher and (known := _listed(publisher, lexicon)) and known.jurisdiction:
        return publisher.model_copy(
            update={
                "value": known.jurisdiction,
                "confidence": Confidence(score=min(publisher.confidence.score, 0.85)),
                "reasoning": "It is the jurisdiction of the proposed publisher.",
            }
        )
    return _first_term(lexicon.jurisdictions, title, pages.margins)


def find_url(
    pages: Pages, lexicon: Lexicon, publisher: Suggestion[str] | None, source_url: str | None
) -> Suggestion[str] | None:
    """A permalink in running text is a citation of something else, so it is passed over."""
    alone = [line for line in pages.cover if len(line.text.split()) <= 6]
    for line in (*pages.margins, *alone):
        for permalink in lexicon.permalinks:
            if (match := permalink.cue.search(line.text)) and len(match[1]) < 500:
                url, found = permalink.url.format(match[1]), line.part(*match.span())
                score = 0.9 if line in pages.margins else 0.75
                return suggest(url, score, "The document prints its own permalink.", found)
    known = _listed(publisher, lexicon) if publisher else None
    if not (publisher and known and source_url and _is_on(source_url, known.domains)):
        return None
    return Suggestion(
        value=source_url,
        confidence=Confidence(score=min(publisher.confidence.score, 0.8)),
        reasoning="The submitted address is on the site of the publisher named here. "
        "It was not fetched.",
        evidence=publisher.evidence,
        needs_attention=publisher.needs_attention,
    )


def _is_on(url: str, domains: Sequence[str]) -> bool:
    try:
        host = urlsplit(url).hostname if _WEB_URL.fullmatch(url) and "\\" not in url else None
    except ValueError:
        return False
    return any(f".{host}".endswith(f".{domain}") for domain in domains)


def _listed(publisher: Suggestion[str], lexicon: Lexicon) -> Publisher | None:
    return next((one for one in lexicon.publishers if one.name == publisher.value), None)


def _first_term(
    terms: Sequence[Term], title: Sequence[Passage], *elsewhere: Sequence[Passage]
) -> Suggestion[str] | None:
    for line in (*title, *(line for lines in elsewhere for line in lines)):
        if found := [(one, term.name) for term in terms for one in line.find(term.cue)]:
            passage, name = min(found, key=lambda pair: pair[0].start)
            if line in title:
                return suggest(name, 0.85, "The title shows it.", passage)
            return suggest(name, 0.7, "A line on the cover or in a margin shows it.", passage)
    return None
