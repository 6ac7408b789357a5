"""Finds the provision that a query cites."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from uuid import UUID

from sqlalchemy import any_, select

from pergamum.db.arrays import among
from pergamum.db.tables import LexicalEntry, RetrievalIndex
from pergamum.domain.search.codes import read_code
from pergamum.domain.search.postings import numbers_in
from pergamum.domain.search.queries import Citation, CitationReader
from pergamum.domain.search.words import words_of
from pergamum.domain.wire.search import Query
from pergamum.profiles.references import load_reference_words
from pergamum.services.search.lexical import postings_for
from pergamum.services.search.reach import Reached, plans_of
from pergamum.services.unit import Unit

_MOST_DOCUMENTS = 100


@dataclass(frozen=True)
class Cited:
    """`places` has each chunk's number and cited address, in reading order."""

    places: Mapping[int, str] = field(default_factory=dict)
    is_whole_query: bool = False
    notes: Sequence[str] = ()


@cache
def _reader() -> CitationReader:
    return CitationReader(load_reference_words())


def by_citation(unit: Unit, query: Query, reached: Sequence[Reached]) -> Cited:
    if (citation := _reader().read(query.q)) is None:
        return _by_code(unit, query, reached)
    spare = _spare(unit, citation.name, reached)
    # One word more may name a standard within the document.
    fewest = min(map(len, spare.values()))
    closest = [one for one in reached if len(spare[one.plan_id]) <= fewest + 1]
    closest.sort(key=lambda one: len(spare[one.plan_id]))
    for reading in citation.readings():
        chunks = _posted(unit, query, reading, closest)
        if places := _places(reading, chunks, spare, query.limit):
            is_wider = len(reading.numbers) < len(citation.numbers)
            note = "The source has no such point, so this is the provision that would hold it."
            return Cited(places, True, [note] if is_wider else [])
    if not fewest:
        note = "No admitted document has that provision; these hits match the words."
        return Cited(notes=[note] if citation.numbers else [])
    acronyms = [
        word for word in query.q.split() if word.isupper() and word.lower() in citation.name
    ]
    if acronyms and fewest == len(citation.name):
        return Cited(notes=[f"No admitted document is known as {acronyms[0]}."])
    meant = [one for one in closest if len(spare[one.plan_id]) == fewest]
    anywhere = dict.fromkeys(spare, frozenset[str]())
    return Cited(_places(citation, _posted(unit, query, citation, meant), anywhere, query.limit))


def _spare(
    unit: Unit, words: frozenset[str], reached: Sequence[Reached]
) -> dict[UUID, frozenset[str]]:
    """For each document, the words that are not among its names."""
    index = RetrievalIndex
    named = select(index.chunk_plan_id, index.names).where(
        index.chunk_plan_id == any_(plans_of(reached))
    )
    return {plan: words.difference(names) for plan, names in unit.session.execute(named)}


def _by_code(unit: Unit, query: Query, reached: Sequence[Reached]) -> Cited:
    """The provisions under a heading, if the query has no words but its own and its document's."""
    if (code := read_code(query.q)) is None:
        return Cited()
    key, words = code
    if not (numbers := numbers_in(postings_for(unit, [key], reached).get(key, b""))):
        return Cited()
    entry, spare = LexicalEntry, _spare(unit, words, reached)
    found = select(entry.number, entry.chunk_plan_id, entry.addresses, entry.heading_path)
    if query.content_class:
        found = found.filter_by(content_class=query.content_class)
    found = found.where(among(entry.number, numbers)).order_by(entry.number)
    rows = sorted(unit.session.execute(found), key=lambda row: len(spare[row.chunk_plan_id]))
    places = {
        number: addresses[0]
        for number, plan, addresses, headings in rows
        if addresses and spare[plan] <= set(words_of(" ".join(headings)))
    }
    return Cited(places, is_whole_query=bool(places))


_Posted = Sequence[tuple[int, UUID, list[str]]]


def _posted(unit: Unit, query: Query, citation: Citation, reached: Sequence[Reached]) -> _Posted:
    entry, numbers = LexicalEntry, list[int]()
    # The documents that fit the name best are in front, and a bare number may be in hundreds.
    for packed in postings_for(unit, citation.keys, reached[:_MOST_DOCUMENTS]).values():
        numbers += numbers_in(packed)
    found = select(entry.number, entry.chunk_plan_id, entry.addresses)
    if query.content_class:
        found = found.filter_by(content_class=query.content_class)
    found = found.where(among(entry.number, numbers))
    return unit.session.execute(found.order_by(entry.chunk_plan_id, entry.number)).all()


def _places(
    citation: Citation, chunks: _Posted, spare: Mapping[UUID, frozenset[str]], enough: int
) -> dict[int, str]:
    """Where a number is both in a document's body and in its annex, the body is meant."""
    places: dict[int, str] = {}
    for plan, own in groupby(chunks, lambda chunk: chunk[1]):
        found: dict[int, dict[int, str]] = defaultdict(dict)
        for number, _, addresses in own if len(spare[plan]) <= 1 else ():
            within = (citation.within(address, spare[plan]) for address in addresses)
            if place := next(filter(None, within), None):
                found[place.count("__") - place.startswith("std_")][number] = place
        places |= found[min(found, default=0)]
        if len(places) >= enough:
            break
    return places
