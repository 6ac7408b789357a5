"""What a hit shows: its citation, its standing, its matching words and the way to its page."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import urlencode

from sqlalchemy import select

from pergamum.db import tables as t
from pergamum.domain.actors import Privilege
from pergamum.domain.citations import cite
from pergamum.domain.documents import Span
from pergamum.domain.search.names import short_title
from pergamum.domain.search.words import spans_of
from pergamum.domain.wire.matching import Match
from pergamum.domain.wire.search import Hit
from pergamum.services.unit import Unit

_MOST_WORDS = 20


class Found(NamedTuple):
    entry: t.LexicalEntry
    score: float
    matched_by: list[Match]
    rarity: Mapping[str, float]  # of the terms to highlight
    cited: str | None = None  # the address to highlight in their place


def present(unit: Unit, found: Sequence[Found]) -> list[Hit]:
    index, admission = t.RetrievalIndex, t.AdmissionDecision
    documents = (
        select(index, admission, t.RightsRecord.attribution)
        .join(admission, admission.chunk_plan_id == index.chunk_plan_id)
        .join(t.RightsRecord, t.RightsRecord.id == admission.rights_record_id)
        .where(index.chunk_plan_id.in_({one.entry.chunk_plan_id for one in found}))
    )
    known = {row[0].chunk_plan_id: row for row in unit.session.execute(documents)}
    return [_hit(unit, one, *known[one.entry.chunk_plan_id]) for one in found]


def _hit(
    unit: Unit,
    found: Found,
    index: t.RetrievalIndex,
    admission: t.AdmissionDecision,
    attribution: str | None,
) -> Hit:
    entry, cited = found.entry, found.cited
    if cited:
        highlights, first, last = _provision(entry, cited)
    else:
        highlights = spans_of(entry.text, entry.terms, found.rarity)
        first = last = _fullest(entry, highlights)
    page = (entry.places[first][3] if cited and entry.places else None) or entry.pdf_page
    shown = [one for one in entry.addresses if not cited or _is_under(one, cited)]
    is_own = index.scope_id == unit.caller.scope_id
    words = [] if cited else [entry.text[span.start : span.end].lower() for span in highlights]
    may_open = is_own and unit.caller.may(Privilege.VIEW_SOURCE)
    return Hit(
        text=entry.text,
        context=entry.context,
        citation=citation_of(index.title, shown, entry.heading_path, page),
        addresses=entry.addresses,
        document_id=index.document_id,
        chunk_id=entry.chunk_id,
        pdf_page=page,
        publication_status=admission.publication_status,
        attribution=attribution,
        score=round(found.score, 4),
        title=index.title,
        publisher=index.publisher,
        publication_date=index.publication_date,
        language=index.language,
        source_class=index.source_class,
        content_class=entry.content_class,
        heading_path=entry.heading_path,
        superseded=admission.superseded_by is not None,
        matched_by=found.matched_by,
        highlights=highlights,
        case_id=index.case_name if is_own else None,
        link=_link(index, entry, first, last, words) if may_open else None,
    )


def citation_of(
    title: str, addresses: Sequence[str], heading_path: Sequence[str], page: int | None
) -> str:
    place = cite(addresses, heading_path) or next(reversed(heading_path), "")
    parts = short_title(title), place, f"p. {page}" if page else ""
    return ", ".join(dict.fromkeys(filter(None, parts)))


def _is_under(address: str | None, cited: str) -> bool:
    return f"{address}__".startswith(f"{cited}__")


def _provision(entry: t.LexicalEntry, cited: str) -> tuple[list[Span], int, int]:
    """The cited words, unless they are the whole chunk, and their first and last fragment."""
    inside = [n for n, p in enumerate(entry.places) if _is_under(p[2], cited)]
    if not inside:
        return [], 0, max(len(entry.places) - 1, 0)
    first, last = inside[0], inside[-1]
    start, after = entry.places[first][0], entry.places[last + 1 :]
    end = len(entry.text[: after[0][0] if after else None].rstrip())
    is_part = 0 < end - start < len(entry.text.rstrip())
    return [Span(start=start, end=end)] if is_part else [], first, last


def _fullest(entry: t.LexicalEntry, highlights: Sequence[Span]) -> int:
    """The fragment that holds the most of the different matching words."""
    starts = [place[0] for place in entry.places]
    held = {
        (max(bisect_right(starts, span.start) - 1, 0), entry.text[span.start : span.end].lower())
        for span in highlights
    }
    counts = Counter(sorted(fragment for fragment, _ in held))
    return max(counts, key=counts.__getitem__, default=0)


def _link(
    index: t.RetrievalIndex, entry: t.LexicalEntry, first: int, last: int, words: Sequence[str]
) -> str:
    if not entry.places:
        return f"/cases/{index.case_name}"
    _, position, _, page = entry.places[first]
    named = {
        "position": position,
        "last": entry.places[last][1] if last > first else None,
        "page": page,
        "words": " ".join(list(dict.fromkeys(words))[:_MOST_WORDS]) or None,
    }
    given = {name: value for name, value in named.items() if value is not None}
    return f"/cases/{index.case_name}?{urlencode(given)}"
