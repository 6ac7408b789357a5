"""Answers a query from what is admitted, in scope and under live rights."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import select

from pergamum.db.arrays import among
from pergamum.db.tables import LexicalEntry
from pergamum.domain.errors import Unavailable
from pergamum.domain.search.ranking import Candidate, rank
from pergamum.domain.search.words import holds_phrase
from pergamum.domain.wire.matching import Match, Mode
from pergamum.domain.wire.search import Hits, Query
from pergamum.services.search.cited import Cited, by_citation
from pergamum.services.search.hits import Found, present
from pergamum.services.search.lexical import Lexical, by_words
from pergamum.services.search.reach import Reached, reach
from pergamum.services.search.semantic import Semantic
from pergamum.services.unit import Unit

# How many chunks each index puts forward, at the least. A phrase is checked in each.
_BY_WORDS, _BY_MEANING, _BY_PHRASE = 40, 20, 400
_RANKED_BY = (
    LexicalEntry.number,
    LexicalEntry.chunk_plan_id,
    LexicalEntry.terms,
    LexicalEntry.lead_terms,
    LexicalEntry.heading_terms,
    LexicalEntry.addresses,
    LexicalEntry.content_class,
)
_UNMET = {
    "status": "No document meets the filters. One of unknown status is neither draft nor final.",
    "as_of": "No version stood on that day. One without a date stands from its admission.",
}


def search(unit: Unit, query: Query) -> Hits:
    if not (reached := reach(unit, query)):
        return Hits(hits=[], notes=[note for name, note in _UNMET.items() if getattr(query, name)])
    cited = Cited() if query.mode is Mode.SEMANTIC else by_citation(unit, query, reached)
    notes = list(cited.notes)
    if cited.is_whole_query:
        entries = _entries(unit, list(cited.places)[: query.limit])
        found = [Found(one, 1, [Match.CITATION], {}, cited.places[one.number]) for one in entries]
    else:
        found = _fused(unit, query, reached, cited.places, notes)
    unit.subject = " ".join(one.entry.chunk_id for one in found) or None
    return Hits(hits=present(unit, found), notes=notes)


def _fused(
    unit: Unit, query: Query, reached: Sequence[Reached], cited: Collection[int], notes: list[str]
) -> list[Found]:
    languages, worded = by_words(unit, query, reached), query.mode is not Mode.SEMANTIC
    semantic = None
    if query.mode is not Mode.LEXICAL and any(one.sought.terms for one in languages):
        semantic = _semantic(unit, query, reached, notes)
    numbers = set(list(cited)[:_BY_WORDS])
    for one in languages if worded else ():
        numbers.update(one.scores.best(_BY_PHRASE if one.phrases else _BY_WORDS + query.limit))
        numbers.update(n for n in one.definitions[: query.limit] if one.scores.of(n))
    numbers.update(semantic.nearest(query, _BY_MEANING + query.limit) if semantic else ())
    similar = semantic.similarities(numbers) if semantic else {}
    candidates, ranked_by = {}, select(*_RANKED_BY).where(among(LexicalEntry.number, numbers))
    for entry in unit.session.execute(ranked_by.order_by(LexicalEntry.number)):
        number = entry.number
        language = next(one for one in languages if entry.chunk_plan_id in one.plans)
        if all(holds_phrase(f"{entry.lead_terms} {entry.terms}", p) for p in language.phrases):
            candidates[number] = _candidate(entry, language, similar.get(number), number in cited)
    if worded:
        ranked = rank(list(candidates.values()))
    else:
        ranked = sorted(((n, similar[n]) for n in candidates), key=lambda pair: -pair[1])
    entries = {one.number: one for one in _entries(unit, dict(ranked[: query.limit]))}
    least = semantic.profile.min_similarity if semantic else 1
    return [
        Found(entries[n], score, _matches(candidates[n], least), candidates[n].sought.rarity)
        for n, score in ranked[: query.limit]
    ]


def _semantic(
    unit: Unit, query: Query, reached: Sequence[Reached], notes: list[str]
) -> Semantic | None:
    """A model that cannot be had does not stop a search that the words can answer."""
    try:
        semantic = Semantic.of(unit, query, reached)
    except Unavailable as error:
        if query.mode is Mode.SEMANTIC:
            raise
        notes.append(f"Only the words were searched. {error}")
        return None
    if semantic is None and query.mode is Mode.SEMANTIC:
        notes.append("None of these documents has vectors that may be used.")
    return semantic


def _entries(unit: Unit, numbers: Collection[int]) -> Sequence[LexicalEntry]:
    found = select(LexicalEntry).where(among(LexicalEntry.number, numbers))
    return unit.session.scalars(found.order_by(LexicalEntry.number)).all()


def _candidate(entry: Any, language: Lexical, similarity: float | None, cited: bool) -> Candidate:
    return Candidate(
        number=entry.number,
        sought=language.sought,
        terms=entry.terms,
        lead_terms=entry.lead_terms,
        heading_terms=entry.heading_terms,
        document=entry.chunk_plan_id,
        addresses=entry.addresses,
        content_class=entry.content_class,
        bm25=language.scores.of(entry.number),
        similarity=similarity,
        cited=cited,
        defines=entry.number in language.definitions,
    )


def _matches(one: Candidate, least: float) -> list[Match]:
    reasons = {
        Match.CITATION: one.cited,
        Match.WORDS: one.bm25 > 0,
        Match.MEANING: one.similarity is not None and one.similarity >= least,
    }
    return [match for match, holds in reasons.items() if holds]
